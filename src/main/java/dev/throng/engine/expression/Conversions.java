package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;

/** Turns boxed values into plain ones, and back. It is public for generated code. */
public final class Conversions {
    private Conversions() {}

    /** A value whose type is known only when it runs, as the type that is needed. Throws if it cannot be that. */
    public static Datum cast(Datum datum, ValueType type, Agent agent) {
        if (type == ValueType.VECTOR && datum instanceof Datum.AgentId) {
            Point point = agent.point();
            return pointOf(datum, agent, point) ? Datum.Vector.of(point.x, point.y, point.z) : Datum.NULL;
        }
        Datum accepted = datum instanceof Datum.Nothing ? datum : type.accept(datum);
        if (accepted == null) {
            throw new EvaluationException(type.mismatch(datum));
        }
        return accepted instanceof Datum.Bool bool ? Datum.of(bool.value()) : accepted;
    }

    /** Compares by identity, which the JIT folds into the comparison before it. {@link #cast} lets no third bool in. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isTrue(Datum bool) {
        return bool == Datum.TRUE;
    }

    @SuppressWarnings("ReferenceEquality")
    public static boolean isFalse(Datum bool) {
        return bool == Datum.FALSE;
    }

    public static double numberOf(Datum datum) {
        return datum instanceof Datum.Num number ? number.value() : Double.NaN;
    }

    public static long agentOf(Datum datum, Agent agent) {
        if (!(datum instanceof Datum.AgentId other)) {
            return Refs.NONE;
        }
        // The id may be of one that has yet to spawn.
        agent.sleep().forgo();
        return agent.population().roster().find(other.id());
    }

    public static boolean pointOf(Datum datum, Agent agent, Point out) {
        if (datum instanceof Datum.Vector vector) {
            out.set(vector.x(), vector.y(), agent.hasFloors() ? vector.zOr(Point.NO_Z) : Point.NO_Z);
            return true;
        }
        return positionOf(agentOf(datum, agent), agent, out);
    }

    public static boolean positionOf(long other, Agent agent, Point out) {
        if (other != Refs.NONE) {
            agent.sleep().watch(other);
            agent.population().locate(other, out);
        }
        return other != Refs.NONE;
    }

    public static Datum boxNumber(double number) {
        return Double.isNaN(number) ? Datum.NULL : new Datum.Num(finite(number));
    }

    public static Datum boxAgent(long other) {
        return other == Refs.NONE ? Datum.NULL : new Datum.AgentId(Refs.id(other));
    }

    public static Datum boxPoint(boolean isPresent, Point point) {
        return isPresent ? Datum.Vector.of(finite(point.x), finite(point.y), finiteZ(point)) : Datum.NULL;
    }

    public static boolean isMissingNumber(double number) {
        return Double.isNaN(number);
    }

    public static boolean isMissingAgent(long other) {
        return other == Refs.NONE;
    }

    public static boolean isMissingValue(Datum datum) {
        return datum instanceof Datum.Nothing;
    }

    static double finiteZ(Point point) {
        return Double.isNaN(point.z) ? Point.NO_Z : finite(point.z);
    }

    /** Guards the state: passes a finite number on, with negative zero made zero. */
    static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new EvaluationException("a number grew too large");
        }
        return number + 0.0;
    }
}
