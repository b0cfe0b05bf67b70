package dev.throng.engine.command;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Teams;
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
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How requests and world documents write commands. */
public final class CommandReader {
    private enum Op {
        SPAWN,
        UPDATE,
        DAMAGE,
        AREA_DAMAGE,
        HEAL,
        DESPAWN,
        COMPLETE_TASK
    }

    private enum Answer {
        SUCCESS,
        FAILURE
    }

    private static final Type<Long> ID = Types.whole(1, Long.MAX_VALUE);

    /** A game's own angles come back as it sent them, unless they are more than a turn. */
    private static final Type<Double> ANGLE = Types.number(-1e6, 1e6)
            .then((angle, value, faults) -> Math.abs(angle) <= Angles.TURN ? angle : Angles.wrap(angle));

    public static final Property<String> ARCHETYPE = Property.required("archetype", Types.NAME, "What to spawn.");
    private static final Property<Op> OP = Property.required("op", Types.choice(Op.class), "What to do.");
    private static final Property<Long> AGENT = Property.required("agent", ID, "The agent's id.");
    private static final Property<Integer> COUNT = Property.of(
            "count", Types.limited(1, Limits::spawnCount, "agents a request", "spawn-count"), "1", "How many.");
    private static final Property<Vec> POSITION = Property.optional(
            "position", Geometry.VECTOR, "Where. A place inside a wall gives way to the nearest free one.");
    private static final Property<Double> SPREAD = Property.of(
                    "spread", Types.number(0, Environment.EDGE), "0", "They are scattered over a disc of this radius.")
            .in("world units");
    private static final Property<Vec> VELOCITY = Property.optional(
                    "velocity", Geometry.VECTOR, "A puppet's is only reported.")
            .in("world units a second");
    private static final Property<Double> FACING =
            Property.optional("facing", ANGLE, "The angle from +x toward +y.").in("radians");
    private static final Property<String> TEAM =
            Property.optional("team", Teams.NAME, "Agents of different teams are hostile.");
    private static final Property<Double> HP =
            Property.optional("hp", Types.NOT_NEGATIVE, "Its hit points, up to `max_hp`. At 0 it is dead.");
    private static final Property<Double> MAX_HP =
            Property.optional("max_hp", Types.POSITIVE, "The most hit points it can have.");
    private static final Property<Boolean> INVULNERABLE =
            Property.optional("invulnerable", Types.BOOL, "It gets its `damaged` events but keeps its `hp`.");
    private static final Property<Map<String, Datum>> BLACKBOARD =
            Property.optional("blackboard", Types.map(Datum.TYPE), "Variables to set. An agent is written as its id.");
    private static final Property<Double> AMOUNT =
            Property.required("amount", Types.NOT_NEGATIVE, "How much.").in("hit points");
    private static final Property<Long> SOURCE = Property.optional("source", ID, "The id of the agent that did it.");
    private static final Property<Vec> CENTER = Property.required("center", Geometry.VECTOR, "The middle of the area.");
    private static final Property<Double> RADIUS = Property.required(
                    "radius", Types.NOT_NEGATIVE, "Agents whose position is this near are hit.")
            .in("world units");
    private static final Property<String> VICTIMS = Property.optional("team", Teams.NAME, "Hit only this team.");
    private static final Property<Long> REQUEST = Property.required("request", ID, "The number from `task_requested`.");
    private static final Property<Long> ASKER =
            Property.optional("agent", ID, "If given, the request must be this agent's.");
    private static final Property<Answer> STATUS =
            Property.required("status", Types.choice(Answer.class), "The task's result.");

    public static final Shape SPAWN_SHAPE =
            Shape.of(ARCHETYPE, COUNT, POSITION, SPREAD, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD);
    private static final Shape UPDATE_SHAPE =
            Shape.of(POSITION, VELOCITY, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD);
    private static final Shape AMOUNT_SHAPE = Shape.of(AMOUNT, SOURCE);
    private static final Shape AREA_SHAPE = Shape.of(AMOUNT, CENTER, RADIUS, VICTIMS, SOURCE);
    private static final Type<Fields> UPDATE_FIELDS = UPDATE_SHAPE.asFields("update");
    private static final Type<Fields> AMOUNT_FIELDS = AMOUNT_SHAPE.asFields("amount");

