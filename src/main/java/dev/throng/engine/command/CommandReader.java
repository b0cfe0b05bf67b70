package dev.throng.engine.command;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How requests and world documents write commands. */
public final class CommandReader {
    private static final Property<Op> OP = Property.required("op", Types.choice(Op.class), "What to do.");
    private static final Type<Fields> UPDATE_FIELDS = AgentOps.UPDATE_SHAPE.asFields("update");
    private static final Type<Fields> AMOUNT_FIELDS = HealthOps.AMOUNT_SHAPE.asFields("amount");

    /** In the order of the ops. */
    private static final List<Type<Command>> BY_OP = Stream.of(Op.values())
            .map(op -> op.shape.with(OP).as("command", op.build))
            .toList();

    public static final Property<String> ARCHETYPE = AgentOps.ARCHETYPE;
    public static final Shape SPAWN_SHAPE = AgentOps.SPAWN_SHAPE;
    public static final Type<Command.Spawn> SPAWN = SPAWN_SHAPE.as("spawn", AgentOps::spawn);
    public static final Type<Command.AreaDamage> AREA_DAMAGE =
            HealthOps.AREA_SHAPE.as("area damage", HealthOps::areaDamage);

    /** Any command of a batch, told by its {@code op}. */
    public static final Type<Command> COMMAND = new Type<>("command", commandSchema(), CommandReader::command);

    private CommandReader() {}

    public static Type<Command> update(long agent) {
        return UPDATE_FIELDS.then((fields, value, faults) -> AgentOps.update(agent, fields));
    }

    public static Type<Command> damage(long agent) {
        return AMOUNT_FIELDS.then((fields, value, faults) -> HealthOps.damage(agent, fields));
    }

    public static Type<Command> heal(long agent) {
        return AMOUNT_FIELDS.then((fields, value, faults) -> HealthOps.heal(agent, fields));
    }

    public static Command.Spawn spawn(Fields fields) {
        return AgentOps.spawn(fields);
    }

    private static @Nullable Command command(Value value, Faults faults) {
        Value word = value instanceof Value.Entries map
                ? map.entries().entrySet().stream()
                        .filter(entry -> Spelling.keyword(entry.getKey()).equals(OP.name()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(null)
                : null;
        if (word == null) {
            return faults.expected("a map with an 'op' (" + OP.type().name() + ")", value);
        }
        Op op = OP.type().read(word, faults);
        return op == null ? null : BY_OP.get(op.ordinal()).read(value, faults);
    }

    private static ObjectNode commandSchema() {
        return Types.anyOf(Stream.of(Op.values())
                .map(op -> {
                    ObjectNode schema = BY_OP.get(op.ordinal()).schema().deepCopy();
                    schema.withObject("/properties/op").putArray("enum").add(Spelling.keyword(op.name()));
                    return schema;
                })
                .toArray(JsonNode[]::new));
    }

    /** Holds the spawns of one request, taken together, to the limit. */
    public static void checkSpawnTotal(List<? extends Command> commands, Place place, Faults faults) {
        long total = commands.stream()
                .mapToLong(command -> command instanceof Command.Spawn spawn ? spawn.count() : 0)
                .sum();
        int most = faults.limits().spawnCount();
        if (total > most) {
            faults.error(
                    place, total + " agents are too many: " + Limits.past(most, "agents a request", "spawn-count"));
        }
    }
}
