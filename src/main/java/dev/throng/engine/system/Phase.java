package dev.throng.engine.system;

/** The parts of a tick, in order. */
public enum Phase {
    INDEX,
    SENSE,
    /** The trees and modules of the agents that are awake. */
    ACT,

    /** The bodies' steps, the modules that follow them, and then whatever else moves bodies. */
    WALK,

    PROJECTILES,
    /** Applies the intents, and lands the status effects. The name is a released label of a metric. */
    EFFECTS,
    PATHS
}
