package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** A variable of type {@code any}, seen through a mapping that declares a type. Each use checks the value. */
final class CheckedVariable extends Variable {
    private final Variable outer;

    CheckedVariable(ValueType type, Variable outer) {
        super(type);
        this.outer = outer;
    }

    @Override
    public Datum value(Agent agent) {
        return type() == ValueType.AGENT ? super.value(agent) : checked(agent);
    }

    @Override
    public boolean isTrue(Agent agent) {
        return Conversions.isTrue(checked(agent));
    }

    @Override
    public boolean isFalse(Agent agent) {
        return Conversions.isFalse(checked(agent));
    }

    @Override
    public double number(Agent agent) {
        return Conversions.numberOf(checked(agent));
    }

    @Override
    public long agent(Agent agent) {
        return Conversions.agentOf(checked(agent), agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        return Conversions.pointOf(checked(agent), agent, out);
    }

    @Override
    public void write(Agent agent, Datum accepted) {
        outer.write(agent, accepted);
    }

    @Override
    public boolean assign(Agent agent, Expression source) {
        if (type() != ValueType.VECTOR) {
            return super.assign(agent, source);
        }
        Point point = agent.point();
        boolean present = source.point(agent, point);
        if (!present && !clearsVector(source)) {
            return false;
        }
        write(agent, Conversions.boxPoint(present, point));
        return true;
    }

    private Datum checked(Agent agent) {
        return Conversions.cast(outer.value(agent), type(), agent);
    }
}
