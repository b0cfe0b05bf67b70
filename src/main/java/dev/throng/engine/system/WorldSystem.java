package dev.throng.engine.system;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.state.Workers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A part of a world with state of its own. Its {@link SystemType} says when it ticks, how it is saved and which ops it
 * has. The world's thread calls these methods, and never while agents run.
 */
public interface WorldSystem {
    /** Its step, in the phase that its type names. */
    default void tick(Workers workers) {}

    /** The tick has thrown. Forgets what it had yet to do in it, and changes nothing else. */
    default void abandonTick() {}

    /** A copy of its state that any thread may write. Null while it is as in a new world, which spares the section. */
    default SavedSection.@Nullable Body save(CopyBuffers buffers) {
        return null;
    }

    /** Reads into a new system what {@link #save} wrote, in any version of its section. Those before it are restored already. */
    default void restore(Decoder in, int version) throws IOException {}

    /** Whether it is still at work on an agent, which then does not become dormant. */
    default boolean isBusyWith(long ref) {
        return false;
    }

    /**
     * How many small objects it holds, such as projectiles, for which the world's memory is charged. Leave out a few
     * numbers for each agent, and anything else of a bounded size. Threads that run agents may ask too.
     */
    default long entries() {
        return 0;
    }

    /** Leaves so many of the numbers that it gives out unused, because a lost journal may have used them. */
    default void skipNumbers(long count) {}
}
