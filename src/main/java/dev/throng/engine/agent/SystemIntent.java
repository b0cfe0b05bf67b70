package dev.throng.engine.agent;

/** An intent that one system declares and applies by itself. */
public interface SystemIntent {
    /** Runs on the world's thread. {@code actor} is the reference of the agent that had it. */
    void apply(Environment world, long actor);

    /** Whether it searches {@link Environment#living}, which must then be up to date. */
    default boolean searches() {
        return false;
    }
}
