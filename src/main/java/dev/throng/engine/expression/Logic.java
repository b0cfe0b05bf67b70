package dev.throng.engine.expression;

import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.objectweb.asm.Label;

/**
 * The operators on bools, and the choices between two values. They evaluate each operand at most once, so that a random
 * one is drawn once. The class is public for generated code.
 */
public final class Logic {
    private Logic() {}

    public static Datum opposite(Datum bool) {
        return bool instanceof Datum.Bool known ? Datum.of(!known.value()) : Datum.NULL;
    }

    /** For a first value that is not false. */
    public static Datum both(Datum first, Datum second) {
        return Conversions.isTrue(second) ? first : second;
    }

    static Term not(Term operand) {
        return Term.of(ValueType.BOOL, List.of(operand), (code, reading) -> {
            switch (reading) {
                case IS_TRUE -> operand.emit(code, Reading.IS_FALSE);
                case IS_FALSE -> operand.emit(code, Reading.IS_TRUE);
                default -> operand.emit(code, Reading.VALUE).call(Logic.class, "opposite");
            }
        });
    }

    static Term and(Term left, Term right) {
        return Term.of(ValueType.BOOL, List.of(left, right), (code, reading) -> {
            Label end = new Label();
            left.emit(code, reading).duplicate(reading.result);
            if (reading == Reading.VALUE) {
                code.call(Conversions.class, "isFalse").jumpIf(true, end);
                right.emit(code, reading).call(Logic.class, "both");
            } else {
                code.jumpIf(reading == Reading.IS_FALSE, end).drop(reading.result);
                right.emit(code, reading);
            }
            code.mark(end);
        });
    }

    static Term or(Term left, Term right) {
        return not(and(not(left), not(right)));
    }

    /** {@code test ? yes : no}. Both branches have the given type. */
    static Term choice(ValueType type, Term test, Term yes, Term no) {
        return selecting(type, List.of(test, yes, no), (code, reading) -> {
            Label notTrue = new Label();
            Label missing = new Label();
            Label end = new Label();
            test.emit(code, Reading.VALUE).duplicate(Datum.class);
            code.call(Conversions.class, "isTrue").jumpIf(false, notTrue).drop(Datum.class);
            yes.emit(code, reading).jump(end);
            code.mark(notTrue).call(Conversions.class, "isFalse").jumpIf(false, missing);
            no.emit(code, reading).jump(end);
            reading.pushMissing(code.mark(missing));
            code.mark(end);
        });
    }

    /** {@code preferred ?: fallback}. Both sides have the given type. */
    static Term fallback(ValueType type, Term preferred, Term fallback) {
        // Only its value tells whether a bool is missing.
        boolean isBool = type == ValueType.BOOL;
        Term either = selecting(isBool ? ValueType.ANY : type, List.of(preferred, fallback), (code, reading) -> {
            Label end = new Label();
            MethodBuilder tested = reading.testMissing(preferred.emit(code, reading));
            fallback.emit(tested.jumpIf(false, end).drop(reading.result), reading);
            code.mark(end);
        });
        return isBool ? either.cast(type) : either;
    }

    /** A term that gives one of its operands. If it is a vector, an agent among them gives its position. */
    private static Term selecting(ValueType type, List<Term> operands, Term.Emitter emitter) {
        return type == ValueType.VECTOR
                ? Term.of(type, operands, Reading.POINT, code -> emitter.emit(code, Reading.POINT))
                : Term.of(type, operands, emitter);
    }
}
