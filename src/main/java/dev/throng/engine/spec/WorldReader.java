package dev.throng.engine.spec;

import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.state.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** How a document describes a world. */
public final class WorldReader {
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
    private static final Property<Double> DISTANCE = Property.of(
                    "distance",
                    Types.number(DormancyRules.LEAST_DISTANCE, DormancyRules.MOST_DISTANCE),
                    "80",
                    "How near a living puppet keeps an agent awake.")
            .in("world units");
    private static final Property<Double> WAKE_FOR = Property.of(
                    "wake_for", Types.NOT_NEGATIVE, "5", "How long an agent stays awake once it is woken.")
            .in("seconds");
    private static final Property<DormancyRules> DORMANCY = Property.optional(
            "dormancy",
            Shape.of(DISTANCE, WAKE_FOR)
                    .asFields("dormancy")
                    .then((fields, value, faults) -> new DormancyRules(fields.get(DISTANCE), fields.get(WAKE_FOR))),
            "Agents far from every living puppet stand still and do not think.");
    private static final Property<List<Fields>> SPAWNS =
            Property.optional("spawns", Types.list(SpawnCommand.SHAPE.asFields("spawn")), "Its first agents.");

    private static final Shape SHAPE = new Shape(Stream.<List<Property<?>>>of(
                    List.of(NAME, DESCRIPTION, SEED, TICK_RATE, CLOCK, PAUSED, DURABLE, HOT_RELOAD, MAX_AGENTS),
                    LevelReader.KEYS,
                    List.of(CombatReader.TEAMS, CombatReader.MAX_PROJECTILES, DORMANCY, SPAWNS, Shape.SCHEMA_ADDRESS))
            .flatMap(List::stream)
            .toList());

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
        LevelSpec level = LevelReader.read(fields, faults);
        CombatSpec combat = CombatReader.read(fields, faults);
        List<SpawnCommand> spawns = spawns(fields, archetypes, faults);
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
                level,
                combat,
                spawns,
                fields.find(DORMANCY));
    }

    private static List<SpawnCommand> spawns(Fields fields, Collection<String> archetypes, Faults faults) {
        List<SpawnCommand> spawns = new ArrayList<>();
        fields.getOr(SPAWNS, List.of()).forEach(spawn -> spawns.add(spawn(spawn, archetypes, faults)));
        TilesReader.Read map = fields.find(LevelReader.TILES);
        if (map != null) {
            Map<String, SpawnCommand> bySymbol = new HashMap<>();
            map.spawns().forEach((symbol, spawn) -> bySymbol.put(symbol, spawn(spawn, archetypes, faults)));
            for (Tiles.Marker marker : map.tiles().markers()) {
                spawns.add(Objects.requireNonNull(bySymbol.get(marker.symbol())).at(marker.position()));
            }
        }
        SpawnCommand.checkTotal(spawns, fields.placeOf(fields.has(SPAWNS) ? SPAWNS : LevelReader.TILES), faults);
        return List.copyOf(spawns);
    }

    private static SpawnCommand spawn(Fields spawn, Collection<String> archetypes, Faults faults) {
        String archetype = spawn.get(SpawnCommand.ARCHETYPE);
        if (!archetypes.contains(archetype)) {
            faults.error(spawn.placeOf(SpawnCommand.ARCHETYPE), Spelling.unknown("archetype", archetype, archetypes));
        }
        return SpawnCommand.of(spawn);
    }
}
