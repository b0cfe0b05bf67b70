package dev.throng.engine.document;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The general types that properties are made of. */
public final class Types {
    /** Keeps sums and products of input far from overflow. */
    public static final double LARGEST = 1e15;

    private static final Pattern NAME_PATTERN = Pattern.compile("[A-Za-z0-9_-]{1,64}");
    private static final Set<String> TRUE_WORDS = Set.of("true", "yes", "on");
    private static final Set<String> FALSE_WORDS = Set.of("false", "no", "off");

    /** Anything, left unread for a later step. */
    public static final Type<Value> ANY =
            new Type<>("any", JsonNodeFactory.instance.objectNode(), (value, faults) -> value);

    public static final Type<Boolean> BOOL = new Type<>("bool", schema("boolean"), (value, faults) -> {
        Boolean truth = value instanceof Value.Scalar scalar ? parseBool(scalar.text()) : null;
        return truth != null ? truth : faults.expected("true or false", value);
    });

    public static final Type<String> TEXT = text(Limits::stringBytes, "string-bytes");
    public static final Type<String> DESCRIPTION = text(Limits::descriptionBytes, "description-bytes");

    /** The name of a world or an archetype. */
    public static final Type<String> NAME = new Type<>(
            "name",
            schema("string").put("pattern", "^" + NAME_PATTERN.pattern() + "$"),
            (value, faults) -> value instanceof Value.Scalar scalar && isName(scalar.text())
                    ? scalar.text()
                    : faults.expected("a name of 1 to 64 characters from A-Z a-z 0-9 _ -", value));

    public static final Type<Double> NUMBER = number(-LARGEST, LARGEST);
    public static final Type<Double> NOT_NEGATIVE = number(0, LARGEST);

    public static final Type<Double> POSITIVE = new Type<>(
            "number",
            schema("number").put("exclusiveMinimum", 0),
            NUMBER.<Double>then(
                            (number, value, faults) -> number > 0 ? number : faults.expected("a number above 0", value))
                    .reader());

    public static final Type<Double> COORDINATE = NUMBER.then((number, value, faults) -> {
        double limit = faults.limits().coordinate();
        if (Math.abs(number) <= limit) {
            return number;
        }
        faults.error(value.place(), "too far out: " + Limits.past((long) limit, "units from the origin", "coordinate"));
        return null;
    });

    private Types() {}

    public static ObjectNode schema(String jsonType) {
        return JsonNodeFactory.instance.objectNode().put("type", jsonType);
    }

    public static ObjectNode anyOf(JsonNode... schemas) {
        ObjectNode schema = JsonNodeFactory.instance.objectNode();
        schema.putArray("anyOf").addAll(List.of(schemas));
        return schema;
    }

    public static boolean isName(String text) {
        return NAME_PATTERN.matcher(text).matches();
    }

    /** A finite decimal number, or null. Negative zero becomes zero, so that it cannot change a checksum. */
    public static @Nullable Double parseNumber(String text) {
        String bare = text.strip();
        if (!isDecimal(bare)) {
            return null;
        }
        // Jackson's fast parser rounds as the JDK's does, which needs big integers for a number of 17 digits.
        double number = NumberInput.parseDouble(bare, true) + 0.0;
        return Double.isFinite(number) ? number : null;
    }

