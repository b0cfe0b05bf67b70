package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import java.util.List;

final class Rotation implements AgentModule {
    private static final Property<Formula> ROTATION_SPEED = Property.of(
            "rotation_speed",
            Formula.NOT_NEGATIVE,
            "8",
            "Times the tick's length, the share of the turn that it makes in a tick.");
    private static final Property<Boolean> SMOOTH = Common.flag("smooth", true, "Turn gradually; otherwise at once.");

    static final ModuleType TYPE = new ModuleType(
            "rotation",
            ModuleType.Step.AFTER_TREE,
            "Turns toward `ai_target_pos` while the target is in sight. It yields to a `face` node.",
            List.of(ROTATION_SPEED, SMOOTH),
            Rotation::new);

    private final Amount speed;
    private final boolean smooth;

    private Rotation(Blueprint blueprint) {
        speed = blueprint.amount(ROTATION_SPEED);
        smooth = blueprint.get(SMOOTH);
    }

    @Override
    public void tick(Agent agent) {
        Point target = agent.point();
        if (agent.getFlag(Slots.FACED) || !Senses.targetPosition(agent, target)) {
            return;
        }
        agent.sleep().watch(agent.ref());
        double dx = target.x - agent.x();
        double dy = target.y - agent.y();
        if (dx != 0 || dy != 0) {
            double share = smooth ? speed.of(agent) * agent.clock().step() : 1;
            Steering.of(agent).turnTo(Angles.ease(agent.facing(), Angles.of(dx, dy), share));
        }
    }
}
