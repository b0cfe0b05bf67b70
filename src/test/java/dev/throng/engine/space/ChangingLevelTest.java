package dev.throng.engine.space;

import static dev.throng.engine.space.Layout.at;
import static dev.throng.engine.space.Layout.box;
import static dev.throng.engine.space.Layout.vec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Levels in which a share of the walls are obstacles, which are then switched, moved and removed at random. */
class ChangingLevelTest {
    static Stream<Layout> layouts() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 2))
                .boxed()
                .flatMap(seed -> Stream.of(
                        Layout.scattered(seed, 30, 40, 0.5),
                        Layout.stars(seed, 0.7, 0.4),
                        Layout.needles(seed, 0.3),
                        Layout.tiles(seed, 0),
                        Layout.tiles(seed, 0.5),
                        Layout.maze(seed, 7),
                        Layout.combs(seed, 0.5)));
    }

    /** A third, two thirds or all of the walls become obstacles, by the seed. */
    private static Level changed(Layout layout, boolean withLinks, boolean withRegions) {
        Random random = new Random(layout.seed());
        List<List<Vec>> walls = new ArrayList<>();
        List<Obstacle> obstacles = new ArrayList<>();
        for (List<Vec> wall : layout.walls()) {
            if (random.nextInt(3) <= layout.seed() % 3) {
                obstacles.add(new Obstacle("o" + obstacles.size(), wall, EnumSet.allOf(Blocks.class), true));
            } else {
                walls.add(wall);
            }
        }
        List<Link> links = IntStream.range(0, withLinks ? 10 : 0)
                .mapToObj(i -> new Link(
                        "l" + i, layout.anywhere(random), layout.anywhere(random), i % 3 == 0, 1, null, true, null))
                .toList();
        List<Region> regions = IntStream.range(0, withRegions ? 3 : 0)
                .mapToObj(i -> new Region(
                        "r" + i, List.of(patch(layout, random), patch(layout, random)), 1, 1.5 + 2 * i, false))
                .toList();
        Level level = Level.of(new LevelPlan(layout.bounds(), walls, obstacles, regions, links, null));
        Terrain terrain = level.terrain(layout.radius());
        PathFinder finder = new PathFinder();
        for (int change = 0; change < 16 && !obstacles.isEmpty(); change++) {
            Obstacle one = obstacles.get(random.nextInt(obstacles.size()));
            switch (random.nextInt(6)) {
                case 0 -> level.removeObstacle(one.name());
                case 1 -> level.changeLink("l" + random.nextInt(10), random.nextBoolean(), null);
                case 2, 3 -> level.putObstacle(one.withEnabled(random.nextBoolean()));
                default -> {
                    Vec by = new Vec(random.nextInt(-2, 3), random.nextInt(-2, 3));
                    List<Vec> moved = one.points().stream()
                            .map(p -> new Vec(p.x() + by.x(), p.y() + by.y()))
                            .toList();
                    level.putObstacle(new Obstacle("new" + change, moved, EnumSet.of(Blocks.MOVEMENT), true));
                }
            }
            finder.find(terrain, 1, 1, layout.size() / 2, layout.size() / 2);
        }
        return level;
    }

    private static List<Vec> patch(Layout layout, Random random) {
        Vec corner = layout.anywhere(random);
        double size = layout.size();
        return box(
                corner.x(),
                corner.y(),
                corner.x() + random.nextDouble(0.05, 0.5) * size,
                corner.y() + random.nextDouble(0.05, 0.3) * size);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void answersAsALevelBuiltFreshDoes(Layout layout) {
        Level level = changed(layout, true, true);
        assertThat(answers(layout, level)).isEqualTo(answers(layout, Level.of(level.plan())));
    }

    private static List<Object> answers(Layout layout, Level level) {
        Terrain terrain = level.terrain(layout.radius());
        PathFinder finder = new PathFinder();
        Random random = new Random(layout.seed());
        List<Object> answers = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Vec a = layout.freePlace(terrain, random);
            Vec b = layout.anywhere(random);
            Point moved = at(a);
            terrain.move(moved, b.x() - a.x(), b.y() - a.y());
            Point hit = at(b);
            level.cast(Blocks.PROJECTILES, at(a), hit);
            Path path = finder.find(
                    terrain,
                    new PathRequest().between(a.x(), a.y(), 0, b.x(), b.y(), 0).orNearest());
            answers.add(List.of(a, vec(moved), vec(hit), String.valueOf(path), finder.steps()));
        }
        return answers;
    }

    private static List<List<Vec>> polygonsThatBlock(LevelPlan plan, Blocks kind) {
        return Stream.concat(
                        plan.walls().stream(),
                        plan.obstacles().stream()
                                .filter(obstacle ->
                                        obstacle.enabled() && obstacle.blocks().contains(kind))
                                .map(Obstacle::points))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void obstaclesActAsTheSameWallsWould(Layout layout) {
        Level level = changed(layout, false, false);
        Terrain terrain = level.terrain(layout.radius());
        Terrain walled = Level.of(layout.bounds(), polygonsThatBlock(level.plan(), Blocks.MOVEMENT))
                .terrain(layout.radius());
        Level opaque = Level.of(layout.bounds(), polygonsThatBlock(level.plan(), Blocks.SIGHT));
        Random random = new Random(layout.seed());
        PathFinder finder = new PathFinder();
        for (int i = 0; i < 150; i++) {
            Vec a = layout.freePlace(walled, random);
            Vec b = layout.freePlace(walled, random);
            assertThat(terrain.isCutOff(a.x(), a.y(), b.x(), b.y()))
                    .as("%s to %s", a, b)
                    .isEqualTo(finder.find(walled, a.x(), a.y(), b.x(), b.y()) == null)
                    .isEqualTo(finder.find(terrain, a.x(), a.y(), b.x(), b.y()) == null);
            Vec wanted = layout.anywhere(random);
            assertThat(level.sees(a.x(), a.y(), wanted.x(), wanted.y()))
                    .isEqualTo(opaque.sees(a.x(), a.y(), wanted.x(), wanted.y()));
            Point p = at(wanted);
            Point expected = at(wanted);
            terrain.nearestFree(p);
            walled.nearestFree(expected);
            assertThat(wanted.distanceTo(vec(p)) - wanted.distanceTo(vec(expected)))
                    .as("%s", wanted)
                    .isBetween(-1e-3, 1e-3);
            Vec from = vec(p);
            for (int push = 0; push < 10; push++) {
                Vec step =
                        Layout.polar(Vec.ZERO, random.nextInt(16) * Math.PI / 8, random.nextDouble(layout.size() / 4));
                terrain.move(p, step.x(), step.y());
                assertThat(terrain.isFree(p.x, p.y) && !terrain.isCutOff(from.x(), from.y(), p.x, p.y))
                        .as("%s to %s", from, vec(p))
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void pathsAreFreeAndNearlyTheCheapest(Layout layout) {
        Terrain terrain =
                changed(layout, layout.seed() % 2 == 0, layout.seed() % 4 != 1).terrain(layout.radius());
        Random random = new Random(layout.seed());
        PathFinder finder = new PathFinder();
        DoubleSummaryStatistics excess = new DoubleSummaryStatistics();
        for (int goals = 0; goals < 2; goals++) {
            Vec goal = layout.freePlace(terrain, random);
            ShortestWays cheapest = new ShortestWays(terrain, goal);
            for (int i = 0; i < 30; i++) {
                Vec at = layout.freePlace(terrain, random);
                double optimum = cheapest.from(at);
                Path path = finder.find(terrain, at.x(), at.y(), goal.x(), goal.y());
                assertThat(path == null)
                        .as("%s to %s", at, goal)
                        .isEqualTo(Double.isInfinite(optimum))
                        .isEqualTo(terrain.isCutOff(at.x(), at.y(), goal.x(), goal.y()));
                double cost = 0;
                for (Vec corner : path == null ? List.<Vec>of() : path.points()) {
                    cost += ShortestWays.cost(terrain, at, corner);
                    at = corner;
                }
                excess.accept(path == null || optimum == 0 ? 1 : cost / optimum);
            }
        }
        assertThat(excess.getAverage()).isBetween(0.999, 1.03);
        assertThat(excess.getMax()).isLessThan(1.25);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void noPlaceWithinReachIsNearerThanTheEndOfAPartialPath(Layout layout) {
        Terrain terrain = changed(layout, false, false).terrain(layout.radius());
        Random random = new Random(layout.seed());
        PathFinder finder = new PathFinder();
        for (int i = 0; i < 30; i++) {
            Vec a = layout.freePlace(terrain, random);
            Vec b = layout.freePlace(terrain, random);
            Path path = finder.find(
                    terrain,
                    new PathRequest().between(a.x(), a.y(), 0, b.x(), b.y(), 0).orNearest());
            double left = b.distanceTo(path.points().get(path.size() - 1));
            assertThat(left > 0).isEqualTo(terrain.isCutOff(a.x(), a.y(), b.x(), b.y()));
            for (int angle = 0; left > 0.01 && angle < 44; angle++) {
                Vec nearer = Layout.polar(b, angle, left - 0.01);
                assertThat(!terrain.isFree(nearer.x(), nearer.y())
                                || terrain.isCutOff(a.x(), a.y(), nearer.x(), nearer.y()))
                        .isTrue();
            }
        }
    }
}
