package dev.throng.server.loop.timing;

/** A realtime world's deadlines. Each is computed from the first, so rounding and lateness never add up to drift. */
public final class Pacer {
    private static final long SECOND = 1_000_000_000L;

    private final int tickRate;
    private final int mostBehind;
    private long origin;
    private long ticks;

    public Pacer(int tickRate) {
        this.tickRate = tickRate;
        this.mostBehind = Math.max(2, tickRate / 2);
    }

    /** The next tick is due one period after {@code now}. */
    public void restart(long now) {
        origin = now;
        ticks = 0;
    }

    public long deadline() {
        long next = ticks + 1;
        return origin + next / tickRate * SECOND + next % tickRate * SECOND / tickRate;
    }

    public boolean isDue(long now) {
        return now - deadline() >= 0;
    }

    /** Counts a tick that ended at {@code now}. More than half a second behind, it drops the debt and returns it. */
    public long advance(long now) {
        ticks++;
        long behind = (now - deadline()) / (SECOND / tickRate);
        if (behind < mostBehind) {
            return 0;
        }
        ticks += behind;
        return behind;
    }
}
