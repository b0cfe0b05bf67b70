package dev.throng.engine.combat.effect;

import static dev.throng.engine.command.CommandFields.AGENT;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Shape;
import org.jspecify.annotations.Nullable;

/** With no {@code effect}, all end. */
public record RemoveEffectCommand(long agent, @Nullable String effect) implements Command {
    static final Op OP = Op.of(
            "remove_effect",
            RemoveEffectCommand.class,
            Shape.of(AGENT, EffectProperties.ENDED),
            fields -> new RemoveEffectCommand(fields.get(AGENT), fields.find(EffectProperties.ENDED)));

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.system(StatusEffects.class).remove(ref, effect);
            return Outcome.DONE;
        });
    }
}
