package dev.throng.server.loop.timing;

import dev.throng.engine.world.Phase;
import dev.throng.engine.world.Workers;
import dev.throng.engine.world.World;
import dev.throng.server.metrics.WorldMeters;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Times a world's ticks on the world's thread. Any thread may ask for {@link #stats}. */
public final class TickTimer {
    private static final int KEPT = 256;

    private final WorldMeters meters;
    private final int tickRate;
    private final long[] nanos = new long[KEPT];
    private final Consumer<Phase> phaseFinished = this::finished;
    private long count;
    private long phaseStart;
    private long usualNanos;
    private long lastNanos;

    public TickTimer(WorldMeters meters, int tickRate) {
        this.meters = meters;
        this.tickRate = tickRate;
    }

    /** Runs one tick, and returns how long it took. */
    public long tick(World world, Workers workers) {
        long start = System.nanoTime();
        phaseStart = start;
        world.tick(workers, phaseFinished);
        long took = System.nanoTime() - start;
        meters.ticked(took);
        usualNanos = Math.min(lastNanos, took);
        lastNanos = took;
        synchronized (this) {
            nanos[(int) (count++ % KEPT)] = took;
        }
        return took;
    }

    private void finished(Phase phase) {
        long now = System.nanoTime();
        meters.finished(phase, now - phaseStart);
        phaseStart = now;
    }

    /** The shorter of the last two ticks, so that one pause of the JVM does not count. */
    public long usualNanos() {
        return usualNanos;
    }

    public TickStats stats() {
        double[] recent = recentSeconds();
        double[] sorted = recent.clone();
        Arrays.sort(sorted);
        return new TickStats(
                1.0 / tickRate,
                meters.overruns(),
                recent.length,
                Arrays.stream(recent).average().orElse(0),
                quantile(sorted, 0.5),
                quantile(sorted, 0.99),
                quantile(sorted, 1),
                Arrays.stream(recent).boxed().toList());
    }

    private synchronized double[] recentSeconds() {
        return LongStream.range(Math.max(0, count - KEPT), count)
                .mapToDouble(tick -> nanos[(int) (tick % KEPT)] / 1e9)
                .toArray();
    }

    private static double quantile(double[] sorted, double share) {
        return sorted.length == 0 ? 0 : sorted[(int) Math.ceil(share * sorted.length) - 1];
    }
}
