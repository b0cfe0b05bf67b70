package dev.throng.bench.match;

import dev.throng.bench.Levels;

/**
 * What a stretch of play cost, and what happened in it.
 *
 * @param cpuNanos of the whole process
 * @param agentTicks the living agents that are no players, summed over the ticks
 * @param blows that players took
 */
record Turn(long cpuNanos, long agentTicks, long blows) {
    static final Turn NONE = new Turn(0, 0, 0);

    Turn plus(Turn other) {
        return new Turn(cpuNanos + other.cpuNanos, agentTicks + other.agentTicks, blows + other.blows);
    }

    double blowsPerAgentMinute() {
        return 60.0 * Levels.TICK_RATE * blows / agentTicks;
    }

    double nanosPerAgentTick() {
        return (double) cpuNanos / agentTicks;
    }
}
