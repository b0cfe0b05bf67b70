package dev.throng.importer.godot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the defaults that a GDScript exports, from literals, constants and enums. It runs nothing. */
final class ScriptReader {
    private static final int LONGEST_CONSTANT = 4096;
    private static final String TEXT = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final String NAME = "[\\p{L}_][\\p{L}0-9_]*+";
    private static final Pattern ANNOTATION = Pattern.compile("@(\\w++)(?:\\((?:" + TEXT + "|[^\")]++)*+\\))?\\s*+");
    private static final Pattern EXPORTS = Pattern.compile("export(?!_group|_subgroup|_category|_tool_button)\\w*");
    private static final Pattern DECLARATION = Pattern.compile(
            "(var|const)\\s++(" + NAME + ")\\s*+(?::\\s*+(?!set\\b|get\\b)([^=:]*+))?(?:=(.*)|:.*)?", Pattern.DOTALL);
    private static final Pattern ACCESSORS = Pattern.compile("[:;]\\s*+(?:[gs]et\\b[^\"]*+)?$");
    private static final Pattern ENUM = Pattern.compile("enum\\s*+(" + NAME + ")?\\s*+\\{([^}]*+)}");
    private static final Pattern BASE =
            Pattern.compile("(?:class_name\\s++" + NAME + "\\s++)?extends\\s++(" + TEXT + "|[\\p{L}0-9_.]++)");
    private static final Pattern OPERAND = Pattern.compile(TEXT + "|[\\p{L}0-9_.]++");
    private static final Pattern PLAIN_CONSTRUCTOR = Pattern.compile("Vector\\w+|NodePath|Color|Rect2i?");
    private static final Map<String, String> DIRECTIONS = Map.ofEntries(
            Map.entry("2.ZERO", "0, 0"),
            Map.entry("2.ONE", "1, 1"),
            Map.entry("2.LEFT", "-1, 0"),
            Map.entry("2.RIGHT", "1, 0"),
            Map.entry("2.UP", "0, -1"),
            Map.entry("2.DOWN", "0, 1"),
            Map.entry("3.ZERO", "0, 0, 0"),
            Map.entry("3.ONE", "1, 1, 1"),
            Map.entry("3.LEFT", "-1, 0, 0"),
            Map.entry("3.RIGHT", "1, 0, 0"),
            Map.entry("3.UP", "0, 1, 0"),
            Map.entry("3.DOWN", "0, -1, 0"),
            Map.entry("3.FORWARD", "0, 0, -1"),
            Map.entry("3.BACK", "0, 0, 1"));

    /** Each as a resource file would write it. */
    private final Map<String, String> constants =
            new HashMap<>(Map.of("PI", String.valueOf(Math.PI), "TAU", String.valueOf(2 * Math.PI)));

    private final Map<String, String> firstOfEnum = new HashMap<>();
    private final Map<String, Variant> values = new LinkedHashMap<>();
    private final Map<String, String> computed = new LinkedHashMap<>();

    /** What a script extends: a class's name, or a path in double quotes. Empty if it does not say. */
    static String baseOf(List<String> statements) {
        return statements.stream()
                .map(statement -> BASE.matcher(ANNOTATION.matcher(statement).replaceAll("")))
                .filter(Matcher::lookingAt)
                .map(base -> base.group(1))
                .findFirst()
                .orElse("");
    }

    /** Reads one script. Its bases must have been read. */
    void read(List<String> statements) {
        statements.forEach(this::readConstant);
        boolean isExported = false;
        for (String statement : statements) {
            Matcher annotation = ANNOTATION.matcher(statement);
            while (annotation.lookingAt()) {
                isExported |= EXPORTS.matcher(annotation.group(1)).matches();
                annotation.region(annotation.end(), statement.length());
            }
            String rest = statement.substring(annotation.regionStart());
            Matcher variable = DECLARATION.matcher(rest);
            if (isExported && variable.matches()) {
                export(variable.group(2), variable.group(3), variable.group(4));
            }
            // An annotation may stand on the line above its variable.
            isExported &= rest.isEmpty();
        }
    }

