package dev.throng.importer.limbo;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates the part of Godot's expression language that means the same in ours. */
final class GodotExpression {
    private static final Pattern TOKEN = Pattern.compile(
            "\\G(?:(?<word>[\\p{L}_][\\p{L}0-9_]*)(?<call>\\()?|\\.[xy]\\b|\\d+(?:\\.\\d+)?\\b|&&|\\|\\||[=!<>]=|\\*(?!\\*)|<(?!<)|>(?!>)|[-+/%(),\\s])");
    private static final Set<String> KEYWORDS = Set.of("and", "or", "not", "true", "false", "null");
    private static final Pattern SAME_FUNCTION =
            Pattern.compile("(abs|sign|floor|ceil|min|max|clamp|lerp|sqrt|sin|cos)[fi]?");
    private static final Map<String, String> RENAMED =
            Map.of("Vector2", "vec", "randf", "random", "randf_range", "random");

    private GodotExpression() {}

    /** Null if it uses anything but its inputs, numbers, operators and plain maths. */
    static @Nullable String translate(String source, Map<String, String> inputs) {
        StringBuilder translated = new StringBuilder();
        Matcher token = TOKEN.matcher(source);
        int end = 0;
        while (token.find()) {
            String word = token.group("word");
            String piece = word == null
                    ? token.group()
                    : token.group("call") != null ? function(word) : KEYWORDS.contains(word) ? word : inputs.get(word);
            if (piece == null) {
                return null;
            }
            translated.append(piece);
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
