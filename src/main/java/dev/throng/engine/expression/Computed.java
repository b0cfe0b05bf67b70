package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Makes expressions from lambdas, for built-in variables. */
public final class Computed {
    /** Sets {@code out} and returns true, or returns false for a missing vector. */
    public interface PointSource {
        boolean point(Agent agent, Point out);
    }

    private Computed() {}

    public static Expression bool(Predicate<Agent> source) {
        return new Expression(ValueType.BOOL) {
            @Override
            public boolean isTrue(Agent agent) {
                return source.test(agent);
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
}
