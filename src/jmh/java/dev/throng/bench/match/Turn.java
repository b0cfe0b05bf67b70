package dev.throng.bench.match;

/**
 * What a stretch of play cost.
 *
 * @param cpuNanos of the whole process
 * @param enemyTicks the agents that are no players, summed over the ticks. No player strikes, so none of them dies.
 */
record Turn(long cpuNanos, long enemyTicks) {
    static final Turn NONE = new Turn(0, 0);

    Turn plus(Turn other) {
        return new Turn(cpuNanos + other.cpuNanos, enemyTicks + other.enemyTicks);
    }

    double nanosPerEnemyTick() {
        return (double) cpuNanos / enemyTicks;
    }
}
