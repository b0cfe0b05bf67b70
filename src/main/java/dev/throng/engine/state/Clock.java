package dev.throng.engine.state;

/** A world's time, in whole ticks. While a tick runs, it already counts as the current one. */
public final class Clock {
    public static final int FASTEST_RATE = 240;

    /** Far beyond any world's life, yet safe to add to a tick number. */
    public static final long FOREVER = 1L << 60;

    /** Hides the rounding in products such as 0.3 x 10. */
    private static final double NOISE = 1e-9;

    private final int rate;
    private final double step;
    private long tick;
    private long gameTick;

    public Clock(int rate, long tick, long gameTick) {
        this.rate = rate;
        this.step = 1.0 / rate;
        this.tick = tick;
        this.gameTick = gameTick;
    }

    public void advance(boolean paused) {
        tick++;
        if (!paused) {
            gameTick++;
        }
    }

    public int rate() {
        return rate;
    }

    /** The length of a tick in seconds. */
    public double step() {
        return step;
    }

    /** Counts every tick. */
    public long tick() {
        return tick;
    }

    /** Counts the ticks that were not paused. */
    public long gameTick() {
        return gameTick;
    }

    /** How many ticks a duration lasts. */
    public long ticksIn(double seconds) {
        return Math.min(FOREVER, (long) Math.ceil(seconds * rate - NOISE));
    }

    /** How many ticks fit wholly into a duration. */
    public long wholeTicksIn(double seconds) {
        return Math.min(FOREVER, (long) (seconds * rate + NOISE));
    }

    /** The game tick on which a duration that starts now is over. */
    public long deadline(double seconds) {
        return gameTick + ticksIn(seconds);
    }

    public double seconds(long ticks) {
        return (double) ticks / rate;
    }

    /** Whether work done every {@code period} ticks falls on this one for that agent. Ids spread it evenly. */
    public boolean isTurnOf(long id, long period) {
        return period <= 1 || (gameTick - id) % period == 0;
    }

    /** The game tick of that agent's first turn after this tick. */
    public long nextTurnOf(long id, long period) {
        return gameTick + period - Math.floorMod(gameTick - id, period);
    }
}
