package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** The operators on bools, and the choice between two values. */
final class Logic {
    private Logic() {}

    static final class Not extends Expression {
        final Expression operand;

        Not(Expression operand) {
            super(ValueType.BOOL);
            this.operand = operand;
        }

        @Override
        public boolean isTrue(Agent agent) {
            return operand.isFalse(agent);
        }

        @Override
        public boolean isFalse(Agent agent) {
            return operand.isTrue(agent);
        }

        @Override
        public Datum value(Agent agent) {
            return operand.value(agent) instanceof Datum.Bool bool ? Datum.of(!bool.value()) : Datum.NULL;
        }
    }

    static final class And extends Expression {
        final Expression left;
        final Expression right;

        And(Expression left, Expression right) {
            super(ValueType.BOOL);
            this.left = left;
            this.right = right;
        }

        @Override
        public boolean isTrue(Agent agent) {
            return left.isTrue(agent) && right.isTrue(agent);
        }

        @Override
        public boolean isFalse(Agent agent) {
            return left.isFalse(agent) || right.isFalse(agent);
        }

        /** Evaluates each side at most once, so that a random one is drawn once. */
        @Override
        public Datum value(Agent agent) {
            Datum first = left.value(agent);
            Datum second = first.equals(Datum.FALSE) ? first : right.value(agent);
            return second.equals(Datum.TRUE) ? first : second;
        }
    }

    static Expression or(Expression left, Expression right) {
        return new Not(new And(new Not(left), new Not(right)));
    }

    /** {@code test ? yes : no}. Both branches have the given type. */
    static final class Choice extends Expression {
        private final Expression test;
        private final Expression yes;
        private final Expression no;
        private final Expression missing;

        Choice(ValueType type, Expression test, Expression yes, Expression no) {
            super(type);
            this.test = test;
            this.yes = yes;
            this.no = no;
            this.missing = new Constant(type, Datum.NULL);
        }

        @Override
        public boolean isTrue(Agent agent) {
            return branch(agent).isTrue(agent);
        }

        @Override
        public boolean isFalse(Agent agent) {
            return branch(agent).isFalse(agent);
        }

        @Override
        public double number(Agent agent) {
            return branch(agent).number(agent);
        }

        @Override
        public long agent(Agent agent) {
            return branch(agent).agent(agent);
        }

        @Override
        public boolean point(Agent agent, Point out) {
            return branch(agent).point(agent, out);
        }

        @Override
        public Datum value(Agent agent) {
            return type() == ValueType.VECTOR
                    ? super.value(agent)
                    : branch(agent).value(agent);
        }

        private Expression branch(Agent agent) {
            Datum verdict = test.value(agent);
            return verdict instanceof Datum.Bool bool ? bool.value() ? yes : no : missing;
        }
    }
}
