package dev.throng.engine.world;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a batch writes commands. */
public final class CommandReader {
    private static final List<Op> OPS =
            SystemTypes.OPS.stream().filter(op -> op.syntax() != null).toList();
    private static final Property<Op> OP = Property.required("op", Types.choice(OPS, Op::name), "What to do.");
    private static final Map<String, Type<Command>> BY_NAME =
            OPS.stream().collect(Collectors.toMap(Op::name, CommandReader::typeOf));

    /** Any command of a batch, told by its {@code op}. */
    public static final Type<Command> COMMAND = new Type<>(
            "command",
            Types.anyOf(OPS.stream().map(CommandReader::schemaOf).toArray(JsonNode[]::new)),
            CommandReader::command);

    private CommandReader() {}

    private static @Nullable Command command(Value value, Faults faults) {
        Value word = value instanceof Value.Entries map ? map.find(OP.name()) : null;
        if (word == null) {
            return faults.expected("a map with an 'op' (" + OP.type().name() + ")", value);
        }
        Op op = OP.type().read(word, faults);
        return op == null
                ? null
                : Objects.requireNonNull(BY_NAME.get(op.name())).read(value, faults);
    }

    private static Type<Command> typeOf(Op op) {
        Op.Syntax syntax = Objects.requireNonNull(op.syntax());
        return syntax.shape().with(OP).as("command", syntax.build());
    }

    private static ObjectNode schemaOf(Op op) {
        ObjectNode schema = typeOf(op).schema().deepCopy();
        schema.withObject("/properties/op").putArray("enum").add(op.name());
        return schema;
    }
}
