package dev.throng.importer.godot;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the syntax that .tres and .tscn files share. It knows no class of resource. */
final class TextParser {
    private static final int DEEPEST_VALUE = 64;
    private static final Pattern PACKED = Pattern.compile("Packed(\\w+)Array");
    private static final Map<String, Integer> PACKED_WIDTHS =
            Map.of("Vector2", 2, "Vector3", 3, "Vector4", 4, "Color", 4);
    private static final Map<String, Variant> WORDS = Map.of(
            "true", new Variant.Bool(true),
            "false", new Variant.Bool(false),
            "null", Variant.NIL,
            "nil", Variant.NIL,
            "inf", new Variant.Num(Double.POSITIVE_INFINITY),
            "-inf", new Variant.Num(Double.NEGATIVE_INFINITY),
            "inf_neg", new Variant.Num(Double.NEGATIVE_INFINITY),
            "nan", new Variant.Num(Double.NaN));

    /** Shared, since a scene may hold images of megabytes. */
    private static final List<Variant> BYTES =
            IntStream.range(0, 256).<Variant>mapToObj(Variant.Num::new).toList();

    private final Cursor cursor;
    private int depth;

    private TextParser(Cursor cursor) {
        this.cursor = cursor;
    }

    static List<Section> sections(String file, String text) {
        TextParser parser = new TextParser(new Cursor(file, text));
        List<Section> sections = new ArrayList<>();
        while (parser.cursor.hasMore()) {
            sections.add(parser.section());
        }
        return sections;
    }

    /** The text as one value; empty if it is anything else. */
    static Optional<Variant> literal(String text) {
        TextParser parser = new TextParser(new Cursor("", text));
        try {
            return Optional.of(parser.value()).filter(value -> !parser.cursor.hasMore());
        } catch (InvalidDocumentException notALiteral) {
            return Optional.empty();
        }
    }

    private Section section() {
        cursor.expect('[');
        int line = cursor.line();
        String tag = cursor.word("a heading's name");
        Map<String, Variant> attributes = new LinkedHashMap<>();
        while (!cursor.skip(']')) {
            String name = cursor.word("an attribute or ']'");
            cursor.expect('=');
            attributes.put(name, value());
        }
        Map<String, Variant> properties = new LinkedHashMap<>();
        while (cursor.hasMore() && cursor.peek() != '[') {
            properties.put(cursor.key(), value());
        }
        return new Section(tag, line, attributes, properties);
    }

    private Variant value() {
        if (++depth > DEEPEST_VALUE) {
            throw cursor.fault("a value is nested more than " + DEEPEST_VALUE + " levels deep");
        }
        Variant value = unguardedValue();
        depth--;
        return value;
    }

    private Variant unguardedValue() {
        if (cursor.skip('[')) {
            List<Variant> items = new ArrayList<>();
            repeatUntil(']', () -> items.add(value()));
            return new Variant.Items(items);
        } else if (cursor.skip('{')) {
            return entries('}');
        } else if (cursor.skip('^')) {
            return new Variant.Call("NodePath", List.of(new Variant.Text(cursor.string())));
        } else if (cursor.skip('&') || cursor.skip('@') || cursor.peek() == '"') {
            return new Variant.Text(cursor.string());
        }
        String word = cursor.word("a value");
        Double number = Types.parseNumber(word);
        if (number != null) {
            return new Variant.Num(withoutFloatNoise(number));
        } else if (word.startsWith("#")) {
            return new Variant.Call("Color", List.of(new Variant.Text(word)));
        }
        Variant known = WORDS.get(Spelling.keyword(word));
        return known != null ? known : call(word);
    }

    private Variant call(String name) {
        int line = cursor.line();
        boolean isTyped = name.equals("Array") || name.equals("Dictionary");
        if (isTyped && cursor.skip('[')) {
            repeatUntil(']', this::elementType);
        }
        if (!cursor.skip('(')) {
            throw cursor.faultAt(line, Spelling.quote(name) + " is not a value; text needs double quotes");
        }
        if (name.equals("Object")) {
            Variant type = new Variant.Text(cursor.word("a class"));
            cursor.skip(',');
            return new Variant.Call(name, List.of(type, entries(')')));
        }
        List<Variant> arguments = new ArrayList<>();
        repeatUntil(')', () -> arguments.add(value()));
        Matcher packed = PACKED.matcher(name);
        if (name.equals("PackedByteArray") && arguments.size() == 1 && arguments.get(0) instanceof Variant.Text text) {
            return bytes(text.value(), line);
        } else if (packed.matches()) {
            return unpack(packed.group(1), arguments);
        }
        return isTyped && arguments.size() == 1 ? arguments.get(0) : new Variant.Call(name, arguments);
    }

    /** A class's name, or a reference to the script that defines it. */
    private void elementType() {
        cursor.word("a type");
        if (cursor.skip('(')) {
            repeatUntil(')', this::value);
        }
    }

    private Variant entries(char closer) {
        Map<String, Variant> entries = new LinkedHashMap<>();
        repeatUntil(closer, () -> {
            String key = value().spelled();
            cursor.expect(':');
            entries.put(key, value());
        });
        return new Variant.Dictionary(entries);
    }

    private void repeatUntil(char closer, Runnable item) {
        while (!cursor.skip(closer)) {
            item.run();
            if (cursor.peek() != closer) {
                cursor.expect(',');
            }
        }
    }

    /** Godot 4.3 and later write bytes in Base64. */
    private Variant bytes(String base64, int line) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            return new Variant.Items(IntStream.range(0, bytes.length)
                    .mapToObj(i -> BYTES.get(bytes[i] & 0xFF))
                    .toList());
        } catch (IllegalArgumentException e) {
            throw cursor.faultAt(line, Spelling.quote(base64) + " is not Base64, as a PackedByteArray's text must be");
        }
    }

    private static Variant unpack(String type, List<Variant> flat) {
        Integer width = PACKED_WIDTHS.get(type);
        return new Variant.Items(
                width == null
                        ? flat
                        : IntStream.range(0, flat.size() / width)
                                .<Variant>mapToObj(
                                        i -> new Variant.Call(type, flat.subList(i * width, (i + 1) * width)))
                                .toList());
    }

    /** Godot may save a 32-bit 0.3 as 0.30000001192092896, which as a duration would last a tick longer. */
    private static double withoutFloatNoise(double number) {
        boolean isNoisy = number != Math.rint(number) && (double) (float) number == number;
        return isNoisy ? Double.parseDouble(Float.toString((float) number)) : number;
    }
}
