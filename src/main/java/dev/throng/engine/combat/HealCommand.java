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

public record HealCommand(
        long agent, double amount, @Nullable Long source) implements Command {
    public static final Op OP = Op.of(
            "heal",
            HealCommand.class,
            Shape.of(AGENT, HIT_POINTS, SOURCE),
            fields -> new HealCommand(fields.get(AGENT), fields.get(HIT_POINTS), fields.find(SOURCE)));

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.population().activate(ref);
            world.system(Combatants.class).heal(ref, amount, Objects.requireNonNullElse(source, 0L));
            return Outcome.DONE;
        });
    }
}
