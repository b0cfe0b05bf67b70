package dev.throng.importer.limbo;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.ScriptExports;
import dev.throng.importer.godot.Scripts;
import dev.throng.importer.godot.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tasks that a project defines itself. They go through the mapping, or else to the game. */
final class ScriptTasks {
    /** LimboAI's convention for a script's properties. */
    private static final Pattern NAMES_A_VARIABLE = Pattern.compile(".*(_var|variable)");

    private final Scripts scripts;
    private final ScriptMapping mapping;

    ScriptTasks(Scripts scripts, ScriptMapping mapping) {
        this.scripts = scripts;
        this.mapping = mapping;
    }

    boolean isMapped(Task task) {
        return mapping.find(task.scriptName()) != null;
    }

    ImportedNode convert(Task task) {
        boolean hasChildren = !task.type().matches("BTAction|BTCondition")
                && !task.items("children").isEmpty();
        if (task.isBareDecorator()) {
            return new ImportedNode("sequence");
        } else if (!task.hasScript() && task.type().matches("BT(Task|Action|Condition|Composite)")) {
            return task.becomes("fail", "it has no script");
        }
        String name = Stream.of(task.scriptName(), task.hasScript() ? task.customName() : "", task.type())
                .filter(candidate -> !candidate.isEmpty())
                .findFirst()
                .orElse("script");
        ScriptMapping.Rule rule = mapping.find(name);
        String difference = rule == null ? null : differenceFromDemo(task, name, rule);
        ImportedNode node = rule == null || difference != null ? null : new Filling(task, rule).node();
        if (node != null) {
            return node;
        }
        String because = difference != null
                ? "its script is not the demo's of that name, as it " + difference
                : "its mapping cannot be used";
        ImportedNode remote = remote(task, name, rule == null ? "no mapping covers it" : because);
        if (!hasChildren) {
            return remote;
        }
        task.warn("the game cannot steer its children: they now run in order, once the remote_task has succeeded");
        ImportedNode gate = new ImportedNode("sequence");
        gate.children.add(remote);
        return gate;
    }

    ImportedNode remote(Task task, String name, String because) {
        Map<String, Variant> values = exported(task);
        String gap = scripts.exportsOf(task.resource()).gap();
        if (gap != null) {
            task.warn("its args lack any value that was left at its default, since " + gap);
        }
        values.replaceAll((property, value) -> withVariableDeclared(task, property, value));
        return GameTasks.remote(task, name, values, because);
    }

    /**
     * The default mapping finds a script by its name, but the script's properties may show that it is the project's own.
     * Null if they do not, or if the rule is the user's.
     */
    private @Nullable String differenceFromDemo(Task task, String name, ScriptMapping.Rule rule) {
        if (!rule.equals(ScriptMapping.DEFAULT.find(name))) {
            return null;
        }
        ScriptExports exports = scripts.exportsOf(task.resource());
        Map<String, Variant> own = new TreeMap<>();
        exports.computed().keySet().forEach(property -> own.put(ScriptMapping.snakeCase(property), Variant.NIL));
        Stream.of(exports.values(), task.settings())
                .forEach(values ->
                        values.forEach((property, value) -> own.put(ScriptMapping.snakeCase(property), value)));
        List<String> absent = new ArrayList<>();
        for (String property : rule.properties()) {
            if (own.remove(orItsValue(property, own)) == null && !rule.isOptional(property)) {
                absent.add(property);
            }
        }
        if (!own.isEmpty()) {
            return "has " + String.join(" and ", own.keySet());
        }
        return exports.gap() != null || absent.isEmpty() ? null : "exports no " + String.join(" or ", absent);
    }

    /** A script with no speed_var may have the speed itself. */
    private static String orItsValue(String name, Map<String, Variant> given) {
        String plain = name.replaceFirst("_var$", "");
        return !given.containsKey(name) && given.get(plain) instanceof Variant.Num ? plain : name;
    }

