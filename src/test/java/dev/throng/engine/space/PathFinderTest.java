package dev.throng.engine.space;

import static dev.throng.engine.space.Layout.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class PathFinderTest {
    private static final String LAYOUTS = "dev.throng.engine.space.Layout#all";

    private final PathFinder finder = new PathFinder();

    @ParameterizedTest
    @MethodSource(LAYOUTS)
    void findsANearlyShortestWayWheneverThereIsOne(Layout layout) {
        Terrain terrain = layout.terrain();
        Random random = new Random(layout.seed());
        DoubleSummaryStatistics detours = new DoubleSummaryStatistics();
        for (int goals = 0; goals < 4; goals++) {
            Vec goal = layout.freePlace(terrain, random);
            ShortestWays shortest = new ShortestWays(terrain, goal);
            for (int i = 0; i < 40; i++) {
                Vec start = layout.freePlace(terrain, random);
                Path path = find(terrain, start, goal);
                double optimum = shortest.from(start);
                assertThat(path != null).as("%s to %s", start, goal).isEqualTo(Double.isFinite(optimum));
                if (path != null && optimum > 0) {
                    detours.accept(ShortestWays.length(start, path) / optimum);
                }
            }
        }
        assertThat(detours.getAverage()).isBetween(0.999, 1.01);
        assertThat(detours.getMax()).isLessThan(1.15);
    }

    @ParameterizedTest
    @MethodSource(LAYOUTS)
    void pathsHaveClearanceAndAreWalkedWithoutASnag(Layout layout) {
        Terrain terrain = layout.terrain();
        Geometry solid = layout.solid();
        Random random = new Random(layout.seed());
        for (int i = 0; i < 40; i++) {
            Point body = Layout.at(layout.freePlace(terrain, random));
            Path path = find(terrain, Layout.vec(body), layout.anywhere(random));
            double speed = layout.size() * Math.pow(10, random.nextDouble(-2.5, 0));
            for (Vec corner : path == null ? List.<Vec>of() : path.points()) {
                assertThat(solid.distance(Layout.line(Layout.vec(body), corner)))
                        .isPositive()
                        .isGreaterThan(layout.radius() - FlatTerrain.SLACK);
                double steps = Math.ceil(corner.distanceTo(Layout.vec(body)) / speed);
                for (int step = 0; step < steps; step++) {
                    double share = Math.min(1, speed / corner.distanceTo(Layout.vec(body)));
                    terrain.move(body, (corner.x() - body.x) * share, (corner.y() - body.y) * share);
                }
                assertThat(corner.distanceTo(Layout.vec(body)))
                        .as("%s on %s", corner, path)
                        .isLessThan(1e-9);
            }
        }
    }

    @Test
    void goesStraightWhenNothingIsInTheWay() {
        Terrain open = Level.of(Layout.square(10), List.of()).terrain(1);
        assertThat(finder.find(open, 2, 2, 7, 3)).isEqualTo(Path.of(List.of(new Vec(7, 3))));
        assertThat(finder.find(open, 2, 2, 70, 3)).isEqualTo(Path.of(List.of(new Vec(9, 3))));
        assertThat(finder.steps()).isPositive();
    }

    @Test
    void goesRoundCirclesAndFindsNoWayIfTheyFillAGap() {
        Terrain terrain = Level.of(Layout.square(20), List.of(box(9, -1, 11, 8), box(9, 12, 11, 21)))
                .terrain(0.5);
        Path path = finder.find(
                terrain,
                new PathRequest()
                        .between(2, 10, 0, 18, 10, 0)
                        .avoiding(3, 10, 1.5)
                        .avoiding(14, 10, 1)
                        .avoiding(18, 10, 1));
        Vec at = new Vec(2, 10);
        for (Vec corner : path.points()) {
            assertThat(Layout.line(at, corner).distance(Layout.shape(new Vec(3, 10))))
                    .isGreaterThan(0.9);
            assertThat(Layout.line(at, corner).distance(Layout.shape(new Vec(14, 10))))
                    .isGreaterThan(1);
            at = corner;
        }
        assertThat(at).isEqualTo(new Vec(18, 10));
        assertThat(ShortestWays.length(new Vec(2, 10), path)).isLessThan(17.5);
        assertThat(finder.find(
                        terrain, new PathRequest().between(2, 10, 0, 18, 10, 0).avoiding(10, 10, 1.6)))
                .isNull();
    }

    @Test
    void longSearchesPastObstaclesStayNearlyAsShortAsThoseRoundWalls() {
        Layout layout = Layout.scattered(7, 500, 200, 0.5);
        Terrain walled = layout.terrain();
        Level level = Level.of(layout.bounds(), layout.walls().subList(100, 500));
        for (int i = 0; i < 100; i++) {
            level.putObstacle(new Obstacle("o" + i, layout.walls().get(i), Set.of(Blocks.MOVEMENT), true));
        }
        Random random = new Random(7);
        DoubleSummaryStatistics detours = new DoubleSummaryStatistics();
        for (int i = 0; i < 200; i++) {
            Vec start = layout.freePlace(walled, random);
            Vec goal = i % 2 == 0 ? layout.freePlace(walled, random) : new Vec(100, 100);
            Path expected = find(walled, start, goal);
            if (expected != null) {
                detours.accept(ShortestWays.length(start, find(level.terrain(0.5), start, goal))
                        / ShortestWays.length(start, expected));
            }
        }
        assertThat(detours.getCount()).isGreaterThan(150);
        assertThat(detours.getAverage()).isLessThan(1.03);
        assertThat(detours.getMax()).isLessThan(1.25);
    }

    @Test
    void passesAGapOnlyIfTheBodyFits() {
        Level level = Level.of(Layout.square(20), List.of(box(9, -1, 11, 14), box(9, 15, 11, 21)));
        assertThat(finder.find(level.terrain(0.499), 2, 2, 18, 2)).isNotNull();
        assertThat(finder.find(level.terrain(0.501), 2, 2, 18, 2)).isNull();
    }

    @Test
    void refusesASealedRoomWithoutSearching() {
        List<List<Vec>> walls = new ArrayList<>(Layout.scattered(1, 200, 150, 0).walls());
        walls.addAll(List.of(box(-20, 0, -10, 1), box(-20, 9, -10, 10), box(-21, 1, -20, 9), box(-10, 1, -9, 9)));
        Terrain terrain = Level.of(null, walls).terrain(0);
        assertThat(finder.find(terrain, 170, 170, -15, 5)).isNull();
        assertThat(finder.find(terrain, -15, 5, 170, 170)).isNull();
        assertThat(finder.steps()).isLessThan(500);
    }

    @Test
    void endsOnTheGoalsSideOfAWall() {
        Terrain terrain =
                Level.of(null, List.of(box(-5, 0, 5, 0.1), box(-5, 0.9, 5, 3))).terrain(0.5);
        Path path = finder.find(terrain, 0, -5, 3, 0.2);
        Vec end = path.points().get(path.size() - 1);
        assertThat(end.x()).isGreaterThan(5);
        assertThat(end.y()).isBetween(0.1, 0.9);
    }

    @Test
    void leavesAWallThatTheStartIsIn() {
        Terrain terrain = Level.of(null, List.of(box(0, -5, 2, 5))).terrain(0.5);
        Path path = finder.find(terrain, 0.2, 0, 9, 0);
        assertThat(path.x(0)).isCloseTo(-0.5, within(1e-5));
        assertThat(path.points()).endsWith(new Vec(9, 0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1e4, 1e6})
    void crossesThePlaneFromFarBeyondTheWalls(double distance) {
        Terrain terrain = Level.of(null, Layout.scattered(2, 60, 60, 0).walls()).terrain(0.5);
        for (int angle = 0; angle < 50; angle++) {
            Vec start = Layout.polar(new Vec(30, 30), angle, distance);
            Vec goal = Layout.polar(new Vec(30, 30), angle + Math.PI, distance);
            assertThat(ShortestWays.length(start, find(terrain, start, goal))).isLessThan(2 * distance + 20);
        }
    }

    @Test
    void earlierTicksChangeNeitherPathsNorSteps() {
        Layout layout = Layout.scattered(3, 80, 80, 0.5);
        serve(finder, Layout.scattered(4, 200, 120, 0.3), 1);
        serve(finder, layout, 2);
        assertThat(serve(finder, layout, 3)).isEqualTo(serve(new PathFinder(), layout, 3));
    }

    private static List<String> serve(PathFinder finder, Layout layout, long seed) {
        Terrain terrain = layout.terrain();
        Random random = new Random(seed);
        List<Vec> goals =
                Stream.generate(() -> layout.anywhere(random)).limit(12).toList();
        List<String> answers = new ArrayList<>();
        finder.beginTick();
        for (int i = 0; i < 200; i++) {
            Vec start = layout.anywhere(random);
            Vec goal = goals.get(random.nextInt(goals.size()));
            answers.add(finder.find(terrain, start.x(), start.y(), goal.x(), goal.y()) + " " + finder.steps());
        }
        return answers;
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 1000})
    void servesFiveThousandChasersWithinThirtyTicks(int walls) {
        Layout layout = Layout.scattered(5, walls, 14 * Math.sqrt(walls), 0.5);
        Terrain terrain = layout.terrain();
        Random random = new Random(5);
        int served = 0;
        int found = 0;
        for (int tick = 0; tick < 30; tick++) {
            finder.beginTick();
            for (; served < 5000 && finder.steps() < PathFinder.STEPS_PER_TICK; served++) {
                found += find(terrain, layout.freePlace(terrain, random), new Vec(150 + tick * 0.2, 150)) == null
                        ? 0
                        : 1;
            }
        }
        assertThat(served).isEqualTo(5000);
        assertThat(found).isGreaterThan(4900);
    }

    @Test
    void allocatesOnlyThePaths() {
        Layout layout = Layout.scattered(6, 100, 100, 0.5);
        Level level = layout.level();
        Terrain terrain = level.terrain(0.5);
        double[] xy = new Random(6).doubles(1000, 0, 100).toArray();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Point p = Layout.at(layout.freePlace(terrain, new Random(6)));
        long excess = 0;
        for (int round = 0; round < 6; round++) {
            finder.beginTick();
            excess = -thread.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < xy.length; i += 2) {
                terrain.move(p, xy[i] - p.x, xy[i + 1] - p.y);
                terrain.nearestFree(p);
                level.sees(p.x, p.y, xy[i + 1], xy[i]);
                Path path = finder.find(terrain, p.x, p.y, xy[i + 1], xy[i]);
                excess -= path == null ? 0 : 40 + 16L * path.size();
            }
            excess += thread.getCurrentThreadAllocatedBytes();
        }
        assertThat(excess).isLessThan(500);
    }

    private Path find(Terrain terrain, Vec start, Vec goal) {
        return finder.find(terrain, start.x(), start.y(), goal.x(), goal.y());
    }
}
