package dev.throng.server.loop;

import dev.throng.server.loop.journal.OutputGate;
import java.util.List;

/** All that leaves one world: its replies, its status and what its observers see. It outlasts a rollback. */
final class WorldOutput {
    final OutputGate gate = new OutputGate();
    final Observers observers = new Observers();

    /** As last released. Any thread may read it. */
    volatile WorldStatus status;

    /** The names of those that the world holds. Any thread may read it. */
    volatile List<String> archetypes = List.of();

    WorldOutput(WorldStatus first) {
        status = first;
    }
}
