package dev.throng.server.loop.journal;

import dev.throng.engine.command.Command;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's link to the store, used on the world's thread. The defaults are those of a world that is not durable. */
public interface Persistence {
    Persistence NONE = new Persistence() {};

    /** The number of the journal entry that the gate must wait for before it shows this state. */
    default long entryFor(Progress now) {
        return 0;
    }

    /** Journals commands that have just applied. */
    default void record(Progress now, List<Command> applied, @Nullable KeyedReply reply) {}

    /** Journals that the world goes no further than this, and waits for the disk. */
    default void stopAt(Progress now) {}

    default void ticked(Progress now) {}

    /** Counts work that a replay would have to repeat. */
    default void worked(long nanos) {}

    /**
     * Copies the world for the store if a snapshot is due or, when it {@code closes}, if anything changed. Returns false
     * if the copy waits for memory.
     */
    default boolean checkpoint(World world, Progress now, long oldestReply, boolean closes) {
        return true;
    }

    /** Why changes cannot be stored just now, or null if they can. */
    default @Nullable Refusal writeRefusal() {
        return null;
    }

    /** Why a commit was lost, which leaves the world ahead of its journal; null if none was. */
    default @Nullable Refusal loss() {
        return null;
    }

    default long historyFrom() {
        return Long.MAX_VALUE;
    }
}
