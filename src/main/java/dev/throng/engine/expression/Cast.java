package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** Reads a value whose type is known only when it runs as the type that is needed, or fails with an error. */
final class Cast extends Expression {
    private final Expression source;

    Cast(ValueType type, Expression source) {
        super(type);
        this.source = source;
    }

    @Override
    public Datum value(Agent agent) {
        Datum datum = source.value(agent);
        if (type() == ValueType.VECTOR && datum instanceof Datum.AgentId) {
            Point point = agent.point();
            return pointOf(datum, agent, point) ? Datum.Vector.of(point.x, point.y, point.z) : Datum.NULL;
        }
        Datum accepted = datum instanceof Datum.Nothing ? datum : type().accept(datum);
        if (accepted == null) {
            throw new EvaluationException(type().mismatch(datum));
        }
        return accepted;
    }

    @Override
    public boolean isTrue(Agent agent) {
        return value(agent).equals(Datum.TRUE);
    }

    @Override
    public boolean isFalse(Agent agent) {
        return value(agent).equals(Datum.FALSE);
    }

    @Override
    public double number(Agent agent) {
        return value(agent) instanceof Datum.Num number ? number.value() : Double.NaN;
    }

    @Override
    public long agent(Agent agent) {
        return agentOf(value(agent), agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        return pointOf(value(agent), agent, out);
    }

    static long agentOf(Datum datum, Agent agent) {
        if (!(datum instanceof Datum.AgentId other)) {
            return Refs.NONE;
        }
        // The id may be of one that has yet to spawn.
        agent.sleep().forgo();
        return agent.population().roster().find(other.id());
    }

    static boolean pointOf(Datum datum, Agent agent, Point out) {
        if (datum instanceof Datum.Vector vector) {
            out.set(vector.x(), vector.y(), agent.hasFloors() ? vector.zOr(Point.NO_Z) : Point.NO_Z);
            return true;
        }
        long other = agentOf(datum, agent);
        if (other != Refs.NONE) {
            agent.population().locate(other, out);
        }
        return other != Refs.NONE;
    }
}
