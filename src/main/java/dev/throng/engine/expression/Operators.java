package dev.throng.engine.expression;

import static dev.throng.engine.expression.ValueType.AGENT;
import static dev.throng.engine.expression.ValueType.ANY;
import static dev.throng.engine.expression.ValueType.BOOL;
import static dev.throng.engine.expression.ValueType.LIST;
import static dev.throng.engine.expression.ValueType.NUMBER;
import static dev.throng.engine.expression.ValueType.VECTOR;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.syntax.Infix;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Type-checks the operators, and chooses the {@link Operation} for each. */
final class Operators {
    private Operators() {}

    /** The term as the wanted type. An agent can stand for its position. */
    static Term as(ValueType wanted, Term found, String role) {
        ValueType type = found.type();
        if (type == wanted || wanted == ANY || (wanted == VECTOR && type == AGENT)) {
            return found;
        }
        Datum literal = found.constant();
        if (literal instanceof Datum.Nothing && wanted.accept(literal) != null) {
            return Term.of(new Constant(wanted, literal));
        }
        if (literal instanceof Datum.Num && wanted == AGENT && wanted.accept(literal) != null) {
            return found.cast(wanted);
        }
        if (type == ANY && literal == null) {
            return found.cast(wanted);
        }
        String actual = literal instanceof Datum.Nothing ? "null" : type.described();
        throw new CompileException(role + " must be " + wanted.described() + ", but it is " + actual);
    }

    static Term apply(Infix operator, Term left, Term right) {
        String symbol = operator.symbol();
        boolean hasPoint = isPoint(left) || isPoint(right);
        return switch (operator) {
            case OR_ELSE -> orElse(left, right);
            case OR -> Logic.or(side(BOOL, left, symbol), side(BOOL, right, symbol));
            case AND -> Logic.and(side(BOOL, left, symbol), side(BOOL, right, symbol));
            case EQUAL -> equal(left, right);
            case NOT_EQUAL -> Logic.not(equal(left, right));
            case LESS -> onNumbers(BOOL, "less", symbol, left, right);
            case AT_MOST -> onNumbers(BOOL, "atMost", symbol, left, right);
            case GREATER -> onNumbers(BOOL, "greater", symbol, left, right);
            case AT_LEAST -> onNumbers(BOOL, "atLeast", symbol, left, right);
            case ADD ->
                hasPoint ? onVectors("add", symbol, left, right) : onNumbers(NUMBER, "add", symbol, left, right);
            case SUBTRACT ->
                hasPoint
                        ? onVectors("subtract", symbol, left, right)
                        : onNumbers(NUMBER, "subtract", symbol, left, right);
            case MULTIPLY -> multiply(left, right);
            case DIVIDE ->
                isPoint(left)
                        ? scale(left, onNumbers(NUMBER, "divide", symbol, Term.of(1), right))
                        : onNumbers(NUMBER, "divide", symbol, left, right);
            case REMAINDER -> onNumbers(NUMBER, "remainder", symbol, left, right);
            case POWER -> onNumbers(NUMBER, "power", symbol, left, right);
        };
    }

    static Term choose(Term test, Term yes, Term no) {
        ValueType type = commonType(yes, no);
        return Logic.choice(
                type,
                as(BOOL, test, "what stands before '?'"),
                as(type, yes, "each branch of '?:'"),
                as(type, no, "each branch of '?:'"));
    }

    static Term negate(Term operand) {
        return operand.constant() instanceof Datum.Num number
                ? Term.of(0 - number.value())
                : multiply(operand, Term.of(-1));
    }

    static Term vector(Term xOperand, Term yOperand, @Nullable Term zOperand) {
        Term x = as(NUMBER, xOperand, "x");
        Term y = as(NUMBER, yOperand, "y");
        Term z = zOperand == null ? null : as(NUMBER, zOperand, "z");
        if (x.constant() instanceof Datum.Num across && y.constant() instanceof Datum.Num along) {
            if (z == null) {
                return Term.of(new Datum.Vector(across.value(), along.value()));
            }
            if (z.constant() instanceof Datum.Num up) {
                return Term.of(new Datum.Vector(across.value(), along.value(), up.value()));
            }
        }
        return z == null
                ? Operation.of(Vectors.class, "flat").call(VECTOR, x, y)
                : Operation.of(Vectors.class, "withHeight").call(VECTOR, x, y, z);
    }

    static Term component(Term operand, String name) {
        Operation part = switch (name) {
            case "x" -> Operation.of(Vectors.class, "x");
            case "y" -> Operation.of(Vectors.class, "y");
            case "z" -> Operation.of(Vectors.class, "z");
            default ->
                throw new CompileException(
                        "only .x, .y and .z can follow a dot; for an agent, use a function such as hp(agent)");
        };
        return part.call(NUMBER, as(VECTOR, operand, "what stands before ." + name));
    }

