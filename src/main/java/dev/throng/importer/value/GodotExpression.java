package dev.throng.importer.value;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates the part of Godot's expression language that means the same in ours. */
public final class GodotExpression {
    private static final Pattern TOKEN = Pattern.compile(
            "\\G(?:(?<word>[\\p{L}_][\\p{L}0-9_]*)(?<call>\\()?|\\.[xyz]\\b|\\d+(?:\\.\\d+)?\\b|&&|\\|\\||[=!<>]=|\\*(?!\\*)|<(?!<)|>(?!>)|[-+/%(),\\s])");
    private static final Set<String> KEYWORDS = Set.of("and", "or", "not", "true", "false", "null");
    private static final Pattern SAME_FUNCTION =
            Pattern.compile("(abs|sign|floor|ceil|min|max|clamp|lerp|sqrt|sin|cos)[fi]?");
    private static final Map<String, String> RENAMED =
            Map.of("Vector2", "vec", "randf", "random", "randf_range", "random");

    private GodotExpression() {}

    /**
     * Null if it uses anything but its inputs, numbers, operators and plain maths. A Vector3's z is our y, and its own y
     * cannot be had; {@code isSpatial} says that an input is one.
     */
    public static @Nullable String translate(String source, Map<String, String> inputs, boolean isSpatial) {
        StringBuilder translated = new StringBuilder();
        Matcher token = TOKEN.matcher(source);
        int end = 0;
        while (token.find()) {
            String word = token.group("word");
            String piece = word == null
                    ? token.group()
                    : token.group("call") != null ? function(word) : KEYWORDS.contains(word) ? word : inputs.get(word);
            if (piece == null || (piece.equals(".y") && (isSpatial || source.contains(".z")))) {
                return null;
            }
            translated.append(piece.equals(".z") ? ".y" : piece);
            end = token.end();
        }
        return end == source.length() && !source.isBlank()
                ? translated.toString().strip()
                : null;
    }

    private static @Nullable String function(String name) {
        Matcher same = SAME_FUNCTION.matcher(name);
        String ours = same.matches() ? same.group(1) : KEYWORDS.contains(name) ? name : RENAMED.get(name);
        return ours == null ? null : ours + "(";
    }
}