    private static final Map<Op, Type<Command>> BY_OP = new EnumMap<>(Map.of(
            Op.SPAWN, op(SPAWN_SHAPE, CommandReader::spawn),
            Op.UPDATE, op(UPDATE_SHAPE.with(AGENT), fields -> update(fields.get(AGENT), fields)),
            Op.DAMAGE, op(AMOUNT_SHAPE.with(AGENT), fields -> damage(fields.get(AGENT), fields)),
            Op.AREA_DAMAGE, op(AREA_SHAPE, CommandReader::areaDamage),
            Op.HEAL, op(AMOUNT_SHAPE.with(AGENT), fields -> heal(fields.get(AGENT), fields)),
            Op.DESPAWN, op(Shape.of(AGENT), fields -> new Command.Despawn(fields.get(AGENT))),
            Op.COMPLETE_TASK, op(Shape.of(REQUEST, STATUS, ASKER, BLACKBOARD), CommandReader::completeTask)));

    public static final Type<Command.Spawn> SPAWN = SPAWN_SHAPE.as("spawn", CommandReader::spawn);
    public static final Type<Command.AreaDamage> AREA_DAMAGE = AREA_SHAPE.as("area damage", CommandReader::areaDamage);

    /** Any command of a batch, told by its {@code op}. */
    public static final Type<Command> COMMAND = new Type<>("command", commandSchema(), CommandReader::command);

    private CommandReader() {}

    public static Type<Command> update(long agent) {
        return UPDATE_FIELDS.then((fields, value, faults) -> update(agent, fields));
    }

    public static Type<Command> damage(long agent) {
        return AMOUNT_FIELDS.then((fields, value, faults) -> damage(agent, fields));
    }

    public static Type<Command> heal(long agent) {
        return AMOUNT_FIELDS.then((fields, value, faults) -> heal(agent, fields));
    }

    public static Command.Spawn spawn(Fields fields) {
        return new Command.Spawn(
                fields.get(ARCHETYPE),
                fields.get(COUNT),
                fields.getOr(POSITION, Vec.ZERO),
                fields.get(SPREAD),
                fields.getOr(FACING, 0.0),
                fields.find(TEAM),
                fields.find(HP),
                fields.find(MAX_HP),
                fields.getOr(INVULNERABLE, false),
                fields.getOr(BLACKBOARD, Map.of()));
    }

    private static Command update(long agent, Fields fields) {
        return new Command.Update(
                agent,
                fields.find(POSITION),
                fields.find(VELOCITY),
                fields.find(FACING),
                fields.find(TEAM),
                fields.find(HP),
                fields.find(MAX_HP),
                fields.find(INVULNERABLE),
                fields.getOr(BLACKBOARD, Map.of()));
    }

    private static Command damage(long agent, Fields fields) {
        return new Command.Damage(agent, fields.get(AMOUNT), fields.find(SOURCE));
    }

    private static Command heal(long agent, Fields fields) {
        return new Command.Heal(agent, fields.get(AMOUNT), fields.find(SOURCE));
    }

    private static Command.AreaDamage areaDamage(Fields fields) {
        return new Command.AreaDamage(
                fields.get(AMOUNT), fields.get(CENTER), fields.get(RADIUS), fields.find(VICTIMS), fields.find(SOURCE));
    }

    private static Command completeTask(Fields fields) {
        return new Command.CompleteTask(
                fields.get(REQUEST),
                fields.find(ASKER),
                fields.get(STATUS) == Answer.SUCCESS,
                fields.getOr(BLACKBOARD, Map.of()));
    }

    private static Type<Command> op(Shape shape, Function<Fields, Command> build) {
        return shape.with(OP).as("command", build);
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
        return op == null ? null : Objects.requireNonNull(BY_OP.get(op)).read(value, faults);
    }

    private static ObjectNode commandSchema() {
        return Types.anyOf(BY_OP.entrySet().stream()
                .map(entry -> {
                    ObjectNode schema = entry.getValue().schema().deepCopy();
                    schema.withObject("/properties/op")
                            .putArray("enum")
                            .add(Spelling.keyword(entry.getKey().name()));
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