    static Term list(List<Term> items) {
        if (items.stream().anyMatch(item -> item.type() == LIST)) {
            throw new CompileException("a list cannot hold lists");
        }
        List<Datum> literals = new ArrayList<>();
        items.forEach(item -> Optional.ofNullable(item.constant()).ifPresent(literals::add));
        return literals.size() == items.size() ? Term.of(new Datum.Items(List.copyOf(literals))) : join(items);
    }

    static Term element(Term listOperand, Term indexOperand) {
        Term list = as(LIST, listOperand, "what stands before '['");
        Term index = as(NUMBER, indexOperand, "an index");
        return Operation.of(BoxedValues.class, "element").call(ANY, index, list);
    }

    /** By halves, so that a long list nests only as deep as its logarithm. */
    private static Term join(List<Term> items) {
        if (items.size() == 1) {
            return Operation.of(BoxedValues.class, "listOf").call(LIST, items);
        }
        int half = items.size() / 2;
        return Operation.of(BoxedValues.class, "join")
                .call(LIST, join(items.subList(0, half)), join(items.subList(half, items.size())));
    }

    private static Term equal(Term left, Term right) {
        if (left.constant() instanceof Datum.Nothing || right.constant() instanceof Datum.Nothing) {
            return isNull(left.constant() instanceof Datum.Nothing ? right : left);
        }
        ValueType type = left.type() == ANY ? right.type() : left.type();
        if (right.type() != type && right.type() != ANY) {
            throw new CompileException("cannot compare " + type.described() + " with "
                    + right.type().described());
        }
        Term a = as(type, asOneOf(right.words(), left), "the left side");
        Term b = as(type, asOneOf(left.words(), right), "the right side");
        Operation test = switch (type) {
            case NUMBER -> Operation.of(Numbers.class, "equal");
            case AGENT -> Operation.of(WorldReads.class, "same");
            case VECTOR -> Operation.of(BoxedValues.class, "same");
            default -> Operation.of(BoxedValues.class, "equal");
        };
        return test.call(BOOL, a, b);
    }

    /** Brings a literal to the letter case of the words that it is compared with. Any other word is a mistake. */
    private static Term asOneOf(List<Datum.Text> words, Term other) {
        if (words.isEmpty() || !(other.constant() instanceof Datum.Text literal)) {
            return other;
        }
        Datum.Text word = new Datum.Text(Spelling.keyword(literal.value()));
        if (!words.contains(word)) {
            throw new CompileException(Spelling.unknown(
                    "value",
                    literal.value(),
                    words.stream().map(Datum.Text::value).toList()));
        }
        return Term.of(word);
    }

    private static Term isNull(Term operand) {
        return switch (operand.type()) {
            case AGENT -> Operation.of(Conversions.class, "isMissingAgent").call(BOOL, operand);
            case VECTOR -> Logic.not(Operation.of(Vectors.class, "isPresent").call(BOOL, operand));
            case NUMBER -> Operation.of(Conversions.class, "isMissingNumber").call(BOOL, operand);
            default -> Operation.of(Conversions.class, "isMissingValue").call(BOOL, operand);
        };
    }

    private static Term orElse(Term preferred, Term fallback) {
        ValueType type = commonType(fallback, preferred);
        return Logic.fallback(type, side(type, preferred, "?:"), side(type, fallback, "?:"));
    }

    private static Term multiply(Term left, Term right) {
        if (isPoint(left) || isPoint(right)) {
            return isPoint(left) ? scale(left, side(NUMBER, right, "*")) : scale(right, side(NUMBER, left, "*"));
        }
        return onNumbers(NUMBER, "multiply", "*", left, right);
    }

    private static Term scale(Term vector, Term factor) {
        return Operation.of(Vectors.class, "scale").call(VECTOR, factor, vector);
    }

    private static Term onNumbers(ValueType result, String method, String symbol, Term left, Term right) {
        return Operation.of(Numbers.class, method)
                .call(result, side(NUMBER, left, symbol), side(NUMBER, right, symbol));
    }

    private static Term onVectors(String method, String symbol, Term left, Term right) {
        String role = "with a vector, the other side of '" + symbol + "'";
        return Operation.of(Vectors.class, method).call(VECTOR, as(VECTOR, left, role), as(VECTOR, right, role));
    }

    private static Term side(ValueType wanted, Term operand, String symbol) {
        return as(wanted, operand, "each side of '" + symbol + "'");
    }

    private static ValueType commonType(Term first, Term second) {
        return first.type() == ANY || second.type() == VECTOR ? second.type() : first.type();
    }

    private static boolean isPoint(Term operand) {
        return operand.type() == VECTOR || operand.type() == AGENT;
    }
}
