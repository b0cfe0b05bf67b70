package dev.throng.importer.limbo;

import dev.throng.engine.document.Place;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the pieces of a document that has no text, and so no places, yet. */
final class Values {
    private static final Place NOWHERE = Place.root(0);

    static final Value NOTHING = new Value.Blank(NOWHERE);

    private Values() {}

    static Value.Scalar plain(String text) {
        return new Value.Scalar(NOWHERE, text, false);
    }

    /** Text that must not be taken for a number or a bool. */
    static Value quoted(String text) {
        return new Value.Scalar(NOWHERE, text, true);
    }

    static Value number(double number) {
        return plain(Types.spell(number));
    }

    static Value list(List<? extends Value> items) {
        return new Value.Items(NOWHERE, List.copyOf(items));
    }

    static Value map(Map<String, Value> entries) {
        return new Value.Entries(NOWHERE, new LinkedHashMap<>(entries));
    }

    static Value map(String firstKey, Value first, String secondKey, Value second) {
        Map<String, Value> entries = new LinkedHashMap<>();
        entries.put(firstKey, first);
        entries.put(secondKey, second);
        return map(entries);
    }
}
