package dev.throng.server.worlds;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.loop.History;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.store.StoredWorld;

/** A stored world that could not be read. It keeps its name and its rows until it is deleted. */
record Unrestorable(StoredWorld stored, String fault) {
    WorldStatus status() {
        History none = new History(0, 0);
        return new WorldStatus(
                stored.name(),
                stored.description(),
                0,
                0,
                ClockMode.MANUAL,
                false,
                true,
                false,
                0,
                0,
                0,
                0,
                none,
                null,
                fault);
    }
}
