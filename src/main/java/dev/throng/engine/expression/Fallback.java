package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** {@code preferred ?: fallback}. It evaluates each side at most once, however deeply it is nested. A bool is read through a {@link Cast}. */
final class Fallback extends Expression {
    private final Expression preferred;
    private final Expression fallback;

    Fallback(ValueType type, Expression preferred, Expression fallback) {
        super(type);
        this.preferred = preferred;
        this.fallback = fallback;
    }

    @Override
    public double number(Agent agent) {
        double number = preferred.number(agent);
        return Double.isNaN(number) ? fallback.number(agent) : number;
    }

    @Override
    public long agent(Agent agent) {
        long other = preferred.agent(agent);
        return other == Refs.NONE ? fallback.agent(agent) : other;
    }

    @Override
    public boolean point(Agent agent, Point out) {
        return preferred.point(agent, out) || fallback.point(agent, out);
    }

    @Override
    public Datum value(Agent agent) {
        if (type() == ValueType.VECTOR) {
            return super.value(agent);
        }
        Datum value = preferred.value(agent);
        return value instanceof Datum.Nothing ? fallback.value(agent) : value;
    }
}
