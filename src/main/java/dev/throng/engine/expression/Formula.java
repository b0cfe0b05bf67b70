package dev.throng.engine.expression;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A literal or an expression as written, with the type and range that its property wants. A scope compiles it. */
public record Formula(Value value, ValueType wanted, double min, double max) {
    static final Property<Value> X = Property.required("x", coordinate(), "Along the x axis.");
    static final Property<Value> Y = Property.required("y", coordinate(), "Along the y axis.");
    static final Property<Value> Z = Property.optional("z", coordinate(), "The height, in a world with a `navmesh`.");
    static final Shape VECTOR_SHAPE = Shape.of(X, Y, Z);

    public static final Type<Formula> ANY = type("any", JsonNodeFactory.instance.objectNode(), ValueType.ANY);
    public static final Type<Formula> BOOL = type("bool", orExpression(Types.BOOL.schema()), ValueType.BOOL);
    public static final Type<Formula> AGENT = type("agent", orExpression(Types.schema("integer")), ValueType.AGENT);
    public static final Type<Formula> PLACE =
            type("agent or vector", orExpression(VECTOR_SHAPE.schema()), ValueType.VECTOR);
    public static final Type<Formula> LIST = type("list", orExpression(Types.schema("array")), ValueType.LIST);
    public static final Type<Formula> NUMBER = number(-Types.LARGEST, Types.LARGEST);
    public static final Type<Formula> NOT_NEGATIVE = number(0, Types.LARGEST);
    public static final Type<Formula> FRACTION = number(0, 1);

    public static Type<Formula> number(double min, double max) {
        return numeric(Types.number(min, max), min, max);
    }

    /** A whole number. An expression's result is rounded down. */
    public static Type<Formula> whole(int min, int max) {
        return numeric(Types.integer(min, max), min, max);
    }

    private static Type<Formula> numeric(Type<? extends Number> literal, double min, double max) {
        return new Type<>(literal.name(), orExpression(literal.schema()), (value, faults) -> {
            boolean isExpression = value instanceof Value.Scalar scalar && Types.parseNumber(scalar.text()) == null;
            return isExpression || literal.read(value, faults) != null
                    ? new Formula(value, ValueType.NUMBER, min, max)
                    : null;
        });
    }

    private static Type<Formula> type(String name, ObjectNode schema, ValueType wanted) {
        return new Type<>(name, schema, (value, faults) -> new Formula(value, wanted, -Types.LARGEST, Types.LARGEST));
    }

    private static Type<Value> coordinate() {
        return new Type<>("number", orExpression(Types.schema("number")), Types.ANY.reader());
    }

    private static ObjectNode orExpression(ObjectNode literal) {
        return Types.anyOf(literal, Types.schema("string"));
    }
}
