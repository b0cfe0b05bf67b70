package dev.throng.bench.tree;

import java.util.Arrays;

/** Agents that run the duelist's tree and nothing else. */
interface Crowd {
    int TICK_RATE = 30;

    /** Each agent senses something new once in this many ticks. */
    int SENSE_PERIOD = 32;

    /** Gives the agents whose turn it is their {@link Stimulus}, and runs every agent's tree once. */
    void tick();

    /** A digest of every agent's variables. */
    long checksum();

    static long digest(long before, double... values) {
        return 31 * before + Arrays.hashCode(values);
    }
}
