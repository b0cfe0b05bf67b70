package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;

/** Drops an archetype that nothing in the world uses. */
public record UninstallCommand(String archetype) implements Command {
    static final Op OP = Op.internal("uninstall", UninstallCommand.class);

    @Override
    public Outcome applyTo(Environment world) {
        ArchetypeRunners runners = world.system(ArchetypeRunners.class);
        ArchetypeRunner runner = runners.find(archetype);
        if (runner == null) {
            return Outcome.notFound("this world does not hold " + Spelling.quote(archetype));
        }
        if (runner.type.population() > 0
                || !runners.library().usersOf(archetype).isEmpty()) {
            return Outcome.conflict(Spelling.quote(archetype) + " is in use");
        }
        runners.remove(runner);
        return Outcome.DONE;
    }
}
