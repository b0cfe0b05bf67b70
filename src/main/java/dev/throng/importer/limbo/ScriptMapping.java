package dev.throng.importer.limbo;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.importer.godot.GodotFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says which of our nodes each script task becomes. */
public final class ScriptMapping {
    private static final Property<Value> NODE =
            Property.required("node", Types.ANY, "The node, with $property for each value.");
    private static final Property<Map<String, Value>> DEFAULTS =
            Property.optional("defaults", Types.map(Types.ANY), "The values of properties that a file leaves out.");
    private static final Property<Map<String, ValueType>> READS = variables("reads");
    private static final Property<Map<String, ValueType>> WRITES = variables("writes");
    private static final Property<Map<String, List<String>>> CHOICES = Property.optional(
            "choices", Types.map(Types.list(Types.TEXT)), "For an enum, what each number stands for.");
    private static final Property<Map<String, Double>> FALLBACKS = Property.optional(
            "fallbacks",
            Types.map(Types.number(-Types.LARGEST, Types.LARGEST)),
            "For a number that it reads, the variable's first value if no plan gives one.");
    private static final Property<String> NOTE = Property.of("note", Types.TEXT, "", "A warning for each use.");

    private static final Type<Map<String, Rule>> RULES =
            Types.map(Shape.of(NODE, DEFAULTS, READS, WRITES, CHOICES, FALLBACKS, NOTE)
                    .asFields("script")
                    .then((fields, value, faults) -> {
                        Template.check(fields.get(NODE), faults);
                        return new Rule(
                                fields.get(NODE),
                                fields.getOr(DEFAULTS, Map.of()),
                                fields.getOr(READS, Map.of()),
                                fields.getOr(WRITES, Map.of()),
                                fields.getOr(CHOICES, Map.of()),
                                fields.getOr(FALLBACKS, Map.of()),
                                fields.get(NOTE));
                    }));

    /** The tasks of LimboAI's demo, which many projects start from. */
    public static final ScriptMapping DEFAULT = new ScriptMapping(Map.of()).with(packed(), Format.YAML);

    private final Map<String, Rule> rules;

    record Rule(
            Value node,
            Map<String, Value> defaults,
            Map<String, ValueType> reads,
            Map<String, ValueType> writes,
            Map<String, List<String>> choices,
            Map<String, Double> fallbacks,
            String note) {
        /** The script's properties that it knows of. */
        Set<String> properties() {
            Set<String> names = new TreeSet<>(defaults.keySet());
            names.addAll(Template.placeholders(node));
            return names;
        }

        /** Whether it knows of the property, but makes no use of it. */
        boolean isOptional(String property) {
            return !Template.placeholders(node).contains(property);
        }
    }

    private ScriptMapping(Map<String, Rule> rules) {
        this.rules = rules;
    }

    /** This mapping with a file's rules over it. Throws {@link InvalidDocumentException} with all the file's faults. */
    public ScriptMapping with(String text, Format format) {
        Map<String, Rule> merged = new HashMap<>(rules);
        RULES.readDocument(format.parseAsWritten(text, Limits.DEFAULT), Limits.DEFAULT)
                .forEach((script, rule) -> merged.put(snakeCase(GodotFile.stem(script)), rule));
        return new ScriptMapping(merged);
    }

    @Nullable
    Rule find(String script) {
        return rules.get(snakeCase(script));
    }

    /** C# scripts and LimboAI's classes have the same words in another case. */
    static String snakeCase(String name) {
        return Spelling.keyword(name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_"));
    }

    private static Property<Map<String, ValueType>> variables(String verb) {
        return Property.optional(
                verb,
                Types.map(Types.choice(ValueType.class)),
                "Properties that name a variable which it " + verb + ".");
    }

    private static String packed() {
        try (InputStream file = ScriptMapping.class.getResourceAsStream("limboai-scripts.yaml")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
