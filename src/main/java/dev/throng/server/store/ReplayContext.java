package dev.throng.server.store;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.state.Workers;
import dev.throng.server.memory.ReplaySupervisor;

/** What a replay runs with. The world shares the compiled trees of {@code library}, as it did live. */
public record ReplayContext(Limits limits, ArchetypeLibrary library, Workers workers, ReplaySupervisor supervisor) {}
