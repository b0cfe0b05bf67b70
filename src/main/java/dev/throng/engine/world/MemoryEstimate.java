package dev.throng.engine.world;

import static dev.throng.engine.runner.ArchetypeRunners.radii;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.memory.GrowthMeter;
import dev.throng.engine.memory.LevelPrice;
import dev.throng.engine.memory.Prices;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.Tiles;
import dev.throng.engine.system.Systems;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.tick.Tick;
import dev.throng.engine.value.Datum;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts a world's heap: the sizes of its parts, times their {@link Prices}. State that is bounded for each agent is
 * in the price of a seat. A system whose objects can pile up gives their number as its {@code entries}.
 */
final class MemoryEstimate {
    private static final long UNKNOWN = -1;

    /** How many events the log holds of each agent in a hard fight. */
    private static final int EVENTS_PER_FIGHTER = 20;

    private final Environment world;
    private final EventLog events;
    private final Systems systems;
    private final Tick tick;
    private final Population population;
    private final ArchetypeRunners runners;
    private long held = UNKNOWN;

    // Priced anew when the level or the archetypes have changed.
    private @Nullable ArchetypeLibrary pricedLibrary;
    private long pricedRevision;
    private long documentBytes;
    private LevelPrice levelPrice = new LevelPrice(0, 0);

    MemoryEstimate(Environment world, EventLog events, Systems systems, Tick tick) {
        this.world = world;
        this.events = events;
        this.systems = systems;
        this.tick = tick;
        population = world.population();
        runners = world.system(ArchetypeRunners.class);
    }

    long held() {
        if (held == UNKNOWN) {
            held = with(population.values().bytes());
        }
        return held;
    }

    /** Call when the world may have changed. */
    void changed() {
        held = UNKNOWN;
    }

    /** For the tick that is about to run. */
    GrowthMeter meter(Supervisor supervisor) {
        GrowthMeter meter =
                new GrowthMeter(supervisor::reserve, held(), population.values().bytes());
        meter.countWith(this::with);
        return meter;
    }

    /** The world as it stands, if its values take so many bytes. While agents run, any of their threads may ask. */
    long with(long values) {
        Level level = world.level();
        reprice(level);
        long fighters = fighters();
        long logged = Math.max(events.capacity(), eventsFor(population.roster().size(), fighters));
        return Prices.WORLD
                + documentBytes
                + levelPrice.given(level.terrainVertices())
                + level.pathGraphBytes()
                + agents()
                + Prices.EVENT * logged
                + Math.max(Prices.ofHeadroom(fighters), values + passing() + Prices.INTENT * tick.intentsKept());
    }

    /** Values are not copied, but a copy keeps them in the heap when the world has moved on. */
    long toCopy() {
        return Prices.ENCODER
                + agents()
                + Prices.EVENT * events.capacity()
                + passing()
                + population.values().bytes()
                + Prices.ENCODED_VALUE * population.values().size();
    }

    /** How many agents are not puppets. */
    long fighters() {
        long fighters = 0;
        for (AgentType type : population.typesInUse()) {
            fighters += runners.of(type).isPuppet ? 0 : type.population();
        }
        return fighters;
    }

    /** How many events are set aside for a world, so that its ticks need no more memory to fill its log. */
    static long eventsFor(long agents, long fighters) {
        return Math.min(EventLog.CAPACITY, EventLog.ALWAYS_KEPT + agents + EVENTS_PER_FIGHTER * fighters);
    }

    static long ofArchetypes(Collection<Archetype> archetypes) {
        return archetypes.stream()
                .mapToLong(archetype -> Prices.ofArchetype(
                        archetype.source().text(),
                        archetype.nodeCount(),
                        archetype.compiled().code()))
                .sum();
    }

    /** On how many terrains these search for paths. */
    static int walkingRadii(Collection<Archetype> archetypes) {
        return radii(archetypes.stream()
                .filter(archetype -> archetype.compiled().route() != null)
                .toList());
    }

    static long ofTiles(LevelSpec level) {
        Tiles tiles = level.tiles();
        if (tiles == null) {
            return 0;
        }
        List<Datum> spawns = tiles.legend().values().stream()
                .<Datum>flatMap(tile -> Stream.ofNullable(tile.spawn()))
                .toList();
        return Prices.TILE * level.tileCount() + Prices.ENTRY * tiles.legend().size() + Prices.ofValues(spawns);
    }

    private long agents() {
        long bytes = Prices.ofSeats(population.capacity(), population.dormant() != null);
        for (AgentType type : population.typesInUse()) {
            bytes += Prices.ofRows(type.layout(), type.rows());
        }
        return bytes;
    }

    /** What comes and goes, apart from values. */
    private long passing() {
        return Prices.ENTRY * (systems.countEntries() + population.teams().size())
                + Prices.ofRelations(world.relations().size());
    }

    @SuppressWarnings("ReferenceEquality")
    private void reprice(Level level) {
        ArchetypeLibrary library = runners.library();
        if (library != pricedLibrary || level.revision() != pricedRevision) {
            pricedLibrary = library;
            pricedRevision = level.revision();
            Collection<Archetype> archetypes = library.all();
            documentBytes = ofArchetypes(archetypes)
                    + ofTiles(world.system(LevelChanges.class).source());
            levelPrice = LevelPrice.of(level.plan(), radii(archetypes), walkingRadii(archetypes));
        }
    }
}
