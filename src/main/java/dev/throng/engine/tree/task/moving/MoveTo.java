package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Journey;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.task.Target;

public final class MoveTo extends Mover implements Node.LetsSleep {
    private static final Property<Formula> TARGET = Common.target("Where to go.");
    private static final Property<Formula> SPEED = Common.speed("3");
    private static final Property<Formula> ARRIVE_DIST =
            Common.distance("arrive_dist", "1", "How near counts as there.");
    private static final Property<Boolean> PARTIAL =
            Common.flag("partial", false, "With no way there, walk as near as it can before it fails.");

    public static final NodeType TYPE = NodeType.of(
                    "move_to",
                    Group.MOVING,
                    blueprint -> new MoveTo(blueprint, blueprint.expression(TARGET)),
                    "Walks to a target, round walls and allies. Stops and succeeds within `arrive_dist` with no wall between, or against allies that have stopped at the same point. Fails if there is no target or no way, or it is held up.")
            .withMain(TARGET)
            .with(SPEED, ARRIVE_DIST, PARTIAL, GiveUp.AFTER, Common.VEL_LERP);

    /** Lets an agent that has landed on its target count as there, whatever the rounding. */
    private static final double NOISE = 1e-9;

    private final Target target;
    private final Amount speed;
    private final Amount arriveDistance;
    private final Easing easing;
    private final Journey journey;
    private final GiveUp giveUp;

    private MoveTo(Blueprint blueprint, Expression goal) {
        super(blueprint);
        target = new Target(goal);
        speed = blueprint.amount(SPEED);
        arriveDistance = blueprint.amount(ARRIVE_DIST);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        journey = new Journey(
                blueprint.context().route(),
                blueprint.get(PARTIAL) ? Journey.Fallback.NEAREST : Journey.Fallback.WITHIN_REACH,
                Journey.Braking.BY_MOVER);
        giveUp = new GiveUp(blueprint);
    }

    @Override
    protected Status steer(Agent agent) {
        long other = target.agent(agent);
        Point goal = target.goal(agent, other);
        if (goal == null) {
            return Status.FAILURE;
        }
        double x = goal.x;
        double y = goal.y;
        double z = goal.z;
        double reach = arriveDistance.of(agent);
        boolean near = agent.distanceTo(x, y, z) <= reach + NOISE;
        if (!near || !agent.hasOpenLineTo(x, y, z)) {
            Journey.Leg leg = journey.head(agent, x, y, z, other, reach, 0, speed.of(agent), easing.of(agent));
            boolean isAtGlass = near && Journey.hasNoWay(agent) && agent.hasClearLineTo(x, y, z);
            if (leg == Journey.Leg.UNDER_WAY && !isAtGlass) {
                return giveUp.isDue(agent) ? Status.FAILURE : Status.RUNNING;
            }
            if (!isAtGlass && (leg != Journey.Leg.AS_NEAR_AS_POSSIBLE || !near)) {
                return Status.of(leg == Journey.Leg.JOINED);
            }
        }
        Steering.of(agent).halt();
        Journey.arrive(agent, x, y, z, other);
        return Status.SUCCESS;
    }
}
