package dev.throng.engine.world;

/** The parts of a tick, in order. */
public enum Phase {
    INDEX,
    SENSE,
    ACT,
    EFFECTS,
    PATHS
}
