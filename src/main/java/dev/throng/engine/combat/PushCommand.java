package dev.throng.engine.combat;

import static dev.throng.engine.command.CommandFields.AGENT;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;

public record PushCommand(long agent, Vec by, double duration) implements Command {
    private static final Property<Vec> BY =
            Property.required("by", Geometry.PLACE, "How far, and which way. Walls stop it.");
    private static final Property<Double> DURATION = Property.of(
                    "duration", Types.NOT_NEGATIVE, "0.2", "How long the slide takes; at least one tick.")
            .in("seconds");

    static final Op OP = Op.of(
            "push",
            PushCommand.class,
            Shape.of(AGENT, BY, DURATION),
            fields -> new PushCommand(fields.get(AGENT), fields.get(BY), fields.get(DURATION)));

    @Override
    public long cost(Costs costs) {
        return costs.entries(1);
    }

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.system(Pushes.class).push(ref, by, duration);
            return Outcome.DONE;
        });
    }
}
