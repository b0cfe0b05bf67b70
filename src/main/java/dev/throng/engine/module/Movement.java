package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Route;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class Movement implements AgentModule {
    private static final Property<Formula> SPEED = Common.speed("3");
    private static final Property<Formula> STOP_RADIUS =
            Common.distance("stop_radius", "1", "It eases to rest this near its goal.");

    static final ModuleType TYPE = new ModuleType(
            "movement",
            ModuleType.Step.AFTER_TREE,
            "Walks round walls to `ai_move_target`, and away from a target in sight during a retreat. With no state machine it walks to `ai_target_pos`. It yields to a mover node.",
            List.of(SPEED, STOP_RADIUS, Common.VEL_LERP),
            Movement::new);

    private final @Nullable StateSlots slots;
    private final Amount speed;
    private final Amount stopRadius;
    private final Easing easing;
    private final Route route;

    private Movement(Blueprint blueprint) {
        slots = StateSlots.ifPresent(blueprint);
        speed = blueprint.amount(SPEED);
        stopRadius = blueprint.amount(STOP_RADIUS);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        route = blueprint.context().route();
    }

    @Override
    public void tick(Agent agent) {
        if (agent.isDead() || agent.steering().isClaimed()) {
            return;
        }
        Point goal = agent.point();
        if (slots == null ? Senses.targetPosition(agent, goal) : slots.moveTarget(agent, goal)) {
            approach(agent, goal.x, goal.y);
        } else if (slots != null && slots.state(agent) == State.RETREAT && Senses.targetPosition(agent, goal)) {
            agent.steering().runFrom(goal.x, goal.y, speed.of(agent), easing.of(agent));
        }
    }

    private void approach(Agent agent, double x, double y) {
        if (agent.distanceTo(x, y) <= stopRadius.of(agent) && agent.hasClearLineTo(x, y)) {
            agent.steering().easeToRest(easing.of(agent));
        } else {
            route.follow(agent, x, y, agent.type().radius(), speed.of(agent), easing.of(agent));
        }
    }
}
