package dev.throng.engine.world;

/** The parts of a tick, in order. */
public enum Phase {
    INDEX,
    SENSE,
    ACT,
    /** Slides the pushed and flies the projectiles. */
    PROJECTILES,
    /** Applies the intents, and lands the status effects. The name is a released label of a metric. */
    EFFECTS,
    PATHS
}
