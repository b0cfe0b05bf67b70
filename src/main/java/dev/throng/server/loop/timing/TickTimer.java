package dev.throng.server.loop.timing;

import dev.throng.engine.system.Phase;
import dev.throng.server.metrics.WorldMeters;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Times a world's ticks on the world's thread. Any thread may ask for {@link #stats}. */
public final class TickTimer {
    private static final int KEPT = 256;

    private final WorldMeters meters;
    private final long[] nanos = new long[KEPT];
    private long count;
    private long start;
    private long phaseStart;
    private long usualNanos;
    private long lastNanos;

    public TickTimer(WorldMeters meters) {
        this.meters = meters;
    }

    public void start() {
        start = System.nanoTime();
        phaseStart = start;
    }

    /** Returns how long the tick took. */
    public long stop() {
        long took = System.nanoTime() - start;
        meters.ticked(took);
        usualNanos = Math.min(lastNanos, took);
        lastNanos = took;
        synchronized (this) {
            nanos[(int) (count++ % KEPT)] = took;
        }
        return took;
    }

    public void finished(Phase phase) {
        long now = System.nanoTime();
        meters.finished(phase, now - phaseStart);
        phaseStart = now;
    }

    /** The shorter of the last two ticks, so that one pause of the JVM does not count. */
    public long usualNanos() {
        return usualNanos;
    }

    public TickStats stats(int tickRate) {
        double[] recent = recentSeconds();
        double[] sorted = recent.clone();
        Arrays.sort(sorted);
        return new TickStats(
                tickRate == 0 ? 0 : 1.0 / tickRate,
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
