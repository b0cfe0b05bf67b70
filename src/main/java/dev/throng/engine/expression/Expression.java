package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.bytecode.CodeTally;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/**
 * A literal, a variable or a compiled formula. Each type has its own accessor, so evaluation allocates nothing.
 *
 * <p>A value is missing when it needs an agent or a vector that is null. A missing number is NaN, which is never
 * stored. A missing bool is neither true nor false, so {@code not} does not turn it into a success.
 */
public abstract class Expression {
    private final ValueType type;

    protected Expression(ValueType type) {
        this.type = type;
    }

    public final ValueType type() {
        return type;
    }

    public boolean isTrue(Agent agent) {
        throw notA(ValueType.BOOL);
    }

    public boolean isFalse(Agent agent) {
        return !isTrue(agent);
    }

    public double number(Agent agent) {
        throw notA(ValueType.NUMBER);
    }

    /** A reference to an agent that exists, or {@link Refs#NONE}. */
    public long agent(Agent agent) {
        throw notA(ValueType.AGENT);
    }

    /** Sets {@code out} to a vector, or to an agent's position; its z may be {@link Point#NO_Z}. Returns false if there is none. */
    public boolean point(Agent agent, Point out) {
        return Conversions.positionOf(agent(agent), agent, out);
    }

    /** As {@link #point}, but kept within the world's edge, for a place to go to or look at. */
    public final boolean place(Agent agent, Point out) {
        return point(agent, out) && asPlace(agent, out);
    }

    /** Makes a place of a vector. One that has no z is at the agent's own height. */
    public static boolean asPlace(Agent agent, Point vector) {
        vector.set(
                Environment.confine(vector.x),
                Environment.confine(vector.y),
                agent.hasFloors() ? Environment.confine(Vectors.heightOf(vector.z, agent)) : 0);
        return !Double.isNaN(vector.x + vector.y);
    }

    /**
     * The value of any type, boxed; {@link Datum#NULL} if it is missing. Strings, lists and bools that can be missing
     * override this.
     */
    public Datum value(Agent agent) {
        return switch (type) {
            case BOOL -> Datum.of(isTrue(agent));
            case NUMBER -> Conversions.boxNumber(number(agent));
            case VECTOR -> Conversions.boxPoint(point(agent, agent.point()), agent.point());
            default -> Conversions.boxAgent(agent(agent));
        };
    }

    /** The value, for a node that cannot do without it. Only agents and vectors may be null. */
    public final Datum neededValue(Agent agent) {
        Datum value = value(agent);
        if (value instanceof Datum.Nothing && type.accept(value) == null) {
            throw EvaluationException.missingValue();
        }
        return value;
    }

    /** Its value if it is the same for every agent and tick, else null. */
    public @Nullable Datum constant() {
        return null;
    }

    /** Makes its accessors usable, if they need generated code. */
    public void generate(CodeTally tally) {}

    /** How many terms {@link #inlineIsTrue} writes. */
    public final int inlineSize() {
        return term().size();
    }

    /** Writes {@link #isTrue} into a generated method whose argument is the agent. */
    public final void inlineIsTrue(MethodBuilder code) {
        term().emit(code, Reading.IS_TRUE);
    }

    /** Its code, for use within other code. */
    Term term() {
        return Term.of(this);
    }

    /** Writes a call of one of its accessors. Each such call has a site of its own, so the JIT can inline it. */
    void emit(MethodBuilder code, Reading reading) {
        code.pushObject(this, Expression.class).pushArgument();
        if (reading == Reading.POINT) {
            Reading.pushPoint(code);
        }
        code.call(Expression.class, reading.accessor);
    }

    private IllegalStateException notA(ValueType wanted) {
        return new IllegalStateException(type.described() + " was read as " + wanted.described());
    }
}
