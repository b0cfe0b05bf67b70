package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.space.Point;
import org.jspecify.annotations.Nullable;

/** The agent or point that a task is about. */
final class Target {
    private final Expression expression;

    Target(Expression expression) {
        this.expression = expression;
    }

    /** Where it is, in the cursor's scratch point; null if there is no target. */
    @Nullable
    Point locate(Agent agent) {
        return expression.place(agent, agent.point()) ? agent.point() : null;
    }

    /** The room it takes. A point is taken to have an agent of the walker's own size on it. */
    double radius(Agent agent) {
        // Only a push from the crowd depends on this, so a lone agent need not look.
        long other = expression.type() == ValueType.AGENT && agent.others().isCrowded(agent.ref())
                ? expression.agent(agent)
                : Refs.NONE;
        return (other == Refs.NONE ? agent.type() : agent.others().type(other)).radius();
    }
}
