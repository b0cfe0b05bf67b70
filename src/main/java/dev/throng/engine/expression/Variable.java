package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.value.Datum;

/** A named value that nodes and commands can write. */
public abstract class Variable extends Expression {
    Variable(ValueType type) {
        super(type);
    }

    /** Stores a datum that this variable's type has {@link ValueType#accept accepted}. */
    public abstract void write(Agent agent, Datum accepted);

    /** Stores a datum of any type, or throws if it does not fit. */
    public final void writeChecked(Agent agent, Datum datum) {
        Datum accepted = type().accept(datum);
        if (accepted == null) {
            throw new EvaluationException(type().mismatch(datum));
        }
        write(agent, accepted);
    }

    /** Stores the value of an expression of this type. Returns false, and stores nothing, if it is missing. */
    public boolean assign(Agent agent, Expression source) {
        Datum accepted = type().accept(source.value(agent));
        if (accepted != null) {
            write(agent, accepted);
        }
        return accepted != null;
    }

    /** {@link #assign} as an expression, which is true if it has stored a value. */
    public Expression assignment(Expression source) {
        return Computed.bool(agent -> assign(agent, source));
    }

    /** Only a null that is written out, or copied from a variable, clears a vector. */
    static boolean clearsVector(Expression source) {
        return source.constant() != null || (source instanceof Variable && source.type() == ValueType.VECTOR);
    }
}
