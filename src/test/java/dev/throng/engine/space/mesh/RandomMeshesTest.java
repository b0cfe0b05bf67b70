package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.between;
import static dev.throng.engine.space.mesh.Meshes.length;
import static dev.throng.engine.space.mesh.Meshes.nearestFree;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.point;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A hilly grid with holes must answer as the flat level does that has walls for the holes. */
class RandomMeshesTest {
    private static final int SIDE = 14;

    private Random random;
    private Level flat;
    private Level hilly;

    /** The last has a goal in a nook, in line with the edge of a cell. */
    static IntStream seeds() {
        return IntStream.concat(IntStream.range(0, Integer.getInteger("meshes", 20)), IntStream.of(247));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void pathsAreNoDearerThanOnTheFlatAndCanBeWalked(int seed) {
        build(seed);
        Terrain mesh = hilly.terrain(0);
        Terrain plane = flat.terrain(0);
        double onMesh = 0;
        double onPlane = 0;
        for (int trip = 0; trip < 40; trip++) {
            change();
            Vec from = freePlace(plane, mesh);
            Vec to = freePlace(plane, mesh);
            Path found = path(mesh, from, to);
            Path expected = path(plane, from, to);

            assertThat(found == null).as("%s to %s", from, to).isEqualTo(expected == null);
            assertThat(mesh.isCutOff(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()))
                    .isEqualTo(found == null);
            if (found != null) {
                walk(mesh, from, found);
                onMesh += cost(plane, from, found);
                onPlane += cost(plane, from, expected);
                if (flat.regions().isEmpty()) {
                    assertThat(length(from, found)).as("%s to %s", from, to).isLessThan(length(from, expected) + 0.01);
                }
            }
        }
        assertThat(onMesh).isBetween(0.9 * onPlane, 1.05 * onPlane);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aChangedLevelAnswersAsANewOneDoes(int seed) {
        build(seed);
        Terrain used = hilly.terrain(0.2);
        PathFinder finder = new PathFinder();
        for (int round = 0; round < 4; round++) {
            change();
            Terrain fresh = Level.of(hilly.plan()).terrain(0.2);
            PathFinder freshFinder = new PathFinder();
            Vec from = anywhere();
            Vec to = anywhere();
            finder.beginTick();

            assertThat(finder.find(used, between(from, to).orNearest()))
                    .isNotNull()
                    .isEqualTo(freshFinder.find(fresh, between(from, to).orNearest()));
            assertThat(finder.steps()).isEqualTo(freshFinder.steps());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noMoveLeavesTheMeshOrPassesAWall(int seed) {
        build(seed);
        Terrain mesh = hilly.terrain(0);
        Vec start = freePlace(flat.terrain(0), mesh);
        Point p = point(start);
        for (int step = 0; step < 1000; step++) {
            boolean isOnGrid = step % 50 < 25;
            mesh.move(
                    p,
                    isOnGrid ? random.nextInt(5) / 2.0 - 1 : random.nextGaussian(),
                    isOnGrid ? random.nextInt(5) / 2.0 - 1 : random.nextGaussian());

            assertThat(mesh.isFree(p.x, p.y, p.z)).as("step %d", step).isTrue();
            assertThat(mesh.isCutOff(start.x(), start.y(), start.z(), p.x, p.y, p.z))
                    .as("step %d", step)
                    .isFalse();
        }
    }

    private void build(int seed) {
        random = new Random(seed * 7919L);
        double[] vertices = new double[3 * (SIDE + 1) * (SIDE + 1)];
        for (int i = 0; i < vertices.length; i += 3) {
            vertices[i] = i / 3 % (SIDE + 1);
            vertices[i + 1] = Math.floorDiv(i / 3, SIDE + 1);
            vertices[i + 2] = random.nextDouble() / 2;
        }
        List<int[]> polygons = new ArrayList<>();
        List<List<Vec>> walls = new ArrayList<>();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int first = y * (SIDE + 1) + x;
                if (random.nextInt(100) < seed % 4 * 10) {
                    walls.add(List.of(new Vec(x, y), new Vec(x + 1, y), new Vec(x + 1, y + 1), new Vec(x, y + 1)));
                } else {
                    polygons.add(new int[] {first, first + 1, first + SIDE + 2, first + SIDE + 1});
                }
            }
        }
        List<Obstacle> obstacles = IntStream.range(0, seed % 3 * 4)
                .mapToObj(i -> obstacle("o" + i))
                .toList();
        List<Region> regions = IntStream.range(0, seed % 5 == 4 ? 4 : 0)
                .mapToObj(i -> new Region("r" + i, List.of(plank(3)), 1, 1.5 + i, false))
                .toList();
        flat = Level.of(
                new LevelPlan(new Bounds(Vec.ZERO, new Vec(SIDE, SIDE)), walls, obstacles, regions, List.of(), null));
        hilly = Level.of(new LevelPlan(
                null, List.of(), obstacles, regions, List.of(), new NavMesh(new Polygons(vertices, polygons), null)));
    }

    private Obstacle obstacle(String name) {
        return new Obstacle(name, plank(0.4), Set.of(Blocks.MOVEMENT), true);
    }

    private List<Vec> plank(double width) {
        Vec a = new Vec(random.nextDouble() * SIDE, random.nextDouble() * SIDE);
        double angle = random.nextDouble() * 7;
        double dx = Math.cos(angle);
        double dy = Math.sin(angle);
        return List.of(
                new Vec(a.x(), a.y()),
                new Vec(a.x() + 5 * dx, a.y() + 5 * dy),
                new Vec(a.x() + 5 * dx - width * dy, a.y() + 5 * dy + width * dx),
                new Vec(a.x() - width * dy, a.y() + width * dx));
    }

    private void change() {
        Obstacle old = flat.obstacle("o" + random.nextInt(8));
        if (old != null) {
            Obstacle next = random.nextInt(8) == 0 ? obstacle(old.name()) : old.withEnabled(!old.enabled());
            flat.putObstacle(next);
            hilly.putObstacle(next);
        }
    }

    /** Half are the middles of squares, which line up with many corners. */
    private Vec anywhere() {
        return random.nextBoolean()
                ? at(random.nextInt(SIDE) + 0.5, random.nextInt(SIDE) + 0.5, 0)
                : at(random.nextDouble() * SIDE, random.nextDouble() * SIDE, 0);
    }

    private Vec freePlace(Terrain plane, Terrain mesh) {
        while (true) {
            Vec place = anywhere();
            assertThat(mesh.isFree(place.x(), place.y(), 0.25))
                    .as("%s", place)
                    .isEqualTo(plane.isFree(place.x(), place.y()));
            if (plane.isFree(place.x(), place.y())) {
                return nearestFree(mesh, at(place.x(), place.y(), 0.25));
            }
        }
    }

    private static double cost(Terrain plane, Vec from, Path path) {
        double sum = length(from, path);
        Vec last = from;
        for (Vec corner : path.points()) {
            sum += plane.surcharge(last.x(), last.y(), 0, corner.x(), corner.y(), 0);
            last = corner;
        }
        return sum;
    }
}
