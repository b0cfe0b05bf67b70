package dev.throng.importer.value;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Variant;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Godot's values as ours. */
public final class Literals {

    private static final int FIRST_ARRAY_TYPE = 28;

    private Literals() {}

    /** By Godot's numbers for its variant types. An Object or a NodePath can only be an agent here. */
    public static ValueType type(double variantType) {
        return switch ((int) variantType) {
            case 1 -> ValueType.BOOL;
            case 2, 3 -> ValueType.NUMBER;
            case 4, 21 -> ValueType.STRING;
            case 5, 6, 9, 10 -> ValueType.VECTOR;
            case 22, 24 -> ValueType.AGENT;
            default -> variantType >= FIRST_ARRAY_TYPE ? ValueType.LIST : ValueType.ANY;
        };
    }

    /** Whether a variant's type or its value says that it is a Vector3. */
    public static boolean isSpatial(double variantType, Variant value) {
        return variantType == 9
                || variantType == 10
                || (value instanceof Variant.Call call && call.name().startsWith("Vector3"));
    }

    /** The nearest value that we have. One of a type that we lack becomes text. */
    public static Datum datum(Variant value, Consumer<String> warn) {
        if (value instanceof Variant.Nil) {
            return Datum.NULL;
        } else if (value instanceof Variant.Bool truth) {
            return Datum.of(truth.value());
        } else if (value instanceof Variant.Num number) {
            return new Datum.Num(finite(number, warn));
        } else if (value instanceof Variant.Text text) {
            return new Datum.Text(text.value());
        } else if (value instanceof Variant.Items list
                && list.items().stream().noneMatch(Variant.Items.class::isInstance)) {
            return new Datum.Items(
                    list.items().stream().map(item -> datum(item, warn)).toList());
        } else if (value instanceof Variant.Call call && call.name().equals("NodePath")) {
            return new Datum.Text(call.subject());
        } else if (value instanceof Variant.Call call
                && call.name().matches("Vector[23]i?")
                && call.arguments().size() >= 2
                && call.arguments().get(0) instanceof Variant.Num x
                && call.arguments().get(call.arguments().size() - 1) instanceof Variant.Num y) {
            if (call.arguments().size() > 2) {
                warn.accept("agents live on a plane, so " + call.spelled()
                        + " lost its height: its x and z became x and y");
            }
            return new Datum.Vector(finite(x, warn), finite(y, warn));
        }
        warn.accept("there is no such type as that of " + Spelling.quote(value.spelled()) + ", so it became text");
        return new Datum.Text(value.spelled());
    }

    /** As it is written within an expression. */
    public static String expression(Datum datum) {
        if (datum instanceof Datum.Num number) {
            return Types.spell(number.value());
        } else if (datum instanceof Datum.Text text) {
            return "'" + text.value().replace("'", "''") + "'";
        } else if (datum instanceof Datum.Vector vector) {
            return "vec(" + expression(new Datum.Num(vector.x())) + ", " + expression(new Datum.Num(vector.y())) + ")";
        } else if (datum instanceof Datum.Items list) {
            return list.items().stream().map(Literals::expression).collect(Collectors.joining(", ", "{", "}"));
        }
        return datum.toJson().toString();
    }

    /** As it is written in a blackboard. */
    public static Value data(Datum datum) {
        if (datum instanceof Datum.Text text) {
            return Values.quoted(text.value());
        } else if (datum instanceof Datum.Vector vector) {
            return Values.map("x", Values.number(vector.x()), "y", Values.number(vector.y()));
        } else if (datum instanceof Datum.Items list) {
            return Values.list(list.items().stream().map(Literals::data).toList());
        }
        return datum instanceof Datum.Num number
                ? Values.number(number.value())
                : datum instanceof Datum.Bool ? Values.plain(expression(datum)) : Values.NOTHING;
    }

    /** An expression that can stand beside an operator. */
    public static String operand(String expression) {
        return expression.startsWith("-") ? "(" + expression + ")" : expression;
    }

    private static double finite(Variant.Num number, Consumer<String> warn) {
        double held =
                Double.isNaN(number.value()) ? 0 : Math.max(-Types.LARGEST, Math.min(Types.LARGEST, number.value()));
        if (held != number.value()) {
            warn.accept(Spelling.quote(number.spelled()) + " is out of range; it became " + Types.spell(held));
        }
        return held;
    }
}
