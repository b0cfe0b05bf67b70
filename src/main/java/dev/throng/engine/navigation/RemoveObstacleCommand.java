package dev.throng.engine.navigation;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Shape;

public record RemoveObstacleCommand(String obstacle) implements Command {
    static final Op OP = Op.of(
            "remove_obstacle",
            RemoveObstacleCommand.class,
            Shape.of(SetObstacleCommand.OBSTACLE),
            fields -> new RemoveObstacleCommand(fields.get(SetObstacleCommand.OBSTACLE)));

    @Override
    public Outcome applyTo(Environment world) {
        return world.system(LevelChanges.class).remove(obstacle)
                ? Outcome.DONE
                : SetObstacleCommand.unknown(world.level(), obstacle, "");
    }
}
