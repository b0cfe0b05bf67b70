package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.moving.Reachability;
import dev.throng.engine.space.Point;

/** Whether the agent has a way to a point. With the point missing it is missing, so null is not out of reach either. */
final class Reachable extends OptionalBool {
    private final Expression goal;

    Reachable(Expression goal) {
        this.goal = goal;
    }

    @Override
    boolean is(Agent agent, boolean reachable) {
        Point point = agent.point();
        return goal.place(agent, point) && Reachability.canReach(agent, point.x, point.y, point.z) == reachable;
    }
}
