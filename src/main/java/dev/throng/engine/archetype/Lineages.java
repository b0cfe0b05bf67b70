package dev.throng.engine.archetype;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows {@code extends} through the sources of a library, as they will be after a change. */
final class Lineages {
    private final Map<String, ArchetypeSource> sources = new TreeMap<>();
    private final Map<String, Value> documents = new HashMap<>();
    private final Map<String, List<String>> ancestors = new HashMap<>();
    private final List<KeyOverride> overrides;

    Lineages(List<KeyOverride> overrides) {
        this.overrides = overrides;
    }

    void add(ArchetypeSource source) {
        sources.put(source.name(), source);
    }

    /**
     * Null if the way to its first ancestor is broken at another archetype, whose fault that is.
     *
     * @throws InvalidDocumentException if its own text is malformed, or its own {@code extends} leads nowhere
     */
    @Nullable
    Lineage of(ArchetypeSource source, Faults faults) {
        // Only warnings here, as a stored text must compile as it did. New ones are refused where they come in.
        Value own = source.format().parse(source.text(), faults.limits(), faults::warn);
        Value base = Lineage.baseOf(own);
        if (base == null) {
            return overridden(source.name(), Lineage.of(own, faults), faults);
        }
        List<String> line = ancestorsOf(source.name(), base, faults);
        if (line == null) {
            return null;
        }
        ancestors.put(source.name(), line);
        Lineage lineage = null;
        for (int i = line.size() - 1; i >= 0; i--) {
            String name = line.get(i);
            Value document = Lineage.inherited(Objects.requireNonNull(documents.get(name)), name, base.place());
            lineage = overridden(
                    name,
                    lineage == null ? Lineage.of(document, faults) : lineage.extendedBy(document, faults),
                    faults);
        }
        return overridden(source.name(), Objects.requireNonNull(lineage).extendedBy(own, faults), faults);
    }

    /** Those that {@link #of} found for it. */
    List<String> ancestorsOf(String name) {
        return ancestors.getOrDefault(name, List.of());
    }

    /** Nearest first. */
    private @Nullable List<String> ancestorsOf(String name, Value base, Faults faults) {
        String first = Types.NAME.read(base, faults);
        if (first != null && !sources.containsKey(first)) {
            faults.error(base.place(), Spelling.unknown("archetype", first, sources.keySet()));
        }
        faults.throwIfAny();
        List<String> line = new ArrayList<>();
        for (Value next = base; next != null; ) {
            String ancestor = next instanceof Value.Scalar word ? word.text() : "";
            if (ancestor.equals(name)) {
                line.add(name);
                throw new InvalidDocumentException(
                        base.place(), "a cycle of extends: " + name + " -> " + String.join(" -> ", line));
            }
            Value document = line.contains(ancestor) ? null : documentOf(ancestor);
            if (document == null) {
                return null;
            }
            if (line.size() == faults.limits().treeDepth()) {
                throw new InvalidDocumentException(
                        base.place(), "too many ancestors: " + Limits.past(line.size(), "levels", "tree-depth"));
            }
            line.add(ancestor);
            next = Lineage.baseOf(document);
        }
        return line;
    }

    private @Nullable Value documentOf(String name) {
        ArchetypeSource source = sources.get(name);
        try {
            return source == null
                    ? null
                    : documents.computeIfAbsent(name, unused -> source.format().parse(source.text(), Limits.LENIENT));
        } catch (InvalidDocumentException reportedInItsOwnFile) {
            return null;
        }
    }

    private Lineage overridden(String name, Lineage written, Faults faults) {
        Lineage lineage = written;
        for (KeyOverride override : overrides) {
            if (override.archetype().equals(name)) {
                lineage = lineage.with(override, faults);
            }
        }
        return lineage;
    }
}
