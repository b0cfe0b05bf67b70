package dev.throng.importer.godot;

import dev.throng.engine.document.Types;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A value in a Godot text file. A StringName is plain text here, and typed and packed arrays are plain lists. */
public sealed interface Variant {
    Variant NIL = new Nil();

    /** About as Godot writes it; text is bare. */
    String spelled();

    record Nil() implements Variant {
        @Override
        public String spelled() {
            return "null";
        }
    }

    record Bool(boolean value) implements Variant {
        @Override
        public String spelled() {
            return String.valueOf(value);
        }
    }

    record Num(double value) implements Variant {
        @Override
        public String spelled() {
            return Double.isFinite(value) ? Types.spell(value) : String.valueOf(value);
        }
    }

    record Text(String value) implements Variant {
        @Override
        public String spelled() {
            return value;
        }
    }

    record Items(List<Variant> items) implements Variant {
        @Override
        public String spelled() {
            return items.stream().map(Variant::nested).collect(Collectors.joining(", ", "[", "]"));
        }
    }

    record Dictionary(Map<String, Variant> entries) implements Variant {
        @Override
        public String spelled() {
            return entries.entrySet().stream()
                    .map(entry -> nested(new Text(entry.getKey())) + ": " + nested(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }

    /** A constructor, such as {@code Vector2(1, 2)}, {@code NodePath("Body")} or {@code SubResource("id")}. */
    record Call(String name, List<Variant> arguments) implements Variant {
        @Override
        public String spelled() {
            return arguments.stream().map(Variant::nested).collect(Collectors.joining(", ", name + "(", ")"));
        }

        /** A path's text, or a reference's id. */
        public String subject() {
            return arguments.isEmpty() ? "" : arguments.get(0).spelled();
        }
    }

    private static String nested(Variant value) {
        return value instanceof Text text ? '"' + text.value() + '"' : value.spelled();
    }
}
