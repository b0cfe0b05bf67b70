package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.value.Datum;

/** Compares two numbers. With a missing one it is neither true nor false. */
final class Comparison extends Expression {
    static final int BELOW = 1;
    static final int EQUAL = 2;
    static final int ABOVE = 4;

    final Operand left;
    final Operand right;

    /** The outcomes that make it true: a sum of the constants above. */
    final int accepted;

    Comparison(Expression left, int accepted, Expression right) {
        super(ValueType.BOOL);
        this.left = new Operand(left);
        this.accepted = accepted;
        this.right = new Operand(right);
    }

    static int outcome(double a, double b) {
        return a < b ? BELOW : a > b ? ABOVE : a == b ? EQUAL : 0;
    }

    @Override
    public boolean isTrue(Agent agent) {
        return (outcome(left.of(agent), right.of(agent)) & accepted) != 0;
    }

    @Override
    public boolean isFalse(Agent agent) {
        return (outcome(left.of(agent), right.of(agent)) & ~accepted) != 0;
    }

    /** Evaluates both sides once, so that a random one is drawn once. */
    @Override
    public Datum value(Agent agent) {
        int outcome = outcome(left.of(agent), right.of(agent));
        return outcome == 0 ? Datum.NULL : Datum.of((outcome & accepted) != 0);
    }
}
