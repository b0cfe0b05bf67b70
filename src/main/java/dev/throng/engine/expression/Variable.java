package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Datum;

/** A named value that nodes and commands can write. */
public abstract class Variable extends Expression {
    Variable(ValueType type) {
        super(type);
    }

    /** Stores a datum that this variable's type has {@link ValueType#accept accepted}. */
    public abstract void write(Agent agent, Datum accepted);

    /** Stores the value of an expression of this type. Returns false, and stores nothing, if it is missing. */
    public boolean assign(Agent agent, Expression source) {
        Datum accepted = type().accept(source.value(agent));
        if (accepted != null) {
            write(agent, accepted);
        }
        return accepted != null;
    }
}
