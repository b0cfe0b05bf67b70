package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Footing;
import dev.throng.engine.moving.Journey;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Point;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Patrol extends Mover implements Node.OnExit, Node.LetsSleep {
    private static final Property<Formula> WAYPOINTS = Property.required(
            "waypoints",
            Formula.LIST,
            "A list of vectors, agents or expressions, or a list variable. Null ones are skipped.");
    private static final Property<Formula> SPEED = Common.speed("2");
    private static final Property<Formula> ARRIVE_RADIUS =
            Common.distance("arrive_radius", "1", "How near counts as at a waypoint.");
    private static final Property<Boolean> LOOP =
            Common.flag("loop", true, "Go on from the last waypoint to the first.");

    public static final NodeType TYPE = NodeType.of(
                    "patrol",
                    Group.MOVING,
                    Patrol::new,
                    "Walks from waypoint to waypoint round walls and allies, slowing at each, and resumes where it was after an abort. Without `loop` it succeeds at the last. Fails, and moves on, if there is no way to one or it is held up.")
            .withMain(WAYPOINTS)
            .with(SPEED, ARRIVE_RADIUS, LOOP, GiveUp.AFTER, Common.VEL_LERP);

    private final Waypoints waypoints;
    private final Amount speed;
    private final Amount arriveRadius;
    private final boolean loop;
    private final Easing easing;
    private final Journey journey;
    private final GiveUp giveUp;
    private final int next;

    private Patrol(Blueprint blueprint) {
        super(blueprint);
        waypoints = new Waypoints(blueprint, WAYPOINTS);
        speed = blueprint.amount(SPEED);
        arriveRadius = blueprint.amount(ARRIVE_RADIUS);
        loop = blueprint.get(LOOP);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        journey = new Journey(blueprint.context().route(), Journey.Fallback.NONE, Journey.Braking.BY_BODY);
        giveUp = new GiveUp(blueprint);
        next = blueprint.reserve("next", Slot.Content.INT);
    }

    @Override
    protected Status steer(Agent agent) {
        int count = waypoints.count(agent);
        double radius = arriveRadius.of(agent) + 1e-9;
        boolean anyPlace = false;
        for (int tried = 0; tried < count; tried++) {
            int index = loop ? agent.getInt(next) % count : agent.getInt(next);
            if (tried > 0 || index >= count) {
                agent.sleep().forgo();
            }
            if (index >= count) {
                return Status.SUCCESS;
            }
            Point goal = agent.point();
            if (waypoints.locate(agent, index, goal)) {
                anyPlace = true;
                Footing.ground(agent, goal, Refs.NONE);
                Journey.Leg leg = approach(agent, goal.x, goal.y, goal.z, radius);
                if (leg == Journey.Leg.NO_WAY || (leg == Journey.Leg.UNDER_WAY && giveUp.isDue(agent))) {
                    agent.setInt(next, (index + 1) % count);
                    Steering.of(agent).tryAfresh();
                    return Status.FAILURE;
                } else if (leg == Journey.Leg.UNDER_WAY) {
                    return Status.RUNNING;
                }
                Steering.of(agent).tryAfresh();
            }
            agent.setInt(next, index + 1);
        }
        agent.sleep().forgo();
        return loop && anyPlace ? Status.RUNNING : Status.of(anyPlace);
    }

    @Override
    public void exit(Agent agent, boolean aborted) {
        if (status(agent) == Status.SUCCESS) {
            agent.setInt(next, 0);
        }
    }

    @Override
    public boolean canSucceed() {
        return !loop;
    }

    private Journey.Leg approach(Agent agent, double x, double y, double z, double radius) {
        if (agent.distanceTo(x, y, z) <= radius && agent.hasOpenLineTo(x, y, z)) {
            return Journey.Leg.AS_NEAR_AS_POSSIBLE;
        }
        double braking = Math.max(3 * radius, radius + 1.5);
        return journey.head(agent, x, y, z, Refs.NONE, radius, braking, speed.of(agent), easing.of(agent));
    }
}
