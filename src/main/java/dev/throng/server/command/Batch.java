package dev.throng.server.command;

import dev.throng.engine.command.Command;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.world.CommandReader;
import java.util.List;

/** How a request writes several commands. One that cannot be read refuses them all, before any applies. */
public final class Batch {
    public static final Property<List<Command>> COMMANDS = Property.required(
            "commands",
            Types.list(CommandReader.COMMAND, Limits::batchCommands, "batch-commands")
                    .then(Batch::withinSpawnLimit),
            "Applied in order, all between the same two ticks.");

    public static final Type<List<Command>> TYPE = Shape.of(COMMANDS).as("batch", fields -> fields.get(COMMANDS));

    private Batch() {}

    private static List<Command> withinSpawnLimit(List<Command> commands, Value value, Faults faults) {
        SpawnCommand.checkTotal(commands, value.place(), faults);
        return commands;
    }
}
