package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.moving.Footing;
import dev.throng.engine.space.Point;
import org.jspecify.annotations.Nullable;

/** The agent or point that a task is about. */
public final class Target {
    private final Expression expression;

    public Target(Expression expression) {
        this.expression = expression;
    }

    /** Where it is, in the cursor's scratch point; null if there is no target. */
    @Nullable
    public Point locate(Agent agent) {
        return expression.place(agent, agent.point()) ? agent.point() : null;
    }

    /** The agent, if it is one that exists; else {@link Refs#NONE}. */
    public long agent(Agent agent) {
        return expression.type() == ValueType.AGENT ? expression.agent(agent) : Refs.NONE;
    }

    /** As {@link #locate(Agent)}, given what {@link #agent} has just said, so that nothing is evaluated twice. */
    @Nullable
    public Point locate(Agent agent, long other) {
        if (other == Refs.NONE) {
            return expression.type() == ValueType.AGENT ? null : locate(agent);
        }
        agent.point()
                .set(
                        agent.population().x(other),
                        agent.population().y(other),
                        agent.population().z(other));
        return agent.point();
    }

    /** As {@link #locate(Agent, long)}, as a place to walk to. */
    @Nullable
    public Point goal(Agent agent, long other) {
        Point goal = locate(agent, other);
        if (goal != null) {
            Footing.ground(agent, goal, other);
        }
        return goal;
    }
}
