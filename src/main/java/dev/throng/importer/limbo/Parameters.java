package dev.throng.importer.limbo;

import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.value.Literals;
import dev.throng.importer.value.Values;
import org.jspecify.annotations.Nullable;

/** Reads a task's parameters: BBParams, which hold a value or name a variable, and plain values. */
final class Parameters {
    /**
     * A parameter as an expression.
     *
     * @param literal null if it names a variable
     */
    record Parameter(
            String expression, ValueType type, @Nullable Datum literal) {
        static Parameter of(Datum literal) {
            return new Parameter(Literals.expression(literal), ValueType.of(literal), literal);
        }

        Value value() {
            return Values.plain(expression);
        }
    }

    /** Godot's number for the type int. */
    static final int INT = 2;

    private Parameters() {}

    static Parameter read(Task task, Variant value) {
        Resource parameter = parameterResource(task, value);
        if (parameter == null) {
            String path = task.resource().pathOf(value);
            return Parameter.of(path.isEmpty() ? Literals.datum(value, task::warn) : new Datum.Text(path));
        }
        ValueType type = typeOf(parameter);
        if (!namesVariable(parameter)) {
            Variant saved = parameter.get("saved_value");
            return Parameter.of(saved instanceof Variant.Nil ? type.initial() : Literals.datum(saved, task::warn));
        }
        String name = task.scope().read(parameter.text("variable"), type, task);
        return new Parameter(name, task.scope().variable(name).type(), null);
    }

    /** What tells one scene node from another: its path, or {@code $variable}. Empty if none is set. */
    static String node(Task task, String property) {
        Resource parameter = parameterResource(task, task.get(property));
        if (parameter == null) {
            return task.text(property);
        }
        String variable = parameter.text("variable");
        return !namesVariable(parameter) ? parameter.text("saved_value") : variable.isEmpty() ? "" : "$" + variable;
    }

    /** Whether a parameter is known to be a Vector3, whose y is lost here. */
    static boolean isSpatial(Task task, Variant value) {
        Resource parameter = parameterResource(task, value);
        if (parameter == null) {
            return Literals.isSpatial(0, value);
        }
        return parameter.type().startsWith("BBVector3")
                || Literals.isSpatial(parameter.number("type", 0), parameter.get("saved_value"))
                || (namesVariable(parameter)
                        && task.scope().variable(read(task, value).expression()).isSpatial);
    }

    /** Whether a parameter is known to be an int. */
    static boolean isWhole(Task task, Variant value) {
        Resource parameter = parameterResource(task, value);
        if (parameter == null) {
            return false;
        }
        return namesVariable(parameter)
                ? task.scope().variable(read(task, value).expression()).isWhole
                : parameter.type().equals("BBInt") || parameter.number("type", 0) == INT;
    }

    private static boolean namesVariable(Resource parameter) {
        return parameter.number("value_source", 0) == 1;
    }

    private static ValueType typeOf(Resource parameter) {
        return switch (parameter.type()) {
            case "BBVariant" -> Literals.type(parameter.number("type", 0));
            case "BBBool" -> ValueType.BOOL;
            case "BBInt", "BBFloat" -> ValueType.NUMBER;
            case "BBString", "BBStringName" -> ValueType.STRING;
            case "BBVector2", "BBVector2i", "BBVector3", "BBVector3i" -> ValueType.VECTOR;
            case "BBNode" -> ValueType.AGENT;
            default -> parameter.type().endsWith("Array") ? ValueType.LIST : ValueType.ANY;
        };
    }

    private static @Nullable Resource parameterResource(Task task, Variant value) {
        try {
            Resource resource = task.project().follow(task.resource(), value);
            return resource != null && resource.type().startsWith("BB") ? resource : null;
        } catch (Project.Unreachable otherFile) {
            return null;
        }
    }
}
