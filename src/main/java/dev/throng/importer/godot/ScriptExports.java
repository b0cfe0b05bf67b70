package dev.throng.importer.godot;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the lines of a GDScript that export a variable with a literal default. */
final class ScriptExports {
    private static final Pattern EXPORT = Pattern.compile(
            "^@export(?!_group|_subgroup|_category)\\w*+(?:\\([^\\n)]*+\\))?\\s++var\\s++(\\w++)[^=\\n#]*+=((?:\"[^\"\\n]*+\"|[^\"#\\n]++){1,64})",
            Pattern.MULTILINE);

    private ScriptExports() {}

    static Map<String, Variant> of(String source) {
        Map<String, Variant> defaults = new LinkedHashMap<>();
        Matcher export = EXPORT.matcher(source);
        while (export.find()) {
            TextParser.literal(export.group(2).strip().replaceFirst(":$", ""))
                    .filter(value ->
                            !(value instanceof Variant.Call call) || call.name().matches("Vector\\w+|NodePath|Color"))
                    .ifPresent(value -> defaults.put(export.group(1), value));
        }
        return defaults;
    }
}
