package dev.throng.engine.world;

import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.combat.PushCommand;
import dev.throng.engine.combat.Pushes;
import dev.throng.engine.combat.SetRelationCommand;
import dev.throng.engine.combat.effect.ApplyEffectCommand;
import dev.throng.engine.combat.effect.EffectTable;
import dev.throng.engine.combat.effect.StatusEffects;
import dev.throng.engine.combat.projectile.Projectile;
import dev.throng.engine.combat.projectile.ProjectileSystem;
import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.dormancy.Dormancy;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.navigation.PathQueue;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.remote.CompleteTaskCommand;
import dev.throng.engine.remote.RemoteTasks;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.LevelTypes;
import dev.throng.engine.spec.Tiles;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.team.Relations;
import dev.throng.engine.team.Teams;
import dev.throng.engine.tick.Tick;
import dev.throng.engine.value.Datum;
import dev.throng.engine.value.HeldValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How much heap a world holds, and how much more it would. Each part keeps its own running sum, so nothing here goes
 * through the agents. A new part that can grow gets a line in {@link #held}, and a case in MemoryEstimateTest.
 */
public final class MemoryEstimate {
    private static final long EMPTY_BYTES = 24_000;

    // The lists that the level was given as.
    private static final int BYTES_PER_WALL = 48;
    private static final int BYTES_PER_WALL_VERTEX = 36;
    private static final int BYTES_PER_NAMED_PART = 200;
    private static final int BYTES_PER_TILE_ROW = 48;

    private static final long ENCODER_BYTES = 400_000;
    private static final int ENCODER_BYTES_PER_VALUE = 56;

    private final Environment world;
    private final ArchetypeRunners runners;
    private final Population population;
    private final EventLog events;
    private final Tick tick;

    // Counted anew when the level has changed.
    private long listBytes;
    private long listedRevision = -1;

    MemoryEstimate(Environment world, EventLog events, Tick tick) {
        this.events = events;
        this.world = world;
        runners = world.system(ArchetypeRunners.class);
        this.tick = tick;
        population = world.population();
    }

    /** What a world will hold before it has agents. */
    static long ofEmpty(LevelSpec level, List<Archetype> archetypes) {
        LevelPlan plan = level.plan();
        List<List<Vec>> polygons = LevelSpec.polygons(plan);
        return EMPTY_BYTES
                + ofLists(plan, level.tiles())
                + Level.estimatedBytes(polygons)
                + ofMesh(plan, archetypes)
                + ofArchetypes(polygons, archetypes);
    }

    static long of(WorldSpec spec, ArchetypeLibrary library) {
        List<String> names = spec.spawns().stream().map(SpawnCommand::archetype).toList();
        long bytes = ofEmpty(spec.level(), library.only(names).all());
        long agents = 0;
        Map<String, Long> counts = new HashMap<>();
        Set<String> teams = new HashSet<>();
        boolean hasFloors = spec.level().navmesh() != null;
        for (SpawnCommand spawn : spec.spawns()) {
            Archetype archetype = library.find(spawn.archetype());
            if (archetype != null && agents + spawn.count() <= spec.maxAgents()) {
                agents += spawn.count();
                long before = counts.getOrDefault(spawn.archetype(), 0L);
                counts.put(spawn.archetype(), before + spawn.count());
                bytes += ofRows(archetype, before + spawn.count(), hasFloors)
                        - ofRows(archetype, before, hasFloors)
                        + ofValues(spawn.blackboard());
                bytes += spawn.team() != null && teams.add(spawn.team()) ? Teams.bytesFor(spawn.team()) : 0;
            }
        }
        return bytes + agents * bytesPerAgent(spec.dormancy() != null) + EventLog.bytesFor(agents);
    }

    long held() {
        long bytes = EMPTY_BYTES
                + listBytes()
                + world.level().estimatedBytes()
                + population.estimatedBytes()
                + population.values().estimatedBytes()
                + events.estimatedBytes()
                + world.system(RemoteTasks.class).estimatedBytes()
                + world.locator().estimatedBytes()
                + world.system(PathQueue.class).estimatedBytes()
                + combatBytes()
                + world.systems(Dormancy.class).stream()
                        .mapToLong(Dormancy::estimatedBytes)
                        .sum()
                + tick.estimatedBytes();
        for (ArchetypeRunner runner : runners.all()) {
            bytes += runner.archetype.estimatedBytes();
        }
        return bytes;
    }

    /** Values are not copied, but a copy keeps them in the heap when the world has moved on. */
    long toCopy() {
        HeldValues values = population.values();
        return ENCODER_BYTES
                + population.estimatedBytes()
                + values.estimatedBytes()
                + combatBytes()
                + (long) ENCODER_BYTES_PER_VALUE * values.size()
                + events.estimatedBytes()
                + world.system(RemoteTasks.class).estimatedBytes();
    }

    /** It takes no credit for what a command would free. */
    long toApply(Command command, ArchetypeLibrary shared) {
        if (command instanceof SpawnCommand spawn) {
            return toSpawn(spawn, shared);
        } else if (command instanceof UpdateCommand update) {
            return ofValues(update.blackboard()) + ofTeam(update.team());
        } else if (command instanceof SetRelationCommand pair) {
            return Relations.bytesFor(pair.team()) + Relations.bytesFor(pair.other());
        } else if (command instanceof ShootCommand shoot) {
            return Projectile.bytesFor(shoot.shot());
        } else if (command instanceof ApplyEffectCommand) {
            return EffectTable.BYTES_FOR_FIRST;
        } else if (command instanceof PushCommand) {
            return Pushes.BYTES_EACH;
        } else if (command instanceof CompleteTaskCommand answer) {
            return ofValues(answer.blackboard());
        } else if (command instanceof ReplaceLevelCommand replacement) {
            return ofLevel(replacement.level());
        } else if (command instanceof SetObstacleCommand change && change.points() != null) {
            return BYTES_PER_NAMED_PART
                    + ofLevel(LevelSpec.ofWalls(null, List.of(change.points())))
                    + toCutIn(new Obstacle(change.obstacle(), change.points(), LevelTypes.EVERYTHING, true));
        }
        return command instanceof InstallCommand install ? toInstall(install.sources(), shared) : 0;
    }

    /** The first obstacle on a mesh gives each radius a copy of it. */
    private long toCutIn(Obstacle obstacle) {
        if (!population.hasFloors()) {
            return 0;
        }
        LevelPlan plan = world.level().plan();
        List<Archetype> archetypes = runners.library().all();
        return Math.max(0, ofMesh(plan.with(obstacle), archetypes) - ofMesh(plan, archetypes));
    }

    private static long ofMesh(LevelPlan plan, Collection<Archetype> archetypes) {
        return Level.estimatedMeshBytes(plan, ArchetypeRunners.radii(archetypes));
    }

    /** With the terrains of this world's archetypes. */
    private long ofLevel(LevelSpec level) {
        List<Archetype> archetypes = runners.library().all();
        return ofEmpty(level, archetypes) - ofEmpty(LevelSpec.ofWalls(null, List.of()), archetypes);
    }

    private long toSpawn(SpawnCommand spawn, ArchetypeLibrary shared) {
        ArchetypeRunner runner = runners.find(spawn.archetype());
        Archetype archetype = runner == null ? shared.find(spawn.archetype()) : runner.archetype;
        if (archetype == null || !world.system(LifeCycle.class).hasRoomFor(spawn.count())) {
            return 0;
        }
        long vacantRows = runner == null ? 0 : runner.type.rows() - runner.type.population();
        long reusedSeats = Math.min(spawn.count(), population.vacantSeats());
        return (runner == null ? toInstall(shared.closure(spawn.archetype()), shared) : 0)
                + ofRows(archetype, spawn.count() - vacantRows, population.hasFloors())
                + (long) spawn.count() * bytesPerAgent(population.dormant() != null)
                - reusedSeats * Population.BYTES_PER_SEAT
                + events.bytesToAdd(spawn.count())
                + ofValues(spawn.blackboard())
                + ofTeam(spawn.team());
    }

    /** Of a source that {@code shared} has not compiled, only the text is known. */
    private long toInstall(List<ArchetypeSource> sources, ArchetypeLibrary shared) {
        Map<String, Archetype> next = new TreeMap<>();
        runners.library().all().forEach(held -> next.put(held.name(), held));
        long bytes = 0;
        for (ArchetypeSource source : sources) {
            Archetype revised = shared.find(source.name());
            ArchetypeRunner old = runners.find(source.name());
            if (revised != null && revised.source().equals(source)) {
                next.put(source.name(), revised);
                bytes += old == null
                        ? 0
                        : ofRows(revised, old.type.rows(), population.hasFloors())
                                - ofRows(old.archetype, old.type.rows(), population.hasFloors());
            } else if (old == null || !old.archetype.source().equals(source)) {
                bytes += Archetype.estimatedBytes(source);
            }
        }
        LevelPlan plan = world.level().plan();
        List<List<Vec>> walls = LevelSpec.polygons(plan);
        bytes += ofMesh(plan, next.values()) - ofMesh(plan, runners.library().all());
        return Math.max(
                0,
                bytes
                        + ofArchetypes(walls, next.values())
                        - ofArchetypes(walls, runners.library().all()));
    }

    /** With a terrain for each radius. */
    private static long ofArchetypes(List<List<Vec>> walls, Collection<Archetype> archetypes) {
        Map<Double, Boolean> needsPaths = new HashMap<>();
        long bytes = 0;
        for (Archetype archetype : archetypes) {
            bytes += archetype.estimatedBytes();
            needsPaths.merge(
                    ArchetypeRunners.clearance(archetype), archetype.compiled().route() != null, Boolean::logicalOr);
        }
        for (boolean withPaths : needsPaths.values()) {
            bytes += Level.estimatedTerrainBytes(walls, withPaths);
        }
        return bytes;
    }

    private static int bytesPerAgent(boolean hasDormancy) {
        return Population.BYTES_PER_AGENT + (hasDormancy ? DormantAgents.BYTES_PER_NEWBORN : 0);
    }

    private static long ofRows(Archetype archetype, long rows, boolean hasFloors) {
        return Page.bytesFor(archetype.layout(hasFloors), rows)
                + (hasFloors ? Math.max(0, rows) * Population.BYTES_PER_HEIGHT : 0);
    }

    private long ofTeam(@Nullable String team) {
        return team == null || population.teams().has(team) ? 0 : Teams.bytesFor(team);
    }

    private static long ofValues(Map<String, Datum> blackboard) {
        return HeldValues.bytesFor(blackboard.values());
    }

    private long listBytes() {
        Level level = world.level();
        if (listedRevision != level.revision()) {
            listedRevision = level.revision();
            listBytes = ofLists(
                    level.plan(), world.system(LevelChanges.class).source().tiles());
        }
        return listBytes;
    }

    private static long ofLists(LevelPlan plan, @Nullable Tiles tiles) {
        long bytes = (long) BYTES_PER_NAMED_PART
                * (plan.obstacles().size()
                        + plan.regions().size()
                        + plan.links().size());
        for (List<Vec> polygon : LevelSpec.polygons(plan)) {
            bytes += BYTES_PER_WALL + (long) BYTES_PER_WALL_VERTEX * polygon.size();
        }
        if (tiles != null) {
            bytes += (long) BYTES_PER_NAMED_PART * tiles.legend().size();
            for (String row : tiles.rows()) {
                bytes += BYTES_PER_TILE_ROW + row.length();
            }
        }
        return bytes;
    }

    private long combatBytes() {
        return world.system(StatusEffects.class).estimatedBytes()
                + world.system(ProjectileSystem.class).estimatedBytes()
                + (long) Pushes.BYTES_EACH * world.system(Pushes.class).size();
    }
}
