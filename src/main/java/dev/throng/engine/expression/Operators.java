package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Type-checks the operators, and chooses the code for each. */
final class Operators {
    private Operators() {}

    /** The expression as the wanted type. An agent can stand for its position. */
    static Expression as(ValueType wanted, Expression found, String role) {
        ValueType type = found.type();
        if (type == wanted || wanted == ValueType.ANY || (wanted == ValueType.VECTOR && type == ValueType.AGENT)) {
            return found;
        }
        Datum literal = found.constant();
        if (literal instanceof Datum.Nothing && wanted.accept(literal) != null) {
            return new Constant(wanted, literal);
        }
        if (literal instanceof Datum.Num && wanted == ValueType.AGENT && wanted.accept(literal) != null) {
            return new Cast(wanted, found);
        }
        if (type == ValueType.ANY && literal == null) {
            return new Cast(wanted, found);
        }
        String actual = literal instanceof Datum.Nothing ? "null" : type.described();
        throw new CompileException(role + " must be " + wanted.described() + ", but it is " + actual);
    }

    static Expression compare(String symbol, Expression left, int accepted, Expression right) {
        return new Comparison(number(left, symbol), accepted, number(right, symbol));
    }

    static Expression equal(Expression left, Expression right) {
        if (left.constant() instanceof Datum.Nothing || right.constant() instanceof Datum.Nothing) {
            return isNull(left.constant() instanceof Datum.Nothing ? right : left);
        }
        ValueType type = left.type() == ValueType.ANY ? right.type() : left.type();
        if (right.type() != type && right.type() != ValueType.ANY) {
            throw new CompileException("cannot compare " + type.described() + " with "
                    + right.type().described());
        }
        Expression a = as(type, right instanceof Words words ? words.match(left) : left, "the left side");
        Expression b = as(type, left instanceof Words words ? words.match(right) : right, "the right side");
        return switch (type) {
            case NUMBER -> new Comparison(a, Comparison.EQUAL, b);
            case AGENT -> Computed.bool(agent -> a.agent(agent) == b.agent(agent));
            case VECTOR -> Computed.bool(agent -> Vectors.areEqual(a.value(agent), b.value(agent), agent));
            default ->
                new Cast(ValueType.BOOL, Computed.boxed(ValueType.ANY, agent -> {
                    Datum first = a.value(agent);
                    Datum second = b.value(agent);
                    boolean missing = first instanceof Datum.Nothing || second instanceof Datum.Nothing;
                    return missing ? Datum.NULL : Datum.of(Vectors.areEqual(first, second, agent));
                }));
        };
    }

    private static Expression isNull(Expression operand) {
        return switch (operand.type()) {
            case AGENT -> Computed.bool(agent -> operand.agent(agent) == Refs.NONE);
            case VECTOR -> Computed.bool(agent -> !operand.point(agent, agent.point()));
            case NUMBER -> Computed.bool(agent -> Double.isNaN(operand.number(agent)));
            default -> Computed.bool(agent -> operand.value(agent) instanceof Datum.Nothing);
        };
    }

    static Expression choose(Expression test, Expression yes, Expression no) {
        ValueType type = commonType(yes, no);
        return new Logic.Choice(
                type,
                as(ValueType.BOOL, test, "what stands before '?'"),
                as(type, yes, "each branch of '?:'"),
                as(type, no, "each branch of '?:'"));
    }

    static Expression orElse(Expression preferred, Expression fallback) {
        ValueType type = commonType(fallback, preferred);
        Expression either =
                new Fallback(type, as(type, preferred, "each side of '?:'"), as(type, fallback, "each side of '?:'"));
        return type == ValueType.BOOL ? new Cast(type, either) : either;
    }

    static Expression add(Expression left, Expression right) {
        return isPoint(left) || isPoint(right) ? Vectors.offset("+", left, 1, right) : arithmetic('+', left, right);
    }

    static Expression subtract(Expression left, Expression right) {
        return isPoint(left) || isPoint(right) ? Vectors.offset("-", left, -1, right) : arithmetic('-', left, right);
    }

    static Expression multiply(Expression left, Expression right) {
        if (isPoint(left) || isPoint(right)) {
            return isPoint(left) ? Vectors.scale(left, number(right, "*")) : Vectors.scale(right, number(left, "*"));
        }
        return arithmetic('*', left, right);
    }

    static Expression divide(Expression left, Expression right) {
        return isPoint(left)
                ? Vectors.scale(left, arithmetic('/', Constant.of(1), right))
                : arithmetic('/', left, right);
    }

    static Expression negate(Expression operand) {
        return operand.constant() instanceof Datum.Num number
                ? Constant.of(0 - number.value())
                : multiply(operand, Constant.of(-1));
    }

    static Expression arithmetic(char symbol, Expression leftOperand, Expression rightOperand) {
        Operand left = new Operand(number(leftOperand, String.valueOf(symbol)));
        Operand right = new Operand(number(rightOperand, String.valueOf(symbol)));
        return new Expression(ValueType.NUMBER) {
            @Override
            public double number(Agent agent) {
                return calculate(symbol, left.of(agent), right.of(agent));
            }
        };
    }

    static Expression list(List<Expression> items) {
        if (items.stream().anyMatch(item -> item.type() == ValueType.LIST)) {
            throw new CompileException("a list cannot hold lists");
        }
        List<Datum> literals = new ArrayList<>();
        items.forEach(item -> Optional.ofNullable(item.constant()).ifPresent(literals::add));
        return literals.size() == items.size()
                ? Constant.of(new Datum.Items(List.copyOf(literals)))
                : Computed.boxed(
                        ValueType.LIST,
                        agent -> new Datum.Items(items.stream()
                                .map(item -> element(item.value(agent)))
                                .toList()));
    }

    static Expression element(Expression listOperand, Expression indexOperand) {
        Expression list = as(ValueType.LIST, listOperand, "what stands before '['");
        Expression index = as(ValueType.NUMBER, indexOperand, "an index");
        return Computed.boxed(ValueType.ANY, agent -> {
            double position = index.number(agent);
            return list.value(agent) instanceof Datum.Items all
                            && position >= 0
                            && position < all.items().size()
                    ? all.items().get((int) position)
                    : Datum.NULL;
        });
    }

    private static ValueType commonType(Expression first, Expression second) {
        return first.type() == ValueType.ANY || second.type() == ValueType.VECTOR ? second.type() : first.type();
    }

    private static Datum element(Datum datum) {
        if (datum instanceof Datum.Items) {
            throw new EvaluationException("a list cannot hold lists");
        }
        return datum;
    }

    private static double calculate(char symbol, double a, double b) {
        if (b == 0 && (symbol == '/' || symbol == '%')) {
            throw new EvaluationException("division by zero");
        }
        return switch (symbol) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            case '/' -> a / b;
            case '%' -> a % b;
            default -> power(a, b);
        };
    }

    private static double power(double base, double exponent) {
        if (base < 0 && exponent != Math.rint(exponent) && !Double.isNaN(exponent)) {
            throw new EvaluationException("a fractional power of a negative number");
        }
        return Double.isNaN(base) ? base : StrictMath.pow(base, exponent);
    }

    private static Expression number(Expression operand, String symbol) {
        return as(ValueType.NUMBER, operand, "each side of '" + symbol + "'");
    }

    private static boolean isPoint(Expression operand) {
        return operand.type() == ValueType.VECTOR || operand.type() == ValueType.AGENT;
    }
}
