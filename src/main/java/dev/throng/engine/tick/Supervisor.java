package dev.throng.engine.tick;

import dev.throng.engine.state.StoppedException;
import dev.throng.engine.system.Phase;

/** Watches a world at work, and may stop it by throwing a {@link StoppedException}. Otherwise it changes no result. */
public interface Supervisor {
    Supervisor NONE = new Supervisor() {};

    /** A phase of the tick has ended. A paused tick has none. */
    default void finished(Phase phase) {}

    /** Called often, and from any thread that shares the tick, so it must be cheap. */
    default void checkTime() {}

    /**
     * A tick or a restore takes this much more heap than the world was counted at. The calls add up, until the
     * world is counted again. They never overlap, but may come from any thread that shares the tick.
     */
    default void reserve(long bytes) {}
}
