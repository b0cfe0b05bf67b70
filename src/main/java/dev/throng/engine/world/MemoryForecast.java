package dev.throng.engine.world;

import static dev.throng.engine.runner.ArchetypeRunners.radii;
import static dev.throng.engine.world.MemoryEstimate.eventsFor;
import static dev.throng.engine.world.MemoryEstimate.ofArchetypes;
import static dev.throng.engine.world.MemoryEstimate.ofTiles;
import static dev.throng.engine.world.MemoryEstimate.walkingRadii;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.bytecode.CodeSize;
import dev.throng.engine.command.Costs;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.memory.LevelPrice;
import dev.throng.engine.memory.Prices;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.LevelTypes;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.value.Datum;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Foresees the {@link MemoryEstimate} of a new world, or what a command adds to it. Nothing that is freed counts. */
record MemoryForecast(Environment world, ArchetypeRunners runners, MemoryEstimate estimate, ArchetypeLibrary shared)
        implements Costs {
    static long of(WorldSpec spec, ArchetypeLibrary library) {
        Map<Archetype, Long> counts = new HashMap<>();
        Set<String> teams = new HashSet<>();
        long agents = 0;
        long fighters = 0;
        long values = 0;
        for (SpawnCommand spawn : spec.spawns()) {
            Archetype archetype = library.find(spawn.archetype());
            if (archetype != null && agents + spawn.count() <= spec.maxAgents()) {
                counts.merge(archetype, (long) spawn.count(), Long::sum);
                agents += spawn.count();
                fighters += archetype.isPuppet() ? 0 : spawn.count();
                values += Prices.ofValues(spawn.blackboard().values());
                values += spawn.team() != null && teams.add(spawn.team()) ? ofTeam(spawn.team()) : 0;
            }
        }
        List<String> names = counts.keySet().stream().map(Archetype::name).toList();
        long bytes = ofEmpty(spec.level(), library.only(names).all());
        for (Map.Entry<Archetype, Long> kind : counts.entrySet()) {
            long rows = inWholePages(kind.getValue());
            bytes += Prices.ofRows(kind.getKey().layout(spec.level().navmesh() != null), rows)
                    + Prices.ofSeats(withRoomToGrow(rows), spec.dormancy() != null);
        }
        values += Prices.ofRelations(spec.combat().teams().defaults().size());
        return bytes + Prices.EVENT * eventsFor(agents, fighters) + Math.max(Prices.ofHeadroom(fighters), values);
    }

    /** A world's level and archetypes. */
    static long ofEmpty(LevelSpec level, Collection<Archetype> archetypes) {
        return Prices.WORLD + ofArchetypes(archetypes) + ofTiles(level) + ofLevel(level.plan(), archetypes);
    }

    @Override
    public long agents(String name, int count) {
        ArchetypeRunner runner = runners.find(name);
        Archetype archetype = runner == null ? shared.find(name) : runner.archetype;
        if (archetype == null || !world.system(LifeCycle.class).hasRoomFor(count)) {
            return 0;
        }
        Population population = world.population();
        long vacantRows = runner == null ? 0 : runner.type.rows() - runner.type.population();
        long rows = inWholePages(Math.max(0, count - vacantRows));
        return (runner == null ? archetypes(ArchetypeSource.textsOf(shared.closure(name))) : 0)
                + Prices.ofRows(archetype.layout(population.hasFloors()), rows)
                + Prices.ofSeats(withRoomToGrow(rows), population.dormant() != null)
                + setAsideFor(count, archetype.isPuppet() ? 0 : count);
    }

    @Override
    public long values(Map<String, Datum> blackboard) {
        return Prices.ofValues(blackboard.values());
    }

    @Override
    public long team(@Nullable String name) {
        return name == null || world.population().teams().has(name) ? 0 : ofTeam(name);
    }

    @Override
    public long entries(int count) {
        return Prices.ENTRY * count;
    }

    @Override
    public long obstacle(String name, List<Vec> points) {
        Obstacle obstacle = new Obstacle(name, points, LevelTypes.EVERYTHING, true);
        // The first on a mesh gives each radius a copy of it. On a flat level, the rest makes no difference.
        LevelPlan plan = world.hasFloors() ? world.level().plan() : LevelPlan.ofWalls(null, List.of());
        List<Archetype> archetypes = runners.library().all();
        return Math.max(0, ofPlan(plan.with(obstacle), archetypes) - ofPlan(plan, archetypes));
    }

    @Override
    public long level(LevelPlan plan, long tiles) {
        return Prices.TILE * tiles + ofLevel(plan, runners.library().all());
    }

    /** Of a text that {@code shared} has not compiled, only the text is known. */
    @Override
    public long archetypes(Map<String, String> texts) {
        List<Archetype> present = runners.library().all();
        Map<String, Archetype> next = new HashMap<>();
        present.forEach(held -> next.put(held.name(), held));
        long bytes = 0;
        for (Map.Entry<String, String> source : texts.entrySet()) {
            Archetype revised = shared.find(source.getKey());
            ArchetypeRunner old = runners.find(source.getKey());
            if (revised != null && revised.source().text().equals(source.getValue())) {
                next.put(source.getKey(), revised);
                if (old != null) {
                    bytes += Prices.ofRows(revised.layout(world.hasFloors()), old.type.rows())
                            - Prices.ofRows(old.type.layout(), old.type.rows())
                            + setAsideFor(0, old.isPuppet && !revised.isPuppet() ? old.type.population() : 0);
                }
            } else if (old == null || !old.archetype.source().text().equals(source.getValue())) {
                bytes += Prices.ofArchetype(source.getValue(), 0, CodeSize.NONE);
            }
        }
        if (radii(next.values()) > radii(present) || walkingRadii(next.values()) > walkingRadii(present)) {
            LevelPlan level = world.level().plan();
            bytes += ofLevel(level, next.values()) - ofLevel(level, present);
        }
        return Math.max(0, bytes + ofArchetypes(next.values()) - ofArchetypes(present));
    }

    /** The events and the headroom that more agents get. */
    private long setAsideFor(long newAgents, long newFighters) {
        long agents = world.population().roster().size();
        long fighters = estimate.fighters();
        return Prices.EVENT * (eventsFor(agents + newAgents, fighters + newFighters) - eventsFor(agents, fighters))
                + Prices.ofHeadroom(fighters + newFighters)
                - Prices.ofHeadroom(fighters);
    }

    private static long ofLevel(LevelPlan plan, Collection<Archetype> archetypes) {
        return LevelPrice.foreseen(plan, radii(archetypes), walkingRadii(archetypes));
    }

    private static long ofPlan(LevelPlan plan, Collection<Archetype> archetypes) {
        return LevelPrice.of(plan, radii(archetypes), walkingRadii(archetypes)).bytes();
    }

    private static long ofTeam(String name) {
        return Prices.ENTRY + Prices.ofShared(name);
    }

    private static long inWholePages(long rows) {
        return (rows + Page.ROWS - 1) / Page.ROWS * Page.ROWS;
    }

    /** Seats are added a sixteenth at a time. */
    private static long withRoomToGrow(long seats) {
        return seats + seats / 16;
    }
}
