package dev.throng.engine.tick;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;

public record SetPausedCommand(boolean paused) implements Command {
    static final Op OP = Op.internal("set_paused", SetPausedCommand.class);

    @Override
    public Outcome applyTo(Environment world) {
        world.system(Pause.class).set(paused);
        return Outcome.DONE;
    }
}
