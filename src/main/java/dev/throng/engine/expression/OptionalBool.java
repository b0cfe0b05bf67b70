package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;

/** A test that is neither true nor false when an argument is missing. */
abstract class OptionalBool extends Expression {
    OptionalBool() {
        super(ValueType.BOOL);
    }

    /** Whether it has a value, and that value is this one. */
    abstract boolean is(Agent agent, boolean value);

    @Override
    public final boolean isTrue(Agent agent) {
        return is(agent, true);
    }

    @Override
    public final boolean isFalse(Agent agent) {
        return is(agent, false);
    }
}
