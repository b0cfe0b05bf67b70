package dev.throng.engine.navigation;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.spec.LevelSpec;

public record ReplaceLevelCommand(LevelSpec level) implements Command {
    static final Op OP = Op.internal("replace_level", ReplaceLevelCommand.class);

    @Override
    public long cost(Costs costs) {
        return costs.level(level.plan(), level.tileCount());
    }

    @Override
    public Outcome applyTo(Environment world) {
        if (world.hasFloors() != (level.navmesh() != null)) {
            return Outcome.conflict(
                    "navmesh",
                    world.hasFloors()
                            ? "this world has a 'navmesh', so its new level needs one too; for a flat level, create another world"
                            : "this world is flat, so its new level cannot have a 'navmesh'; create another world for that");
        }
        world.system(LevelChanges.class).replace(level);
        return Outcome.DONE;
    }
}
