package dev.throng.engine.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A piece of a document. Scalars keep their spelling: the property that reads one decides what it means. */
public sealed interface Value {
    Place place();

    /** How an error message refers to this value. */
    String describe();

    /** Text, a number or a boolean. {@code quoted} tells {@code "5"} from {@code 5}. */
    record Scalar(Place place, String text, boolean quoted) implements Value {
        @Override
        public String describe() {
            return Spelling.quote(text);
        }
    }

    /** A null, or a key with nothing after it. */
    record Blank(Place place) implements Value {
        @Override
        public String describe() {
            return "nothing";
        }
    }

    record Items(Place place, List<Value> items) implements Value {
        @Override
        public String describe() {
            return "a list";
        }
    }

    /** A map, in the order written. */
    record Entries(Place place, Map<String, Value> entries) implements Value {
        @Override
        public String describe() {
            return "a map";
        }

        /** The value of a keyword, in whichever letter case it was written. */
        public @Nullable Value find(String keyword) {
            for (Map.Entry<String, Value> entry : entries.entrySet()) {
                if (Spelling.keyword(entry.getKey()).equals(keyword)) {
                    return entry.getValue();
                }
            }
            return null;
        }
    }

    /** A copy whose paths start at another place. What lies within keeps its lines. */
    default Value movedTo(Place to) {
        if (this instanceof Entries map) {
            Map<String, Value> entries = new LinkedHashMap<>();
            map.entries()
                    .forEach((key, value) -> entries.put(
                            key, value.movedTo(to.key(key, value.place().line()))));
            return new Entries(to, entries);
        }
        if (this instanceof Items list) {
            List<Value> items = new ArrayList<>();
            list.items()
                    .forEach(item -> items.add(
                            item.movedTo(to.item(items.size(), item.place().line()))));
            return new Items(to, items);
        }
        return this instanceof Scalar scalar ? new Scalar(to, scalar.text(), scalar.quoted()) : new Blank(to);
    }

    /** The line of the deepest value on the way to {@code path}, for faults found after reading. */
    default int lineOf(String path) {
        Collection<Value> inside = this instanceof Items list
                ? list.items()
                : this instanceof Entries map ? map.entries().values() : List.of();
        for (Value value : inside) {
            String own = value.place().path();
            if (path.equals(own) || path.startsWith(own + ".") || path.startsWith(own + "[")) {
                return value.lineOf(path);
            }
        }
        return place().line();
    }
}
