package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.space.Point;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Row;
import dev.throng.engine.state.Slot;
import dev.throng.engine.value.Datum;
import java.util.List;

/** A variable that lies in the row as its own type. */
public final class SlotVariable extends Variable {
    private final int slot;

    /** A view of a slot that exists already. */
    public SlotVariable(ValueType type, int slot) {
        super(type);
        this.slot = slot;
    }

    public static SlotVariable reserve(Layout layout, String key, ValueType type) {
        return new SlotVariable(
                type,
                switch (type) {
                    case BOOL -> layout.reserve(key, Slot.Content.BYTE);
                    case NUMBER -> layout.reserve(key, Slot.Content.DOUBLE);
                    case AGENT -> layout.reserve(key, Slot.Content.AGENT);
                    case VECTOR -> Slots.reserveVector(layout, key);
                    case STRING, LIST, ANY -> layout.reserve(key, Slot.Content.OBJECT);
                });
    }

    @Override
    public boolean isTrue(Agent agent) {
        return agent.getFlag(slot);
    }

    @Override
    public double number(Agent agent) {
        return agent.getDouble(slot);
    }

    @Override
    public long agent(Agent agent) {
        long other = agent.population().current(agent.getLong(slot));
        agent.sleep().watchLife(other);
        return other;
    }

    @Override
    public boolean point(Agent agent, Point out) {
        if (type() == ValueType.AGENT) {
            return super.point(agent, out);
        }
        return agent.getVector(slot, out);
    }

    @Override
    public Datum value(Agent agent) {
        if (type() != ValueType.STRING && type() != ValueType.LIST && type() != ValueType.ANY) {
            return super.value(agent);
        }
        Datum datum = agent.getObject(slot) instanceof Datum stored ? stored : type().initial();
        return datum instanceof Datum.AgentId && Conversions.agentOf(datum, agent) == Refs.NONE ? Datum.NULL : datum;
    }

    @Override
    public void write(Agent agent, Datum accepted) {
        switch (type()) {
            case BOOL -> agent.setFlag(slot, ((Datum.Bool) accepted).value());
            case NUMBER -> agent.setDouble(slot, ((Datum.Num) accepted).value());
            case AGENT -> agent.setLong(slot, Conversions.agentOf(accepted, agent));
            case VECTOR -> storePoint(agent, Conversions.pointOf(accepted, agent, agent.point()));
            case STRING, LIST, ANY -> agent.setObject(slot, accepted);
        }
    }

    @Override
    public boolean assign(Agent agent, Expression source) {
        switch (type()) {
            case NUMBER -> {
                return storeNumber(source.number(agent), slot, agent);
            }
            case AGENT -> agent.setLong(slot, source.agent(agent));
            case VECTOR -> {
                boolean present = source.point(agent, agent.point());
                if (!present && !clearsVector(source)) {
                    return false;
                }
                storePoint(agent, present);
            }
            default -> {
                return super.assign(agent, source);
            }
        }
        return true;
    }

    @Override
    public Expression assignment(Expression source) {
        if (type() != ValueType.NUMBER) {
            return super.assignment(source);
        }
        Term value = source.term();
        return Term.of(
                        ValueType.BOOL,
                        List.of(value),
                        Reading.IS_TRUE,
                        code -> value.emit(code, Reading.NUMBER)
                                .pushNumber(slot)
                                .pushArgument()
                                .call(SlotVariable.class, "storeNumber"))
                .toExpression();
    }

    /** Returns false, and stores nothing, if the number is missing. It is public for generated code. */
    public static boolean storeNumber(double number, int slot, Row row) {
        if (Double.isNaN(number)) {
            return false;
        }
        row.setDouble(slot, Conversions.finite(number));
        return true;
    }

    /** Makes the slot of a number or a bool a constant of the code. */
    @Override
    void emit(MethodBuilder code, Reading reading) {
        switch (reading) {
            case NUMBER -> code.pushArgument().pushNumber(slot).call(Row.class, "getDouble");
            case IS_TRUE, IS_FALSE ->
                Reading.IS_TRUE.convert(code.pushArgument().pushNumber(slot).call(Row.class, "getFlag"), reading);
            default -> super.emit(code, reading);
        }
    }

    private void storePoint(Agent agent, boolean present) {
        Point point = agent.point();
        if (present) {
            agent.setVector(slot, Conversions.finite(point.x), Conversions.finite(point.y), Conversions.finiteZ(point));
        } else {
            agent.clearVector(slot);
        }
    }
}
