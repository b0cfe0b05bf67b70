package dev.throng.importer.limbo;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Variant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tasks that a project defines itself. They go through the mapping, or else to the game. */
final class ScriptTasks {
    /** LimboAI's convention for a script's properties. */
    private static final Pattern NAMES_A_VARIABLE = Pattern.compile(".*(_var|variable)");

    private final Project project;
    private final ScriptMapping mapping;
    private final Parameters parameters;
    private final GameTasks game;

    ScriptTasks(Project project, ScriptMapping mapping, Parameters parameters, GameTasks game) {
        this.project = project;
        this.mapping = mapping;
        this.parameters = parameters;
        this.game = game;
    }

    boolean isMapped(Task task) {
        return mapping.find(task.scriptName()) != null;
    }

    ImportedNode convert(Task task, boolean hasChildren) {
        boolean hasScript = !(task.resource().get("script") instanceof Variant.Nil);
        if (!hasScript && task.type().matches("BT(Task|Action|Condition|Decorator|Composite)")) {
            return task.becomes("fail", "it has no script");
        }
        String name = Stream.of(task.scriptName(), hasScript ? task.customName() : "", task.type())
                .filter(candidate -> !candidate.isEmpty())
                .findFirst()
                .orElse("script");
        ScriptMapping.Rule rule = mapping.find(name);
        ImportedNode node = rule == null ? null : new Filling(task, rule).node();
        if (node != null) {
            return node;
        }
        ImportedNode remote = remote(task, name, rule == null ? "no mapping covers it" : "its mapping cannot be used");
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
        values.replaceAll((property, value) -> withVariableDeclared(task, property, value));
        return game.remote(task, name, values, because);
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
        Map<String, Variant> values = new LinkedHashMap<>(
                project.exportsOf(task.resource(), task.resource().get("script")));
        values.putAll(task.settings());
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
                if (!used.contains(name) && !value.spelled().equals(defaultOf(name))) {
                    task.warn("its mapping does not use " + name + " = " + Spelling.quote(value.spelled())
                            + ", which was dropped");
                }
            });
            return node;
        }

        private String valueOf(String written) {
            String name = ScriptMapping.snakeCase(written);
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
            return namesVariable ? task.scope().read(text, Objects.requireNonNull(read), task) : text;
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
            Parameters.Parameter parameter = parameters.read(task, value);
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
