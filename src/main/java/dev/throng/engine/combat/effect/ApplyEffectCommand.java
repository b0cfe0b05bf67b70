package dev.throng.engine.combat.effect;

import static dev.throng.engine.command.CommandFields.AGENT;
import static dev.throng.engine.command.CommandFields.SOURCE;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public record ApplyEffectCommand(
        long agent, StatusEffect effect, @Nullable Long source) implements Command {
    private static final EffectProperties<Double> EFFECT = new EffectProperties<>(Types::number);

    static final Op OP = Op.of(
            "apply_effect",
            ApplyEffectCommand.class,
            new Shape(EFFECT.all()).with(SOURCE).with(AGENT),
            ApplyEffectCommand::of);

    private static ApplyEffectCommand of(Fields fields) {
        StatusEffect effect = new StatusEffect(
                fields.get(EffectProperties.NAME),
                fields.find(EFFECT.duration),
                fields.get(EFFECT.damagePerSecond),
                fields.get(EFFECT.healPerSecond),
                fields.get(EFFECT.speedScale),
                fields.get(EFFECT.damageTakenScale),
                fields.get(EffectProperties.STUN),
                fields.get(EffectProperties.MAX_STACKS));
        return new ApplyEffectCommand(fields.get(AGENT), effect, fields.find(SOURCE));
    }

    @Override
    public long cost(Costs costs) {
        return costs.entries(1);
    }

    @Override
    public Outcome applyTo(Environment world) {
        StatusEffects effects = world.system(StatusEffects.class);
        return Outcome.withAgent(world, agent, ref -> {
            if (!effects.hasRoomFor(ref, effect.name())) {
                return Outcome.conflict(
                        "effect",
                        "agent " + agent + " has " + EffectTable.MOST_PER_AGENT
                                + " effects, which is the most that one can hold");
            }
            effects.apply(ref, effect, Objects.requireNonNullElse(source, 0L));
            return world.population().isAlive(ref)
                    ? Outcome.DONE
                    : Outcome.done(
                            List.of(new Fault("agent", 0, "agent " + agent + " is dead, so it takes no effect")));
        });
    }
}
