package dev.throng.importer.value;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.Declaration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Gives each of a tree's variables and agent properties a name of its own that expressions accept. */
public final class Names {
    private final Map<String, String> variables = new HashMap<>();
    private final Map<String, String> properties = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public String ofVariable(String original, Consumer<String> warn) {
        return nameFor(original, variables, "", warn);
    }

    public String ofProperty(String original, Consumer<String> warn) {
        return nameFor(original, properties, "agent_", warn);
    }

    private String nameFor(String original, Map<String, String> given, String prefixIfTaken, Consumer<String> warn) {
        return given.computeIfAbsent(original, unused -> {
            String name =
                    original.replaceAll("[^\\p{L}0-9_]|[^\\x00-\\uFFFF]", "_").replaceFirst("^(?=\\d|$)", "_");
            name = name.substring(0, Math.min(name.length(), 128));
            // The names of built-in variables start with ai_.
            if (name.startsWith("ai_")
                    || Declaration.NAME.read(Values.plain(name), new Faults(Limits.LENIENT)) == null) {
                name = "my_" + name;
            }
            String stem = taken.contains(name) ? prefixIfTaken + name : name;
            name = stem;
            for (int attempt = 2; !taken.add(name); attempt++) {
                name = stem + "_" + attempt;
            }
            if (!name.equals(original)) {
                warn.accept(
                        Spelling.quote(original) + " is taken, or cannot name a variable; it is now '" + name + "'");
            }
            return name;
        });
    }
}