    ScriptExports exports(@Nullable String gap) {
        return new ScriptExports(values, computed, gap);
    }

    private void readConstant(String statement) {
        Matcher constant = DECLARATION.matcher(statement);
        Matcher members = ENUM.matcher(statement);
        if (constant.matches() && constant.group(1).equals("const") && constant.group(4) != null) {
            String value = resolved(constant.group(4));
            if (value.length() <= LONGEST_CONSTANT) {
                constants.put(constant.group(2), value);
            }
        } else if (members.lookingAt()) {
            readEnum(members.group(1) == null ? "" : members.group(1) + ".", members.group(2));
        }
    }

    private void readEnum(String prefix, String members) {
        double next = 0;
        for (String member : members.split(",", -1)) {
            String[] parts = member.split("=", 2);
            if (parts.length == 2) {
                if (!(literal(parts[1]).orElse(null) instanceof Variant.Num number)) {
                    return;
                }
                next = number.value();
            }
            String value = new Variant.Num(next++).spelled();
            constants.put(prefix + parts[0].strip(), value);
            firstOfEnum.putIfAbsent(prefix, value);
        }
    }

    private void export(String name, @Nullable String type, @Nullable String given) {
        String source = given == null
                ? zeroOf(type == null ? "" : type.strip())
                : ACCESSORS.matcher(given).replaceFirst("").strip();
        literal(source).ifPresentOrElse(value -> values.put(name, value), () -> computed.put(name, source));
    }

    private String zeroOf(String type) {
        return switch (type) {
            case "int", "float" -> "0";
            case "bool" -> "false";
            case "String", "StringName", "NodePath" -> "\"\"";
            case "Vector2", "Vector2i", "Vector3", "Vector3i" -> type + ".ZERO";
            case "Color", "Rect2", "Rect2i", "Vector4", "Basis", "Transform2D", "Transform3D" -> type + "()";
            default ->
                type.matches("Array\\b.*|Packed\\w+Array")
                        ? "[]"
                        : type.matches("Dictionary\\b.*")
                                ? "{}"
                                // A name with a dot is an enum of another class.
                                : firstOfEnum.getOrDefault(type + ".", type.contains(".") ? type + "()" : "null");
        };
    }

    private Optional<Variant> literal(String source) {
        return TextParser.literal(resolved(source)).filter(ScriptReader::isPlain);
    }

    private static boolean isPlain(Variant value) {
        if (value instanceof Variant.Call call) {
            return PLAIN_CONSTRUCTOR.matcher(call.name()).matches()
                    && !call.arguments().isEmpty()
                    && call.arguments().stream().noneMatch(Variant.Call.class::isInstance);
        } else if (value instanceof Variant.Dictionary dictionary) {
            return dictionary.entries().values().stream().allMatch(ScriptReader::isPlain);
        }
        return !(value instanceof Variant.Items list) || list.items().stream().allMatch(ScriptReader::isPlain);
    }

    private String resolved(String source) {
        return OPERAND.matcher(source.strip()).replaceAll(found -> Matcher.quoteReplacement(operand(found.group())));
    }

    private String operand(String word) {
        if (word.matches("\\.?\\d.*")) {
            String digits = word.replace("_", "");
            int radix = digits.matches("0x\\p{XDigit}{1,15}") ? 16 : digits.matches("0b[01]{1,62}") ? 2 : 0;
            return radix == 0 ? digits : String.valueOf(Long.parseLong(digits.substring(2), radix));
        }
        String direction = DIRECTIONS.get(word.replaceFirst("^Vector([23])i?", "$1"));
        return direction == null
                ? constants.getOrDefault(word, word)
                : word.substring(0, word.indexOf('.')) + "(" + direction + ")";
    }
}
