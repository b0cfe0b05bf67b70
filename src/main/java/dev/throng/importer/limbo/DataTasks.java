package dev.throng.importer.limbo;

import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.value.GodotExpression;
import dev.throng.importer.value.Literals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** LimboAI's tasks that test and write variables and agent properties. */
final class DataTasks {
    private static final List<String> CHECKS = List.of("==", "<", "<=", ">", ">=", "!=");
    private static final List<String> OPERATIONS =
            List.of("=", "+", "-", "*", "/", "%", "^", "<<", ">>", "&", "|", "xor");
    private static final String DIVISION =
            "whole numbers divide with a fraction here; if Godot dropped it, add floor()";

    private DataTasks() {}

    static ImportedNode check(Task task) {
        if (!isComplete(task)) {
            return incomplete(task);
        }
        String name = use(task, false);
        Parameters.Parameter value = Parameters.read(task, task.get("value"));
        PlanVariable variable = task.scope().variable(name);
        variable.expect(value.type());
        variable.isCompared = true;
        String check = task.choice("check_type", CHECKS);
        String test = name + " " + check + " " + value.expression();
        if (value.literal() instanceof Datum.Bool truth && (check.equals("==") || check.equals("!="))) {
            test = truth.value() == check.equals("==") ? name : "not " + name;
        }
        return new ImportedNode("condition").set("expression", test);
    }

    static ImportedNode set(Task task) {
        if (!isComplete(task)) {
            return incomplete(task);
        }
        String operation = task.choice("operation", OPERATIONS);
        Parameters.Parameter value = Parameters.read(task, task.get("value"));
        if (!operation.equals("=")) {
            use(task, false);
        }
        String name = use(task, true);
        PlanVariable variable = task.scope().variable(name);
        if (!operation.equals("=")) {
            variable.expect(value.type());
            variable.isCompared = true;
        } else if (value.literal() instanceof Datum.Nothing) {
            variable.holdNull();
        } else {
            variable.hold(value.type());
            variable.isSpatial |= Parameters.isSpatial(task, task.get("value"));
        }
        boolean isWholeDivision =
                operation.equals("/") && variable.isWhole && Parameters.isWhole(task, task.get("value"));
        String expression = isWholeDivision
                ? "sign(%1$s) * floor(abs(%1$s))".formatted(name + " / " + Literals.operand(value.expression()))
                : operate(name, operation, value, task);
        return expression == null
                ? GameTasks.remote(task, "expressions have no bitwise " + operation + " of this operand")
                : new ImportedNode("set_var").set("variable", name).set("value", expression);
    }

    private static @Nullable String operate(String name, String operation, Parameters.Parameter value, Task task) {
        String operand = Literals.operand(value.expression());
        if (operation.equals("/")) {
            task.warn(DIVISION);
        }
        return switch (operation) {
            case "=" -> value.expression();
            case "<<" -> name + " * 2 ^ " + operand;
            case ">>" -> "floor(" + name + " / 2 ^ " + operand + ")";
            case "&", "|", "xor" -> bitwise(name, operation, value.literal());
            default -> name + " " + operation + " " + operand;
        };
    }

    /** With a literal mask, arithmetic can do it: the bits from a to b of x are floor(x / a) * a - floor(x / b) * b. */
    private static @Nullable String bitwise(String name, String operation, @Nullable Datum literal) {
        if (!(literal instanceof Datum.Num number)
                || number.value() < 1
                || number.value() >= 1 << 30
                || number.value() % 1 != 0) {
            return null;
        }
        int mask = (int) number.value();
        List<String> runs = new ArrayList<>();
        for (int rest = mask; rest != 0; rest &= rest + Integer.lowestOneBit(rest)) {
            int low = Integer.lowestOneBit(rest);
            runs.add(roundedDown(name, low) + " - " + roundedDown(name, Integer.lowestOneBit(rest + low)));
        }
        String common = String.join(" + ", runs);
        return operation.equals("&")
                ? common
                : name + " + " + mask + " - " + (operation.equals("|") ? "(" : "2 * (") + common + ")";
    }

    private static String roundedDown(String name, int unit) {
        return unit == 1 ? name : "floor(" + name + " / " + unit + ") * " + unit;
    }

    static ImportedNode trigger(Task task) {
        if (subject(task).isEmpty()) {
            return incomplete(task);
        }
        use(task, false);
        String name = use(task, true);
        task.scope().variable(name).hold(ValueType.BOOL);
        return new ImportedNode("check_trigger").set("variable", name);
    }

    static ImportedNode evaluate(Task task) {
        if (Parameters.node(task, "node").isEmpty()) {
            return task.becomes("fail", "it names no node to evaluate on, on which LimboAI fails");
        }
        List<Variant> names = task.items("input_names");
        List<Variant> values = task.items("input_values");
        Map<String, String> inputs = new HashMap<>();
        for (int i = 0; i < Math.min(names.size(), values.size()); i++) {
            inputs.put(
                    names.get(i).spelled(),
                    Literals.operand(Parameters.read(task, values.get(i)).expression()));
        }
        String result = task.text("result_var");
        String expression = GodotExpression.translate(
                task.text("expression_string"),
                inputs,
                values.stream().anyMatch(value -> Parameters.isSpatial(task, value)));
        String name = result.isEmpty() ? "" : task.scope().write(result, ValueType.ANY, task);
        if (expression == null || name.isEmpty()) {
            return GameTasks.remote(task, "only Godot can evaluate this expression");
        }
        task.settings();
        if (task.text("expression_string").contains(".y")
                && values.stream()
                        .anyMatch(value -> Parameters.read(task, value).type() == ValueType.ANY)) {
            task.warn("if it takes the y of a Vector3, it now gets the z: agents live on a plane");
        }
        if (expression.contains("/")) {
            task.warn(DIVISION);
        }
        return new ImportedNode("set_var").set("variable", name).set("value", expression);
    }

    private static String use(Task task, boolean isWrite) {
        if (task.type().endsWith("AgentProperty")) {
            return task.scope().property(subject(task), isWrite, task);
        }
        return isWrite
                ? task.scope().write(subject(task), ValueType.ANY, task)
                : task.scope().read(subject(task), ValueType.ANY, task);
    }

    private static String subject(Task task) {
        return task.text("variable", "property", "property_name");
    }

    private static boolean isComplete(Task task) {
        return !subject(task).isEmpty() && !(task.get("value") instanceof Variant.Nil);
    }

    private static ImportedNode incomplete(Task task) {
        return task.becomes("fail", "its variable or value is not set");
    }
}
