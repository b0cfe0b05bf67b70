package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Route;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.Guard;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class MoveTo extends Mover {
    private static final Property<Formula> TARGET = Common.target("Where to go.");
    private static final Property<Formula> SPEED = Common.speed("3");
    private static final Property<Formula> ARRIVE_DIST =
            Common.distance("arrive_dist", "1", "How near counts as there.");

    public static final NodeType TYPE = NodeType.of(
                    "move_to",
                    Group.MOVING,
                    blueprint -> new MoveTo(blueprint, blueprint.expression(TARGET)),
                    "Walks to a target, round walls. Stops and succeeds within `arrive_dist` with no wall between. Fails if there is no target or no way.")
            .withMain(TARGET)
            .with(SPEED, ARRIVE_DIST, Common.VEL_LERP);

    /** Lets an agent that has landed on its target count as there, whatever the rounding. */
    private static final double NOISE = 1e-9;

    private final Target target;
    private final Amount speed;
    private final Amount arriveDistance;
    private final Easing easing;
    private final Route route;

    private MoveTo(Blueprint blueprint, Expression goal) {
        super(blueprint, Guard.ofTarget(goal));
        target = new Target(goal);
        speed = blueprint.amount(SPEED);
        arriveDistance = blueprint.amount(ARRIVE_DIST);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        route = blueprint.context().route();
    }

    @Override
    protected Status steer(Agent agent) {
        Point goal = target.locate(agent);
        if (goal == null) {
            return Status.FAILURE;
        }
        double x = goal.x;
        double y = goal.y;
        boolean near = agent.distanceTo(x, y) <= arriveDistance.of(agent) + NOISE;
        if (near && agent.hasClearLineTo(x, y)) {
            return stop(agent, true);
        }
        Route.Progress progress = route.follow(agent, x, y, target.radius(agent), speed.of(agent), easing.of(agent));
        return progress == Route.Progress.UNDER_WAY
                ? Status.RUNNING
                : stop(agent, near && progress != Route.Progress.NO_WAY);
    }

    private static Status stop(Agent agent, boolean arrived) {
        if (arrived) {
            agent.steering().halt();
        }
        return Status.of(arrived);
    }
}
