package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** A variable of type {@code any}, seen through a mapping that declares a type. Each use checks the value. */
final class CheckedVariable extends Variable {
    private final Variable outer;
    private final Expression checked;

    CheckedVariable(ValueType type, Variable outer) {
        super(type);
        this.outer = outer;
        checked = Term.of(outer).cast(type).toExpression();
    }

    @Override
    public Datum value(Agent agent) {
        return type() == ValueType.AGENT ? super.value(agent) : checked.value(agent);
    }

    @Override
    public boolean isTrue(Agent agent) {
        return checked.isTrue(agent);
    }

    @Override
    public boolean isFalse(Agent agent) {
        return checked.isFalse(agent);
    }

    @Override
    public double number(Agent agent) {
        return checked.number(agent);
    }

    @Override
    public long agent(Agent agent) {
        return checked.agent(agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        return checked.point(agent, out);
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
}
