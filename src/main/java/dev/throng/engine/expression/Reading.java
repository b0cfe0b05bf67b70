package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.value.Datum;
import java.util.List;

/** The ways to read a {@link Term}, one for each accessor of {@link Expression}, and what each leaves on the stack. */
enum Reading {
    IS_TRUE("isTrue", boolean.class),
    IS_FALSE("isFalse", boolean.class),
    NUMBER("number", double.class),
    AGENT("agent", long.class),
    /** Leaves whether there is a vector, and the vector in {@link Agent#point}. */
    POINT("point", boolean.class),
    VALUE("value", Datum.class);

    final String accessor;
    final Class<?> result;

    Reading(String accessor, Class<?> result) {
        this.accessor = accessor;
        this.result = result;
    }

    /** Those that suit a type. */
    static List<Reading> of(ValueType type) {
        return switch (type) {
            case BOOL -> List.of(IS_TRUE, IS_FALSE, VALUE);
            case NUMBER -> List.of(NUMBER, VALUE);
            case AGENT -> List.of(AGENT, POINT, VALUE);
            case VECTOR -> List.of(POINT, VALUE);
            case STRING, LIST, ANY -> List.of(VALUE);
        };
    }

    void pushMissing(MethodBuilder code) {
        switch (this) {
            case IS_TRUE, IS_FALSE, POINT -> code.push(false);
            case NUMBER -> code.pushNumber(Double.NaN);
            case AGENT -> code.pushNumber(Refs.NONE);
            case VALUE -> code.pushStatic(Datum.class, "NULL");
        }
    }

    /** Pushes whether the result on top is missing, and leaves the result under that. */
    MethodBuilder testMissing(MethodBuilder code) {
        code.duplicate(result);
        return switch (this) {
            case NUMBER -> code.call(Conversions.class, "isMissingNumber");
            case AGENT -> code.call(Conversions.class, "isMissingAgent");
            case POINT -> code.not();
            case VALUE -> code.call(Conversions.class, "isMissingValue");
            case IS_TRUE, IS_FALSE -> throw new IllegalStateException("only its value tells whether a bool is missing");
        };
    }

    /** Turns the result on top into that of another reading. An {@link #IS_TRUE} must be of a bool that is never missing. */
    void convert(MethodBuilder code, Reading wanted) {
        if (wanted == this) {
            return;
        }
        switch (wanted) {
            case IS_TRUE -> code.call(Conversions.class, "isTrue");
            case IS_FALSE -> {
                if (this == VALUE) {
                    code.call(Conversions.class, "isFalse");
                } else {
                    code.not();
                }
            }
            case NUMBER -> code.call(Conversions.class, "numberOf");
            case AGENT -> code.pushArgument().call(Conversions.class, "agentOf");
            case POINT ->
                pushPoint(code.pushArgument()).call(Conversions.class, this == VALUE ? "pointOf" : "positionOf");
            case VALUE -> box(code);
        }
    }

    static MethodBuilder pushPoint(MethodBuilder code) {
        return code.pushArgument().call(Agent.class, "point");
    }

    private void box(MethodBuilder code) {
        switch (this) {
            case NUMBER -> code.call(Conversions.class, "boxNumber");
            case AGENT -> code.call(Conversions.class, "boxAgent");
            case POINT -> pushPoint(code).call(Conversions.class, "boxPoint");
            default -> code.call(Datum.class, "of");
        }
    }
}
