package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** A literal. */
public final class Constant extends Expression {
    private final Datum datum;
    private final double number;

    public Constant(ValueType type, Datum datum) {
        super(type);
        this.datum = datum;
        this.number = datum instanceof Datum.Num literal ? literal.value() : Double.NaN;
    }

    public static Constant of(Datum datum) {
        return new Constant(ValueType.of(datum), datum);
    }

    public static Constant of(double number) {
        return of(new Datum.Num(number));
    }

    @Override
    public boolean isTrue(Agent agent) {
        return datum instanceof Datum.Bool bool && bool.value();
    }

    @Override
    public boolean isFalse(Agent agent) {
        return datum instanceof Datum.Bool bool && !bool.value();
    }

    @Override
    public double number(Agent agent) {
        return number;
    }

    @Override
    public long agent(Agent agent) {
        return Conversions.agentOf(datum, agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        return Conversions.pointOf(datum, agent, out);
    }

    @Override
    public Datum value(Agent agent) {
        return datum;
    }

    @Override
    public Datum constant() {
        return datum;
    }

    @Override
    void emit(MethodBuilder code, Reading reading) {
        if (reading == Reading.NUMBER) {
            code.pushNumber(number);
        } else {
            super.emit(code, reading);
        }
    }
}
