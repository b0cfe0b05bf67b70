package dev.throng.engine.agent;

/** What status effects do to agents, for behaviour and steps to read. It takes references to agents that exist. */
public interface Modifiers {
    Modifiers NONE = new Modifiers() {};

    default boolean has(long ref, String effect) {
        return false;
    }

    default boolean isStunned(long ref) {
        return false;
    }

    default double speedScale(long ref) {
        return 1;
    }

    default double damageTakenScale(long ref) {
        return 1;
    }
}
