package dev.throng.engine.system;

/** The parts of a tick, in order. */
public enum Phase {
    INDEX,
    SENSE,
    /** The agents' own turns, and then whatever else moves them. */
    ACT,
    PROJECTILES,
    /** Applies the intents, and lands the status effects. The name is a released label of a metric. */
    EFFECTS,
    PATHS
}