    /** The game can reach a variable that a script names only if the archetype has it, and under its name there. */
    private static Variant withVariableDeclared(Task task, String property, Variant value) {
        if (NAMES_A_VARIABLE.matcher(ScriptMapping.snakeCase(property)).matches()
                && value instanceof Variant.Text name
                && !name.value().isEmpty()) {
            return new Variant.Text(task.scope().variable(task.scope().read(name.value(), ValueType.ANY, task)).name);
        }
        return value;
    }

    private Map<String, Variant> exported(Task task) {
        ScriptExports exports = scripts.exportsOf(task.resource());
        Map<String, Variant> values = new LinkedHashMap<>(exports.values());
        values.putAll(task.settings());
        exports.computed().forEach((name, source) -> {
            if (!values.containsKey(name)) {
                task.warn("only Godot can work out its script's default " + name + " = " + Spelling.quote(source)
                        + ", which was dropped; write the value into its node");
            }
        });
        return values;
    }

    /** One use of a rule. */
    private final class Filling {
        private final Task task;
        private final ScriptMapping.Rule rule;
        private final Map<String, Variant> given = new LinkedHashMap<>();
        private final Set<String> used = new HashSet<>();
        private final Set<String> choosing = new HashSet<>();
        private boolean isComplete = true;

        Filling(Task task, ScriptMapping.Rule rule) {
            this.task = task;
            this.rule = rule;
            exported(task).forEach((name, value) -> given.put(ScriptMapping.snakeCase(name), value));
        }

        @Nullable
        ImportedNode node() {
            ImportedNode node = Template.fill(rule.node(), this::valueOf);
            if (!isComplete) {
                return null;
            }
            if (!rule.note().isEmpty()) {
                task.warn(rule.note());
            }
            given.forEach((name, value) -> {
                if (!used.contains(name)
                        && !(value instanceof Variant.Nil)
                        && !value.spelled().equals(defaultOf(name))) {
                    task.warn("its mapping does not use " + name + " = " + Spelling.quote(value.spelled())
                            + ", which was dropped");
                }
            });
            return node;
        }

        private String valueOf(String written) {
            String name = orItsValue(ScriptMapping.snakeCase(written), given);
            used.add(name);
            String text = textOf(name);
            ValueType read = rule.reads().get(written);
            ValueType write = rule.writes().get(written);
            List<String> choices = rule.choices().get(written);
            if (text.isEmpty()) {
                return missing("its mapping needs a value for " + name);
            } else if (choices != null) {
                return choose(name, text, choices);
            } else if (write != null) {
                return task.scope().write(text, write, task);
            }
            // A property such as speed_var may hold the value itself, or a parameter.
            boolean namesVariable =
                    read != null && !(given.get(name) instanceof Variant.Call) && Types.parseNumber(text) == null;
            if (!namesVariable) {
                return text;
            }
            String variable = task.scope().read(text, Objects.requireNonNull(read), task);
            if (rule.fallbacks().containsKey(written)) {
                task.scope().variable(variable).fallback = rule.fallbacks().get(written);
            }
            return variable;
        }

        private String choose(String name, String index, List<String> choices) {
            if (!index.matches("\\d{1,4}") || Integer.parseInt(index) >= choices.size() || !choosing.add(name)) {
                return missing("its mapping has no choice for " + name + " = " + Spelling.quote(index));
            }
            String chosen = Template.fill(choices.get(Integer.parseInt(index)), this::valueOf);
            choosing.remove(name);
            return chosen;
        }

        private String textOf(String name) {
            Variant value = given.getOrDefault(name, Variant.NIL);
            if (value instanceof Variant.Nil) {
                return defaultOf(name);
            }
            Parameters.Parameter parameter = Parameters.read(task, value);
            return parameter.literal() instanceof Datum.Text text ? text.value() : parameter.expression();
        }

        private String defaultOf(String name) {
            return rule.defaults().entrySet().stream()
                    .filter(entry -> ScriptMapping.snakeCase(entry.getKey()).equals(name))
                    .map(entry -> entry.getValue() instanceof Value.Scalar scalar ? scalar.text() : "")
                    .findFirst()
                    .orElse("");
        }

        private String missing(String message) {
            task.warn(message);
            isComplete = false;
            return "";
        }
    }
}
