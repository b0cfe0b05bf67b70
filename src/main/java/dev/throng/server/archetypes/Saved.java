package dev.throng.server.archetypes;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An archetype as it was, or in a dry run would be, saved.
 *
 * @param warnings its own, and those that the change gives to other archetypes
 * @param tag null in a dry run
 */
public record Saved(
        Archetype archetype,
        boolean created,
        List<Fault> warnings,
        @Nullable String tag) {
    static Saved of(String name, ArchetypeLibrary before, ArchetypeLibrary after, @Nullable String tag) {
        Archetype saved = Objects.requireNonNull(after.find(name));
        List<Fault> warnings = new ArrayList<>(saved.warnings());
        for (Archetype other : after.all()) {
            Archetype was = before.find(other.name());
            if (was != null && was.source().equals(other.source())) {
                other.warnings().stream()
                        .filter(warning -> !was.warnings().contains(warning))
                        .map(warning ->
                                new Fault("", 1, "this affects archetype " + other.name() + ", at its " + warning))
                        .forEach(warnings::add);
            }
        }
        return new Saved(saved, before.find(name) == null, List.copyOf(warnings), tag);
    }
}
