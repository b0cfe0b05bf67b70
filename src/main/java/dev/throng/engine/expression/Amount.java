package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/** A numeric property. A literal costs no call; an expression's result is held to the property's range. */
public final class Amount {
    private final @Nullable Expression expression;
    private final double literal;
    private final double min;
    private final double max;

    public Amount(Expression source, double min, double max) {
        this.literal = source.constant() instanceof Datum.Num number ? number.value() : Double.NaN;
        this.expression = Double.isNaN(literal) ? source : null;
        this.min = min;
        this.max = max;
    }

    public static Amount of(double literal) {
        return new Amount(Constant.of(literal), literal, literal);
    }

    /** Its value for an agent. If that is missing, it throws, and the node fails. */
    public double of(Agent agent) {
        return expression == null ? literal : evaluate(expression, agent);
    }

    public boolean isLiteral() {
        return expression == null;
    }

    /** NaN unless it {@link #isLiteral}. */
    public double literal() {
        return literal;
    }

    private double evaluate(Expression source, Agent agent) {
        double number = source.number(agent);
        if (Double.isNaN(number)) {
            throw EvaluationException.missingValue();
        }
        return number < min ? min : number > max ? max : number;
    }
}
