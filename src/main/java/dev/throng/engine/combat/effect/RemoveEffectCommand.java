package dev.throng.engine.combat.effect;

import static dev.throng.engine.command.CommandFields.AGENT;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Shape;
import org.jspecify.annotations.Nullable;

/** With no {@code effect}, all end. */
public record RemoveEffectCommand(long agent, @Nullable String effect) implements Command {
    static final Op OP = Op.of(
            "remove_effect",
            RemoveEffectCommand.class,
            Shape.of(AGENT, EffectProperties.ENDED),
            RemoveEffectCommand::of);

    private static RemoveEffectCommand of(Fields fields) {
        return new RemoveEffectCommand(fields.get(AGENT), fields.find(EffectProperties.ENDED));
    }

    @Override
    public long cost(Costs costs) {
        return 0;
    }

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.system(StatusEffects.class).remove(ref, effect);
            return Outcome.DONE;
        });
    }
}
