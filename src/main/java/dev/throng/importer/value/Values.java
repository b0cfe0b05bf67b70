package dev.throng.importer.value;

import dev.throng.engine.document.Place;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes the pieces of a document that has no text, and so no places, yet. */
public final class Values {
    private static final Place NOWHERE = Place.root(0);
    private static final Pattern WORD = Pattern.compile("[A-Za-z_][\\w-]*");

    public static final Value NOTHING = new Value.Blank(NOWHERE);

    private Values() {}

    public static Value.Scalar plain(String text) {
        return new Value.Scalar(NOWHERE, text, false);
    }

    /** Text that must not be taken for a number or a bool. */
    public static Value quoted(String text) {
        return new Value.Scalar(NOWHERE, text, true);
    }

    /** Text that is quoted unless it is a word that can be taken for nothing else. */
    public static Value text(String text) {
        return WORD.matcher(text).matches() && Types.parseBool(text) == null ? plain(text) : quoted(text);
    }

    public static Value number(double number) {
        return plain(Types.spell(number));
    }

    public static Value list(List<? extends Value> items) {
        return new Value.Items(NOWHERE, List.copyOf(items));
    }

    public static Value map(Map<String, Value> entries) {
        return new Value.Entries(NOWHERE, new LinkedHashMap<>(entries));
    }

    public static Value map(String firstKey, Value first, String secondKey, Value second) {
        Map<String, Value> entries = new LinkedHashMap<>();
        entries.put(firstKey, first);
        entries.put(secondKey, second);
        return map(entries);
    }
}
