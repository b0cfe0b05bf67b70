package dev.throng.engine.spec;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.CommandReader;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** How a document describes a world. */
public final class WorldReader {
    private static final Property<Vec> MIN =
            Property.required("min", Geometry.VECTOR, "The corner with the lowest x and y.");
    private static final Property<Vec> MAX = Property.required("max", Geometry.VECTOR, "The corner with the highest.");

    private static final Property<String> NAME =
            Property.optional("name", Types.NAME, "Required, unless a file's name supplies it.");
    private static final Property<String> DESCRIPTION =
            Property.of("description", Types.DESCRIPTION, "", "For people.");
    private static final Property<Long> SEED =
            Property.of("seed", Types.whole(Long.MIN_VALUE, Long.MAX_VALUE), "0", "All randomness derives from it.");
    private static final Property<Integer> TICK_RATE =
            Property.of("tick_rate", Types.integer(1, Clock.FASTEST_RATE), "30", "Ticks a second.");
    private static final Property<ClockMode> CLOCK = Property.of(
            "clock", Types.choice(ClockMode.class), "realtime", "Who runs its ticks: the server, or the step route.");
    private static final Property<Boolean> PAUSED =
            Property.of("paused", Types.BOOL, "false", "The game's pause: ticks go on, but the agents stand still.");
    private static final Property<Boolean> DURABLE =
            Property.of("durable", Types.BOOL, "true", "Keep it in the store, so that it survives a restart.");
    private static final Property<Boolean> HOT_RELOAD = Property.of(
            "hot_reload",
            Types.BOOL,
            "true",
            "Take in new revisions of its archetypes. False keeps those that it has.");
    private static final Property<Integer> MAX_AGENTS = Property.optional(
            "max_agents",
            Types.limited(0, Limits::worldAgents, "agents a world", "world-agents"),
            "Past it a spawn is refused. By default the server's limit, 1,000,000.");
    private static final Property<Bounds> BOUNDS = Property.optional(
            "bounds",
            Shape.of(MIN, MAX).asFields("bounds").then(WorldReader::bounds),
            "The rectangle that agents stay within.");
    private static final Property<List<Value>> WALLS = Property.optional(
            "walls",
            Types.list(
                    new Type<>("polygon", Types.list(Geometry.VECTOR).schema(), Types.ANY.reader()),
                    Limits::wallVertices,
                    "wall-vertices"),
            "Polygons that block sight and movement.");
    private static final Property<List<Fields>> SPAWNS =
            Property.optional("spawns", Types.list(CommandReader.SPAWN_SHAPE.asFields("spawn")), "Its first agents.");

    private static final Shape SHAPE = Shape.of(
            NAME,
            DESCRIPTION,
            SEED,
            TICK_RATE,
            CLOCK,
            PAUSED,
            DURABLE,
            HOT_RELOAD,
            MAX_AGENTS,
            BOUNDS,
            WALLS,
            SPAWNS,
            Shape.SCHEMA_ADDRESS);
    private static final Type<List<Vec>> POLYGON = Types.list(Geometry.VECTOR, Limits::wallVertices, "wall-vertices");

    private WorldReader() {}

    public static ObjectNode schema() {
        return SHAPE.documentSchema("Throng world");
    }

    /**
     * Reads a world whose spawns may name these archetypes.
     *
     * @param fileName names the world if the document does not
     * @throws InvalidDocumentException with every fault
     */
    public static WorldSpec read(
            Value document, @Nullable String fileName, Collection<String> archetypes, Limits limits) {
        Faults faults = new Faults(limits);
        Fields fields = SHAPE.read(document, faults);
        String name = fields.getOr(NAME, Objects.requireNonNullElse(fileName, ""));
        if (!fields.mentions(NAME) && !Types.isName(name)) {
            faults.error(
                    document.place().key(NAME.name(), document.place().line()),
                    "'name' is required"
                            + (fileName == null ? "" : ", because the file's name is not 1 to 64 of A-Z a-z 0-9 _ -"));
        }
        List<List<Vec>> walls = walls(fields, faults);
        List<Command.Spawn> spawns = spawns(fields, archetypes, faults);
        faults.throwIfAny();
        return new WorldSpec(
                name,
                fields.get(DESCRIPTION),
                fields.get(SEED),
                fields.get(TICK_RATE),
                fields.get(CLOCK),
                fields.get(PAUSED),
                fields.get(DURABLE),
                fields.get(HOT_RELOAD),
                fields.getOr(MAX_AGENTS, limits.worldAgents()),
                fields.find(BOUNDS),
                walls,
                spawns);
    }

    private static @Nullable Bounds bounds(Fields fields, Value value, Faults faults) {
        Vec min = fields.get(MIN);
        Vec max = fields.get(MAX);
        if (min.x() >= max.x() || min.y() >= max.y()) {
            faults.error(value.place(), "'min' must be below 'max' in both x and y");
            return null;
        }
        return new Bounds(min, max);
    }

    private static List<List<Vec>> walls(Fields fields, Faults faults) {
        List<Value> written = fields.getOr(WALLS, List.of());
        long vertices = written.stream()
                .mapToLong(wall ->
                        wall instanceof Value.Items corners ? corners.items().size() : 0)
                .sum();
        if (vertices > faults.limits().wallVertices()) {
            faults.error(
                    fields.placeOf(WALLS),
                    vertices + " vertices are too many: "
                            + Limits.past(faults.limits().wallVertices(), "wall vertices", "wall-vertices"));
            return List.of();
        }
        List<List<Vec>> walls = new ArrayList<>();
        for (Value wall : written) {
            List<Vec> corners = POLYGON.read(wall, faults);
            if (corners != null
                    && wall instanceof Value.Items items
                    && corners.size() == items.items().size()) {
                Level.faultOf(corners)
                        .ifPresent(fault -> faults.error(
                                wall.place(), "wall " + wall.place().index() + " " + fault));
                walls.add(corners);
            }
        }
        return List.copyOf(walls);
    }

    private static List<Command.Spawn> spawns(Fields fields, Collection<String> archetypes, Faults faults) {
        List<Command.Spawn> spawns = new ArrayList<>();
        for (Fields spawn : fields.getOr(SPAWNS, List.of())) {
            String archetype = spawn.get(CommandReader.ARCHETYPE);
            if (!archetypes.contains(archetype)) {
                faults.error(
                        spawn.placeOf(CommandReader.ARCHETYPE), Spelling.unknown("archetype", archetype, archetypes));
            }
            spawns.add(CommandReader.spawn(spawn));
        }
        CommandReader.checkSpawnTotal(spawns, fields.placeOf(SPAWNS), faults);
        return List.copyOf(spawns);
    }
}
