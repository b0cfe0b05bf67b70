package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.runner.ArchetypeRunners;
import java.util.List;

/** Gives the world these revisions. Living agents of an archetype that changes are reloaded. */
public record InstallCommand(List<ArchetypeSource> sources) implements Command {
    static final Op OP = Op.internal("install", InstallCommand.class);

    @Override
    public long cost(Costs costs) {
        return costs.archetypes(ArchetypeSource.textsOf(sources));
    }

    @Override
    public Outcome applyTo(Environment world) {
        ArchetypeRunners runners = world.system(ArchetypeRunners.class);
        ArchetypeLibrary next;
        try {
            next = runners.libraryWith(sources);
        } catch (InvalidArchetypesException e) {
            return Outcome.conflict("it does not fit the archetypes that this world holds: " + e.getMessage());
        }
        runners.adopt(next, (old, revised) -> new ArchetypeReload(old, revised, world).run());
        world.locator().everybodyMoved();
        return Outcome.DONE;
    }
}
