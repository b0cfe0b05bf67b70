package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Meshes;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.system.Phase;
import dev.throng.engine.view.Way;
import dev.throng.engine.world.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/** 5,000 agents from all over a dungeon that Godot baked chase one player, who runs from place to place in it. */
public final class MeshChase {
    private static final int CHASERS = 5000;
    private static final double PLAYER_SPEED = 6;
    private static final double RADIUS = 0.5;
    private static final int TICKS = 900;
    private static final long PLAYER = 1;

    /** In the entrance hall, from which most of the dungeon can be reached. */
    private static final Vec START = new Vec(5.568, -18.875, 10.497);

    private final Random random = new Random(2);
    private final World world;
    private final Polygons floors;
    private final Deque<Vec> ahead = new ArrayDeque<>();
    private Vec player = START;

    private MeshChase(WorldSpec spec) {
        ArchetypeLibrary library = Samples.load("chase/*.yaml");
        floors = Objects.requireNonNull(spec.level().navmesh()).floors();
        world = World.create(spec, library, Limits.DEFAULT);
        library.names().forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        world.apply(SpawnCommand.of("runner", 1, START, 0, null));
        for (int i = 0; i < CHASERS; i++) {
            List<Vec> way = wayToAnywhere();
            world.apply(SpawnCommand.of("chaser", 1, way.get(way.size() - 1), 3, null));
        }
    }

    public static void main(String[] args) {
        Optional<Path> mesh = Meshes.find("dungeon.tres");
        if (mesh.isEmpty()) {
            return;
        }
        WorldSpec spec = Levels.read(Meshes.world(mesh.get(), "floors"), List.of());
        // Once for the compiler.
        new MeshChase(spec).run(TICKS / 3);
        MeshChase chase = new MeshChase(spec);
        Timing timing = chase.run(TICKS);
        new Table(
                        "Tick p50, ms",
                        "Tick p99, ms",
                        "Longest tick, ms",
                        "Paths, ms a tick",
                        "Chasers on the move at the end")
                .row(
                        "%.1f | %.1f | %.1f | %.1f | %,d",
                        timing.millisAt(0.5),
                        timing.millisAt(0.99),
                        timing.millisAt(1),
                        timing.nanosPerAgent(Phase.PATHS) * CHASERS / 1e6,
                        chase.moving());
    }

    private Timing run(int ticks) {
        return Timing.of(world, Timing.TWO_THREADS, ticks, this::movePlayer);
    }

    private long moving() {
        return world.query().agents(null, "chaser", 0, CHASERS).stream()
                .filter(agent -> agent.velocity().distanceTo(Vec.ZERO) > 0.1)
                .count();
    }

    private void movePlayer() {
        if (ahead.isEmpty()) {
            ahead.addAll(wayToAnywhere());
        }
        Vec corner = ahead.element();
        double share = PLAYER_SPEED / Levels.TICK_RATE / player.distanceTo(corner);
        player = share >= 1
                ? ahead.remove()
                : new Vec(
                        player.x() + (corner.x() - player.x()) * share,
                        player.y() + (corner.y() - player.y()) * share,
                        player.zOr(0) + (corner.zOr(0) - player.zOr(0)) * share);
        world.apply(new UpdateCommand(PLAYER, player, null, null, null, null, null, null, Map.of()));
    }

    /** From the player to a random vertex that it can reach. */
    private List<Vec> wayToAnywhere() {
        while (true) {
            int vertex = random.nextInt(floors.vertices());
            Way way = world.level()
                    .way(player, new Vec(floors.x(vertex), floors.y(vertex), floors.z(vertex)), RADIUS)
                    .orElseThrow();
            if (way.reachable()) {
                return way.points();
            }
        }
    }
}
