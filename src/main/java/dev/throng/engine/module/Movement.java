package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Footing;
import dev.throng.engine.moving.Journey;
import dev.throng.engine.moving.Steering;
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
    private final Journey journey;

    private Movement(Blueprint blueprint) {
        slots = StateSlots.ifPresent(blueprint);
        speed = blueprint.amount(SPEED);
        stopRadius = blueprint.amount(STOP_RADIUS);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        journey = new Journey(blueprint.context().route(), Journey.Fallback.NONE, Journey.Braking.BY_MOVER);
    }

    @Override
    public void tick(Agent agent) {
        if (agent.isDead() || Steering.of(agent).isClaimed()) {
            return;
        }
        Point goal = agent.point();
        if (slots == null ? Senses.targetPosition(agent, goal) : slots.moveTarget(agent, goal)) {
            approach(agent, goal);
        } else if (slots != null && slots.state(agent) == State.RETREAT && Senses.targetPosition(agent, goal)) {
            Steering.of(agent).runFrom(goal.x, goal.y, speed.of(agent), easing.of(agent));
        }
    }

    private void approach(Agent agent, Point goal) {
        long other = agent.getFlag(Slots.CAN_SEE) ? agent.population().current(agent.getLong(Slots.TARGET)) : Refs.NONE;
        // It goes to where the target was seen, so its order must not follow the target in a sleep.
        agent.sleep().watch(other);
        Footing.ground(agent, goal, other);
        double x = goal.x;
        double y = goal.y;
        double z = goal.zOr(0);
        double radius = stopRadius.of(agent);
        if (agent.distanceTo(x, y, z) <= radius && agent.hasOpenLineTo(x, y, z)) {
            Steering.of(agent).easeToRest(easing.of(agent));
            Journey.arrive(agent, x, y, z, other);
        } else {
            journey.head(agent, x, y, z, other, radius, 0, speed.of(agent), easing.of(agent));
        }
    }
}
