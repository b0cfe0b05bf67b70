package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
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

public final class Seek extends Mover implements Node.LetsSleep {
    private static final Property<Formula> TARGET = Common.target("What to follow.");
    private static final Property<Formula> SPEED = Common.speed("3");
    private static final Property<Formula> STOP_RADIUS =
            Common.distance("stop_radius", "1", "The distance that it keeps.");

    public static final NodeType TYPE = NodeType.of(
                    "seek",
                    Group.MOVING,
                    Seek::new,
                    "Follows a target round walls and allies, slowing as it nears `stop_radius`. Never succeeds. Fails if there is no target or no way, or it is held up.")
            .withMain(TARGET)
            .with(SPEED, STOP_RADIUS, GiveUp.AFTER, Common.VEL_LERP);

    /** Slowing all the way to nothing would creep for ever. */
    private static final double SLOWEST_PACE = 0.015;

    private final Target target;
    private final Amount speed;
    private final Amount stopRadius;
    private final Easing easing;
    private final Journey journey;
    private final GiveUp giveUp;

    private Seek(Blueprint blueprint) {
        super(blueprint);
        target = new Target(blueprint.expression(TARGET));
        speed = blueprint.amount(SPEED);
        stopRadius = blueprint.amount(STOP_RADIUS);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        journey = new Journey(blueprint.context().route(), Journey.Fallback.NONE, Journey.Braking.BY_MOVER);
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
        double radius = stopRadius.of(agent);
        double braking = 2 * radius + 1;
        double share = Math.max(0, Math.min(1, (agent.distanceTo(x, y, z) - radius) / braking));
        double pace = share < 1 && agent.hasOpenLineTo(x, y, z) ? share : 1;
        if (pace < SLOWEST_PACE) {
            Steering.of(agent).easeToRest(easing.of(agent));
            Journey.arrive(agent, x, y, z, other);
            return Status.RUNNING;
        }
        if (share < 1) {
            agent.sleep().forgo();
        }
        Journey.Leg leg =
                journey.head(agent, x, y, z, other, radius, braking, speed.of(agent) * pace, easing.of(agent));
        return leg == Journey.Leg.NO_WAY || giveUp.isDue(agent) ? Status.FAILURE : Status.RUNNING;
    }

    @Override
    public boolean canSucceed() {
        return false;
    }
}
