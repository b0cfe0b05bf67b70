package dev.throng.engine.archetype;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An archetype's document merged with those that it extends.
 *
 * @param edits what is still to be done to the document's tree: a list of edits for each descendant of the tree's author
 * @param overrides null for a document that extends none
 */
record Lineage(Value document, List<Value> edits, @Nullable UnusedOverrides overrides) {
    private static final String EXTENDS = ArchetypeDocument.EXTENDS.name();
    private static final String EDITS = ArchetypeDocument.EDITS.name();
    private static final String TREE = ArchetypeDocument.TREE.name();
    private static final String MODULES = ArchetypeDocument.MODULES.name();
    private static final Set<String> MERGED_BY_NAME =
            Set.of(ArchetypeDocument.CLIPS.name(), ArchetypeDocument.BLACKBOARD.name());

    /** Of a document that extends none. */
    static Lineage of(Value document, Faults faults) {
        Value edits = given(document, EDITS);
        if (edits != null) {
            faults.error(edits.place(), "edits change an inherited tree; name its archetype under 'extends'");
        }
        return new Lineage(document, List.of(), null);
    }

    /** What a document's {@code extends} holds, if it has one. */
    static @Nullable Value baseOf(Value document) {
        return given(document, EXTENDS);
    }

    /** A copy of a base's document whose faults are reported at {@code via}, the {@code extends} of another. */
    static Value inherited(Value document, String name, Place via) {
        return document.movedTo(via.inherited(name, document.place().line()));
    }

    /** With a document that extends this one laid over it. */
    Lineage extendedBy(Value child, Faults faults) {
        if (!(document instanceof Value.Entries base) || !(child instanceof Value.Entries own)) {
            return new Lineage(child, List.of(), null);
        }
        Value tree = own.find(TREE);
        Value ownEdits = given(own, EDITS);
        List<Value> pending = new ArrayList<>(tree == null ? edits : List.of());
        if (ownEdits != null && tree != null) {
            faults.error(
                    ownEdits.place(),
                    "'tree' replaces the inherited tree, which leaves nothing to edit; give one or the other");
        } else if (ownEdits != null) {
            pending.add(ownEdits);
        }
        Map<String, Value> merged = overlaid(base, own, Spelling::keyword);
        own.entries().forEach((key, value) -> {
            String word = Spelling.keyword(key);
            if (MERGED_BY_NAME.contains(word)) {
                merged.put(key, byName(base.find(word), value, name -> name, (was, now) -> now, faults));
            } else if (word.equals(MODULES)) {
                merged.put(key, byName(base.find(word), value, Spelling::keyword, Lineage::byKey, faults));
            }
        });
        return new Lineage(
                new Value.Entries(own.place(), merged), List.copyOf(pending), new UnusedOverrides(base, own));
    }

    Lineage with(KeyOverride override, Faults faults) {
        return new Lineage(override.applyTo(document, faults), edits, overrides);
    }

    private static Value byName(
            @Nullable Value inherited,
            Value written,
            UnaryOperator<String> identity,
            BinaryOperator<Value> merge,
            Faults faults) {
        if (!(written instanceof Value.Entries own)) {
            return written;
        }
        Value.Entries base = inherited instanceof Value.Entries map ? map : new Value.Entries(own.place(), Map.of());
        Map<String, Value> before = new LinkedHashMap<>();
        base.entries().forEach((name, value) -> before.put(identity.apply(name), value));
        Map<String, Value> merged = overlaid(base, own, identity);
        own.entries().forEach((name, value) -> {
            Value was = before.get(identity.apply(name));
            if (value instanceof Value.Blank) {
                merged.remove(name);
                if (was == null) {
                    faults.error(
                            value.place(),
                            "null removes what is inherited (to add a module or a clip with its defaults, write {}): "
                                    + Spelling.unknown("name", name, before.keySet()));
                }
            } else if (was != null) {
                merged.put(name, merge.apply(was, value));
            }
        });
        return new Value.Entries(own.place(), merged);
    }

    /** A null stays in the map, where it counts as left out and its key is still checked. */
    private static Value byKey(Value inherited, Value written) {
        return inherited instanceof Value.Entries base && written instanceof Value.Entries own
                ? new Value.Entries(own.place(), overlaid(base, own, Spelling::keyword))
                : written;
    }

    /** The base's entries in their order, each giving way to the child's of that name, and then the child's others. */
    private static Map<String, Value> overlaid(Value.Entries base, Value.Entries own, UnaryOperator<String> identity) {
        Map<String, String> spellings = new LinkedHashMap<>();
        own.entries().keySet().forEach(key -> spellings.putIfAbsent(identity.apply(key), key));
        Map<String, Value> merged = new LinkedHashMap<>();
        base.entries().forEach((key, value) -> merged.put(spellings.getOrDefault(identity.apply(key), key), value));
        merged.putAll(own.entries());
        return merged;
    }

    private static @Nullable Value given(Value document, String key) {
        Value value = document instanceof Value.Entries map ? map.find(key) : null;
        return value instanceof Value.Blank ? null : value;
    }
}
