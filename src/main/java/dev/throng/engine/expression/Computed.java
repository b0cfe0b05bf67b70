package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Makes expressions from lambdas, for functions and built-in variables. */
public final class Computed {
    /** Sets {@code out} and returns true, or returns false for a missing vector. */
    public interface PointSource {
        boolean point(Agent agent, Point out);
    }

    /** Whether a test has a result, and that result is {@code wanted}. */
    interface OptionalTest {
        boolean is(Agent agent, boolean wanted);
    }

    private Computed() {}

    public static Expression bool(Predicate<Agent> source) {
        return new Expression(ValueType.BOOL) {
            @Override
            public boolean isTrue(Agent agent) {
                return source.test(agent);
            }

            @Override
            public Datum value(Agent agent) {
                return Datum.of(source.test(agent));
            }
        };
    }

    /** A test that is neither true nor false when an argument is missing, so that {@code not} makes no success of that. */
    static Expression optionalBool(OptionalTest test) {
        return new Expression(ValueType.BOOL) {
            @Override
            public boolean isTrue(Agent agent) {
                return test.is(agent, true);
            }

            @Override
            public boolean isFalse(Agent agent) {
                return test.is(agent, false);
            }
        };
    }

    public static Expression number(ToDoubleFunction<Agent> source) {
        return new Expression(ValueType.NUMBER) {
            @Override
            public double number(Agent agent) {
                return source.applyAsDouble(agent);
            }
        };
    }

    public static Expression vector(PointSource source) {
        return new Expression(ValueType.VECTOR) {
            @Override
            public boolean point(Agent agent, Point out) {
                return source.point(agent, out);
            }
        };
    }

    public static Expression agent(ToLongFunction<Agent> source) {
        return new Expression(ValueType.AGENT) {
            @Override
            public long agent(Agent agent) {
                return source.applyAsLong(agent);
            }
        };
    }

    /** A string, a list or a value of any type. */
    public static Expression boxed(ValueType type, Function<Agent, Datum> source) {
        return new Expression(type) {
            @Override
            public Datum value(Agent agent) {
                return source.apply(agent);
            }
        };
    }
}
