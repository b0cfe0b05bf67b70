package dev.throng.server.loop.timing;

import java.util.List;

/**
 * How long a world's latest ticks took.
 *
 * @param budgetSeconds the time between two ticks
 * @param overruns ticks that ended after the next was due, since the server started
 * @param recentSeconds the samples, oldest first
 */
public record TickStats(
        double budgetSeconds,
        long overruns,
        int samples,
        double meanSeconds,
        double p50Seconds,
        double p99Seconds,
        double maxSeconds,
        List<Double> recentSeconds) {}
