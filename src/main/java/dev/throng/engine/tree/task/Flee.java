package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Flee extends Mover {
    private static final Property<Formula> TARGET = Common.target("What to run from.");
    private static final Property<Formula> SPEED = Common.speed("4");
    private static final Property<Formula> SAFE_RADIUS = Common.distance("safe_radius", "8", "How far is far enough.");

    public static final NodeType TYPE = NodeType.of(
                    "flee",
                    Group.MOVING,
                    Flee::new,
                    "Runs straight away from a target, veering along walls, and succeeds at `safe_radius`. Fails if there is no target.")
            .withMain(TARGET)
            .with(SPEED, SAFE_RADIUS, Common.VEL_LERP);

    private final Target target;
    private final Amount speed;
    private final Amount safeRadius;
    private final Easing easing;

    private Flee(Blueprint blueprint) {
        super(blueprint);
        target = new Target(blueprint.expression(TARGET));
        speed = blueprint.amount(SPEED);
        safeRadius = blueprint.amount(SAFE_RADIUS);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
    }

    @Override
    protected Status steer(Agent agent) {
        Point threat = target.locate(agent);
        if (threat == null) {
            return Status.FAILURE;
        }
        double x = threat.x;
        double y = threat.y;
        if (agent.distanceTo(x, y) >= safeRadius.of(agent)) {
            return Status.SUCCESS;
        }
        agent.steering().runFrom(x, y, speed.of(agent), easing.of(agent));
        return Status.RUNNING;
    }
}
