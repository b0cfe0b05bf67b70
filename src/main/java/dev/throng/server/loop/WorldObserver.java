package dev.throng.server.loop;

import dev.throng.engine.world.World;
import org.jspecify.annotations.Nullable;

/** Watches a world from the world's own thread, so every method must be quick and must never block. */
public interface WorldObserver {
    enum Cause {
        ATTACHED,
        TICK,
        COMMANDS
    }

    /**
     * Looks at the world without changing it.
     *
     * @param manual whether the world is on the manual clock, so that no tick may follow
     * @return what to do once this state is safe from a crash. It runs on any thread, in order with replies, and is
     *     dropped if the world is rolled back first.
     */
    @Nullable
    Runnable observe(World world, Cause cause, boolean manual);

    /** The world was replaced by its last committed state. A call with {@link Cause#ATTACHED} follows. */
    void rolledBack();

    /** The last call: the world was deleted or, if not, the server is stopping. */
    void closed(boolean deleted);
}
