package dev.throng.engine.lifecycle;

import static dev.throng.engine.command.CommandFields.AGENT;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Shape;

public record DespawnCommand(long agent) implements Command {
    static final Op OP =
            Op.of("despawn", DespawnCommand.class, Shape.of(AGENT), fields -> new DespawnCommand(fields.get(AGENT)));

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> {
            world.system(LifeCycle.class).despawn(ref);
            return Outcome.DONE;
        });
    }
}