    /** Digits with an optional sign, point and exponent. Java would also take "NaN", "0x1p3" and "1f". */
    private static boolean isDecimal(String text) {
        int start = skipSign(text, 0);
        int point = skipDigits(text, start);
        boolean hasPoint = text.startsWith(".", point);
        int end = hasPoint ? skipDigits(text, point + 1) : point;
        if (end - start == (hasPoint ? 1 : 0)) {
            return false;
        }
        if (text.startsWith("e", end) || text.startsWith("E", end)) {
            int exponent = skipSign(text, end + 1);
            return exponent < text.length() && skipDigits(text, exponent) == text.length();
        }
        return end == text.length();
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    public static @Nullable Boolean parseBool(String text) {
        String word = Spelling.keyword(text);
        return TRUE_WORDS.contains(word) ? Boolean.TRUE : FALSE_WORDS.contains(word) ? Boolean.FALSE : null;
    }

    /** A number as people write it: no exponent, and no trailing ".0". */
    public static String spell(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static Type<Double> number(double min, double max) {
        return new Type<>("number", ranged("number", min, max), (value, faults) -> {
            Double number = value instanceof Value.Scalar scalar ? parseNumber(scalar.text()) : null;
            return number != null && number >= min && number <= max
                    ? number
                    : faults.expected("a number" + range(min, max, number), value);
        });
    }

    public static Type<Long> whole(long min, long max) {
        return new Type<>("integer", ranged("integer", (double) min, (double) max), (value, faults) -> {
            Long number = value instanceof Value.Scalar scalar ? parseWhole(scalar.text()) : null;
            return number != null && number >= min && number <= max
                    ? number
                    : faults.expected("a whole number" + range((double) min, (double) max, null), value);
        });
    }

    public static Type<Integer> integer(int min, int max) {
        return whole(min, max).then((number, value, faults) -> number.intValue());
    }

    /** A whole number from {@code min} up to one of the configured limits. */
    public static Type<Integer> limited(int min, ToIntFunction<Limits> limit, String unit, String setting) {
        return whole(min, Long.MAX_VALUE)
                .then((number, value, faults) ->
                        within(number, limit.applyAsInt(faults.limits()), unit, setting, value, faults)
                                ? Integer.valueOf(number.intValue())
                                : null);
    }

    /** One of an enum's constants, in any letter case. */
    public static <E extends Enum<E>> Type<E> choice(Class<E> options) {
        return choice(List.of(options.getEnumConstants()), option -> Spelling.keyword(option.name()));
    }

    public static <E> Type<E> choice(List<E> options, Function<E, String> word) {
        Map<String, E> byWord = new LinkedHashMap<>();
        options.forEach(option -> byWord.put(word.apply(option), option));
        ObjectNode schema = schema("string");
        byWord.keySet().forEach(schema.putArray("enum")::add);
        return new Type<>(String.join(" | ", byWord.keySet()), schema, (value, faults) -> {
            if (!(value instanceof Value.Scalar scalar)) {
                return faults.expected("one of " + String.join(", ", byWord.keySet()), value);
            }
            E option = byWord.get(Spelling.keyword(scalar.text()));
            if (option == null) {
                faults.error(value.place(), Spelling.unknown("value", scalar.text(), byWord.keySet()));
            }
            return option;
        });
    }

    public static <T> Type<List<T>> list(Type<T> item) {
        return list(item, Limits::listItems, "list-items");
    }

    /** A list of up to one of the configured limits. Faulty items are reported and left out. */
    public static <T> Type<List<T>> list(Type<T> item, ToIntFunction<Limits> limit, String setting) {
        return new Type<>("list of " + item.name(), schema("array").set("items", item.schema()), (value, faults) -> {
            if (!(value instanceof Value.Items list)) {
                return faults.expected("a list", value);
            }
            if (!within(list.items().size(), limit.applyAsInt(faults.limits()), "items", setting, value, faults)) {
                return null;
            }
            List<T> read = new ArrayList<>();
            for (Value each : list.items()) {
                T meaning = item.read(each, faults);
                if (meaning != null) {
                    read.add(meaning);
                }
            }
            return List.copyOf(read);
        });
    }

    /** A map whose keys the author chooses, in the order written. Faulty entries are reported and left out. */
    public static <T> Type<Map<String, T>> map(Type<T> entry) {
        ObjectNode schema = schema("object").set("additionalProperties", entry.schema());
        return new Type<>("map of " + entry.name(), schema, (value, faults) -> {
            if (!(value instanceof Value.Entries map)) {
                return faults.expected("a map", value);
            }
            if (!within(map.entries().size(), faults.limits().listItems(), "items", "list-items", value, faults)) {
                return null;
            }
            Map<String, T> read = new LinkedHashMap<>();
            map.entries().forEach((key, each) -> {
                if (TEXT.read(new Value.Scalar(value.place(), key, true), faults) != null) {
                    Optional.ofNullable(entry.read(each, faults)).ifPresent(meaning -> read.put(key, meaning));
                }
            });
            return Collections.unmodifiableMap(read);
        });
    }

    private static Type<String> text(ToIntFunction<Limits> limit, String setting) {
        return new Type<>("string", schema("string"), (value, faults) -> {
            if (!(value instanceof Value.Scalar scalar)) {
                return faults.expected("text", value);
            }
            // Half of a surrogate pair would not survive being stored.
            if (hasLoneSurrogate(scalar.text())) {
                faults.error(value.place(), "the text is not valid Unicode");
                return null;
            }
            int bytes = scalar.text().getBytes(StandardCharsets.UTF_8).length;
            return within(bytes, limit.applyAsInt(faults.limits()), "bytes", setting, value, faults)
                    ? scalar.text()
                    : null;
        });
    }

    private static boolean hasLoneSurrogate(String text) {
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                return true;
            }
            at += Character.charCount(codePoint);
        }
        return false;
    }

    private static boolean within(long size, int limit, String unit, String setting, Value value, Faults faults) {
        if (size > limit) {
            faults.error(
                    value.place(),
                    String.format(Locale.ROOT, "%,d is too many: %s", size, Limits.past(limit, unit, setting)));
        }
        return size <= limit;
    }

    private static @Nullable Long parseWhole(String text) {
        try {
            return Long.valueOf(text.strip());
        } catch (NumberFormatException notDigits) {
            // Engines such as Godot write every JSON number with a fraction.
            Double number = parseNumber(text);
            return number != null && number == Math.rint(number) && Math.abs(number) <= LARGEST
                    ? Long.valueOf(number.longValue())
                    : null;
        }
    }

    private static ObjectNode ranged(String jsonType, double min, double max) {
        ObjectNode schema = schema(jsonType);
        if (min > -LARGEST) {
            schema.put("minimum", new BigDecimal(spell(min)));
        }
        return max < LARGEST ? schema.put("maximum", new BigDecimal(spell(max))) : schema;
    }

    private static String range(double min, double max, @Nullable Double found) {
        if (max < LARGEST || (found != null && Math.abs(found) > LARGEST)) {
            return " from " + spell(min) + " to " + spell(max);
        }
        return min > -LARGEST ? " of at least " + spell(min) : "";
    }
}
