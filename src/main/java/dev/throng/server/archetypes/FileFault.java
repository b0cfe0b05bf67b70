package dev.throng.server.archetypes;

import dev.throng.engine.document.Fault;
import java.util.List;

/** Why the last save of an archetype's file changed nothing. */
public record FileFault(String archetype, String file, List<Fault> faults) {}
