package dev.throng.engine.combat;

import static dev.throng.engine.command.CommandFields.AGENT;
import static dev.throng.engine.command.CommandFields.HIT_POINTS;
import static dev.throng.engine.command.CommandFields.SOURCE;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public record DamageCommand(
        long agent, double amount, @Nullable Long source) implements Command {
    public static final Op OP = Op.of(
            "damage",
            DamageCommand.class,
            Shape.of(AGENT, HIT_POINTS, SOURCE),
            fields -> new DamageCommand(fields.get(AGENT), fields.get(HIT_POINTS), fields.find(SOURCE)));

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            long dealer = Objects.requireNonNullElse(source, 0L);
            world.system(Combatants.class)
                    .damage(ref, amount, dealer, world.population().roster().find(dealer));
            return Outcome.DONE;
        });
    }
}
