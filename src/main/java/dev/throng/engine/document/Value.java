package dev.throng.engine.document;

import java.util.Collection;
import java.util.List;
import java.util.Map;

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
