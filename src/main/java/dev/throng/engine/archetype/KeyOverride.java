package dev.throng.engine.archetype;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Another value for one key of an archetype, for an experiment. Those that extend the archetype inherit it.
 *
 * @param path the keys that lead to it; an item of a list goes by its position, from 0
 */
public record KeyOverride(String archetype, List<String> path, Value value) {
    /** Their names are the author's own, so a misspelt one would add an entry that nothing uses. */
    private static final Set<String> CLOSED =
            Set.of(ArchetypeDocument.BLACKBOARD.name(), ArchetypeDocument.CLIPS.name());

    public KeyOverride {
        if (Set.of(ArchetypeDocument.EXTENDS.name(), ArchetypeDocument.EDITS.name())
                .contains(Spelling.keyword(path.get(0)))) {
            throw new IllegalArgumentException(Spelling.quote(path.get(0)) + " cannot be overridden");
        }
    }

    Value applyTo(Value document, Faults faults) {
        return set(document, 0, faults);
    }

    private Value set(Value present, int depth, Faults faults) {
        if (depth == path.size()) {
            return value.movedTo(present.place());
        }
        String step = path.get(depth);
        if (present instanceof Value.Items list) {
            int index = step.matches("\\d{1,9}") ? Integer.parseInt(step) : Integer.MAX_VALUE;
            if (index >= list.items().size()) {
                faults.error(
                        list.place(),
                        "expected a position from 0 to " + (list.items().size() - 1) + " but found "
                                + Spelling.quote(step));
                return present;
            }
            List<Value> items = new ArrayList<>(list.items());
            items.set(index, set(items.get(index), depth + 1, faults));
            return new Value.Items(list.place(), items);
        }
        if (present instanceof Value.Scalar) {
            faults.error(present.place(), "it is a single value, with no " + Spelling.quote(step) + " in it");
            return present;
        }
        Map<String, Value> entries =
                new LinkedHashMap<>(present instanceof Value.Entries map ? map.entries() : Map.of());
        String key = entries.containsKey(step)
                ? step
                : entries.keySet().stream()
                        .filter(step::equalsIgnoreCase)
                        .findFirst()
                        .orElse(step);
        if (depth == 1 && CLOSED.contains(Spelling.keyword(path.get(0))) && !entries.containsKey(key)) {
            faults.error(present.place(), Spelling.unknown("name", step, entries.keySet()));
            return present;
        }
        Value absent = new Value.Blank(present.place().key(key, present.place().line()));
        entries.put(key, set(entries.getOrDefault(key, absent), depth + 1, faults));
        return new Value.Entries(present.place(), entries);
    }
}
