package dev.throng.engine.archetype;

import dev.throng.engine.document.Fault;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A change to a library was refused. The faults may lie in archetypes that only use what was changed. */
public final class InvalidArchetypesException extends RuntimeException {
    private final Map<String, List<Fault>> byArchetype;

    InvalidArchetypesException(Map<String, List<Fault>> byArchetype) {
        super(byArchetype.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream().map(fault -> entry.getKey() + ": " + fault))
                .collect(Collectors.joining("\n")));
        this.byArchetype = Collections.unmodifiableMap(byArchetype);
    }

    public Map<String, List<Fault>> byArchetype() {
        return byArchetype;
    }
}
