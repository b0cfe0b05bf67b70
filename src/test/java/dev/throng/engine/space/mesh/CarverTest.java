package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.between;
import static dev.throng.engine.space.mesh.Meshes.nearestFree;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Obstacles come, move and go on hills, among pillars, and round a ramp that rises through their tops. */
class CarverTest {
    private static final List<String> LEVELS = List.of(
            Meshes.BRIDGE,
            "navmesh: " + dev.throng.engine.floors.Meshes.hills(20),
            "navmesh: " + dev.throng.engine.floors.Meshes.rooms(20));

    private Random random;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("meshes", 18));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theTrianglesFollowFromTheObstaclesAloneAndCoverTheSameGround(int seed) {
        Level level = level(seed);
        MeshTerrain used = (MeshTerrain) level.terrain(seed % 2 * 0.5);
        double area = areaOf(floorsOf(used));

        for (int round = 0; round < 10; round++) {
            change(level);
            MeshTerrain fresh = (MeshTerrain) Level.of(level.plan()).terrain(seed % 2 * 0.5);

            assertThat(describe(floorsOf(used))).isEqualTo(describe(floorsOf(fresh)));
            assertThat(areaOf(floorsOf(used))).isCloseTo(area, within(1e-6));
            if (random.nextBoolean()) {
                assertThat(describe(cellsOf(used))).isEqualTo(describe(cellsOf(fresh)));
                assertThat(areaOf(cellsOf(used))).isCloseTo(area, within(1e-6));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPlaceThatIsNotCutOffHasAPathThatCanBeWalked(int seed) {
        Level level = level(seed);
        MeshTerrain terrain = (MeshTerrain) level.terrain(seed % 2 * 0.5);

        for (int trip = 0; trip < 30; trip++) {
            change(level);
            Vec from = nearestFree(terrain, anywhere());
            Vec to = nearestFree(terrain, anywhere());
            Path found = path(terrain, from, to);

            assertThat(found == null)
                    .as("%s to %s", from, to)
                    .isEqualTo(terrain.isCutOff(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()));
            if (found != null) {
                walk(terrain, from, found);
            }
        }
    }

    @Test
    void movingAnObstacleTakesAboutAsMuchOnTenTimesTheMesh() {
        assertThat(bytesToMoveOn(160)).isLessThan(2 * bytesToMoveOn(50));
    }

    /** What a cut allocates stands for its work, since a copy or a new index of the mesh would show in it. */
    private long bytesToMoveOn(int side) {
        Level level = Meshes.level("navmesh: " + dev.throng.engine.floors.Meshes.rooms(side));
        MeshTerrain terrain = (MeshTerrain) level.terrain(0.5);
        PathFinder finder = new PathFinder();
        random = new Random(1);
        Runnable move = () -> {
            double x = random.nextDouble(5, 45);
            level.putObstacle(new Obstacle("crate", box(at(x, 20, 0), 1, 1, 0), Set.of(Blocks.MOVEMENT), true));
            assertThat(finder.find(terrain, between(at(x - 3, 20.5, 0), at(x + 3, 20.5, 0)))
                            .size())
                    .isGreaterThan(1);
        };
        move.run();
        move.run();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 20; i++) {
            move.run();
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private Level level(int seed) {
        random = new Random(seed * 104_729L);
        NavMesh mesh = Meshes.read(LEVELS.get(seed % 3)).navmesh();
        Bounds bounds = seed % 5 == 0 ? new Bounds(new Vec(-3, 1), new Vec(18, 19)) : null;
        List<Region> regions = seed % 7 == 0 ? List.of(new Region("mud", List.of(polygon()), 1, 3, false)) : List.of();
        return Level.of(new LevelPlan(bounds, List.of(), List.of(), regions, List.of(), mesh));
    }

    private void change(Level level) {
        String name = "o" + random.nextInt(10);
        if (random.nextInt(6) == 0) {
            level.removeObstacle(name);
        } else {
            boolean isOn = random.nextInt(4) > 0;
            level.putObstacle(
                    new Obstacle(name, polygon(), Set.of(Blocks.MOVEMENT), isOn, 0.25 * random.nextInt(1, 9)));
        }
    }

    /** Half lie along the mesh's own edges. */
    private List<Vec> polygon() {
        Vec corner = anywhere();
        return random.nextBoolean()
                ? box(corner, random.nextDouble(0.2, 8), random.nextDouble(0.2, 2), random.nextDouble(7))
                : box(
                        at(Math.rint(corner.x()), Math.rint(corner.y()), corner.z()),
                        random.nextInt(1, 6),
                        random.nextInt(1, 3),
                        0);
    }

    private static List<Vec> box(Vec corner, double length, double width, double angle) {
        double dx = Math.cos(angle);
        double dy = Math.sin(angle);
        return List.of(
                corner,
                at(corner.x() + length * dx, corner.y() + length * dy, corner.z()),
                at(corner.x() + length * dx - width * dy, corner.y() + length * dy + width * dx, corner.z()),
                at(corner.x() - width * dy, corner.y() + width * dx, corner.z()));
    }

    private Vec anywhere() {
        return at(random.nextDouble(-5, 20), random.nextDouble(20), random.nextInt(4) == 0 ? random.nextDouble(3) : 0);
    }

    private static Triangles floorsOf(MeshTerrain terrain) {
        return terrain.state().carved().surface().mesh;
    }

    private static Triangles cellsOf(MeshTerrain terrain) {
        return terrain.routes().searchMesh().cells();
    }

    /** Also checks that no triangle is turned over, and that joined edges have the same ends. */
    private static double areaOf(Triangles mesh) {
        assertThat(IntStream.range(0, mesh.count()).filter(triangle -> !(mesh.doubleArea(triangle) > 0)))
                .isEmpty();
        assertThat(IntStream.range(0, 3 * mesh.count())
                        .filter(edge -> mesh.twin(edge) != Triangles.NONE
                                && (mesh.twin(mesh.twin(edge)) != edge
                                        || mesh.origin(mesh.twin(edge)) != mesh.origin(Triangles.next(edge)))))
                .isEmpty();
        return IntStream.range(0, mesh.count()).mapToDouble(mesh::doubleArea).sum() / 2;
    }

    private static List<List<Number>> describe(Triangles mesh) {
        List<List<Number>> edges = new ArrayList<>();
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            edges.add(List.of(mesh.x(edge), mesh.y(edge), mesh.z(edge), mesh.twin(edge), mesh.zone(edge / 3)));
        }
        return edges;
    }
}
