package dev.throng.server.loop;

import dev.throng.server.loop.journal.OutputGate;
import java.util.List;

/** All that leaves one world: its replies, its status and what its observers see. It outlasts a rollback. */
final class WorldOutput {
    private final OutputGate gate = new OutputGate();
    private final Observers observers = new Observers();
    private volatile WorldStatus status;
    private volatile List<String> archetypes = List.of();

    WorldOutput(WorldStatus first) {
        status = first;
    }

    OutputGate gate() {
        return gate;
    }

    Observers observers() {
        return observers;
    }

    /** As last released. Any thread. */
    WorldStatus status() {
        return status;
    }

    void publish(WorldStatus released) {
        status = released;
    }

    /** The names of those that the world holds. Any thread. */
    List<String> archetypes() {
        return archetypes;
    }

    void publishArchetypes(List<String> names) {
        archetypes = names;
    }
}
