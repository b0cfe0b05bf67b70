package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;

/** Whether sight passes between two points. With either missing it is missing, so nobody counts as hidden from null. */
final class SightLine extends OptionalBool {
    private final Expression from;
    private final Expression to;

    SightLine(Expression from, Expression to) {
        this.from = from;
        this.to = to;
    }

    @Override
    boolean is(Agent agent, boolean clear) {
        Point point = agent.point();
        if (!from.place(agent, point)) {
            return false;
        }
        double x = point.x;
        double y = point.y;
        double z = point.z;
        return to.place(agent, point) && agent.wouldSee(x, y, z, point.x, point.y, point.z) == clear;
    }
}
