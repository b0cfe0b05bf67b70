package dev.throng.engine.command;

import dev.throng.engine.agent.Environment;
import java.util.Optional;

/**
 * A change that comes from outside and applies between two ticks. Each is a record with an {@link Op}, which its system
 * lists. The journal stores the names of its components, and a null one means "not given".
 */
public interface Command {
    /** Checks it against a world and applies it. A refused one changes nothing. */
    Outcome applyTo(Environment world);

    /** The heap that it may add, which the server reserves first: a sum of {@code costs}. Most add nothing. */
    default long cost(Costs costs) {
        return 0;
    }

    /** Which limit it would pass. {@link #applyTo} does not ask, so that a journal replays under lower limits. */
    default Optional<String> limitPassedIn(Environment world) {
        return Optional.empty();
    }

    /** Whether its result lists ids, even if there are none. */
    default boolean returnsIds() {
        return false;
    }
}
