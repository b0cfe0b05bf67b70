package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Timer;
import java.util.List;

final class HitFlash implements AgentModule, AgentModule.Shown {
    private static final Property<Formula> DURATION = Common.seconds("duration", "0.15", "How long the flash lasts.");
    private static final Property<Formula> STRENGTH =
            Property.of("strength", Formula.NOT_NEGATIVE, "1", "The value of `flash` meanwhile.");

    static final ModuleType TYPE = new ModuleType(
            "hit_flash",
            ModuleType.Step.AFTER_MOVING,
            "Sets the agent's `flash` field for a moment after damage. A game adds it to red and takes it from green and blue.",
            List.of(DURATION, STRENGTH),
            HitFlash::new);

    private final Amount duration;
    private final Amount strength;
    private final Timer timer;
    private final int shown;

    private HitFlash(Blueprint blueprint) {
        duration = blueprint.amount(DURATION);
        strength = blueprint.amount(STRENGTH);
        timer = new Timer(blueprint, "deadline");
        shown = blueprint.reserve("strength", Slot.Content.DOUBLE);
    }

    @Override
    public void show(Agent agent, Appearance out) {
        out.flash = timer.isOver(agent) ? 0 : agent.getDouble(shown);
    }

    @Override
    public void tick(Agent agent) {
        if (agent.getFlag(Slots.JUST_DAMAGED)) {
            agent.setDouble(shown, strength.of(agent));
            timer.start(agent, duration.of(agent));
        }
    }
}
