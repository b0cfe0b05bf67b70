package dev.throng.engine.world;

/** The parts of a tick, in order. */
public enum Phase {
    INDEX,
    SENSE,
    ACT,
    /** Applies the intents. The name is a released label of a metric. */
    EFFECTS,
    PATHS
}
