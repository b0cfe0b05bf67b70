package dev.throng.engine.combat;

import static dev.throng.engine.command.CommandFields.AGENT;
import static dev.throng.engine.command.CommandFields.HIT_POINTS;
import static dev.throng.engine.command.CommandFields.SOURCE;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public record HealCommand(
        long agent, double amount, @Nullable Long source) implements Command {
    private static final Shape SHAPE = Shape.of(HIT_POINTS, SOURCE);
    private static final Type<Fields> FIELDS = SHAPE.asFields("amount");
    public static final Op OP =
            Op.of("heal", HealCommand.class, SHAPE.with(AGENT), fields -> of(fields.get(AGENT), fields));

    /** For a route that names the agent. */
    public static Type<Command> typeFor(long agent) {
        return FIELDS.then((fields, value, faults) -> of(agent, fields));
    }

    private static HealCommand of(long agent, Fields fields) {
        return new HealCommand(agent, fields.get(HIT_POINTS), fields.find(SOURCE));
    }

    @Override
    public long cost(Costs costs) {
        return 0;
    }

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.population().activate(ref);
            world.system(Combatants.class).heal(ref, amount, Objects.requireNonNullElse(source, 0L));
            return Outcome.DONE;
        });
    }
}
