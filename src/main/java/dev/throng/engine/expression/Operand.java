package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.value.Datum;

/** A number that an operator or a property reads. Most are literals or variables, and those cost no virtual call. */
final class Operand {
    private final Expression expression;
    private final int slot;
    private final boolean isLiteral;
    private final double literal;

    Operand(Expression expression) {
        this.expression = expression;
        slot = expression instanceof SlotVariable variable ? variable.slot() : -1;
        literal = expression.constant() instanceof Datum.Num number ? number.value() : Double.NaN;
        isLiteral = !Double.isNaN(literal);
    }

    /** NaN if it is missing. */
    double of(Agent agent) {
        return isLiteral ? literal : slot >= 0 ? agent.getDouble(slot) : expression.number(agent);
    }

    /** Negative unless it is a variable. */
    int slot() {
        return slot;
    }

    boolean isLiteral() {
        return isLiteral;
    }

    double literal() {
        return literal;
    }
}
