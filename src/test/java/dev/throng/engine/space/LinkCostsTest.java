package dev.throng.engine.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Paths through links of every cost, on a grid with holes, against a search that has no estimate. */
class LinkCostsTest {
    private static final int SIDE = 14;
    private static final double NOISE = 0.01;

    private final List<List<Vec>> holes = new ArrayList<>();
    private final List<int[]> squares = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Obstacle> obstacles = new ArrayList<>();
    private Random random = new Random(0);

    /** In the last one, the way to the goal leads round an obstacle that stands behind a wall. */
    static IntStream seeds() {
        return IntStream.concat(IntStream.range(0, Integer.getInteger("seeds", 24)), IntStream.of(2618));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPathOnAMeshIsTheCheapest(int seed) {
        draw(seed);
        assertThat(excessOfPaths(mesh(links)).getMax()).isLessThan(1 + 1e-3);
    }

    /** Its search tries only the likely corners and links from each place, and a long one leans towards the goal. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aPathOnAFlatLevelIsNearlyTheCheapest(int seed) {
        draw(seed);
        DoubleSummaryStatistics excess = excessOfPaths(flat(links));
        assertThat(excess.getMax()).isLessThan(1.25);
        assertThat(excess.getAverage()).isLessThan(1.02);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWalkerLooksForAPathWheneverLinksBeatTheStraightLine(int seed) {
        draw(seed);
        Terrain plane = flat(links);
        Terrain mesh = mesh(links);
        Vec goal = place(plane);
        ShortestWays cheapest = new ShortestWays(plane, goal);
        for (int trip = 0; trip < 50; trip++) {
            Vec from = place(plane);
            boolean isBeaten = cheapest.from(from) < from.distanceTo(goal) - NOISE;
            assertThat(List.of(plane, mesh))
                    .allMatch(terrain ->
                            !isBeaten || terrain.shortcuts().mayBeatLine(from.x(), from.y(), goal.x(), goal.y()));
        }
    }

    @Test
    void aLinkThatCostsAtLeastItsLengthIsNoShortcut() {
        draw(0);
        List<Link> ladder = List.of(new Link("ladder", new Vec(1, 1), new Vec(13, 1), true, 4, null, true, null));
        List<Link> shut = List.of(new Link("shut", new Vec(1, 1), new Vec(13, 1), true, 0, null, false, null));

        assertThat(List.of(flat(ladder), mesh(ladder), flat(shut), mesh(shut)))
                .noneMatch(terrain -> terrain.shortcuts().mayBeatLine(1, 1, 13, 1));
    }

    @Test
    void twoCornersMeanTheCheapestLinkBetweenThemUnlessWalkingIsCheaper() {
        draw(0);
        Link slow = new Link("slow", new Vec(1, 1), new Vec(13, 1), false, 3, null, true, null);
        Link fast = new Link("fast", new Vec(13, 1), new Vec(1, 1), true, 1, null, true, null);

        assertThat(List.of(flat(List.of(slow, fast)), mesh(List.of(slow, fast))))
                .allMatch(terrain -> fast.equals(terrain.linkBetween(1, 1, 0, 13, 1, 0)));
        assertThat(List.of(flat(List.of(slow.withCost(13))), mesh(List.of(slow.withCost(13)))))
                .allMatch(terrain -> terrain.linkBetween(1, 1, 0, 13, 1, 0) == null);
    }

    /** Each path's cost as a multiple of the least. One finder serves all, so trips to one goal share their search. */
    private DoubleSummaryStatistics excessOfPaths(Terrain terrain) {
        Terrain plane = flat(links);
        PathFinder finder = new PathFinder();
        DoubleSummaryStatistics excess = new DoubleSummaryStatistics();
        for (int goals = 0; goals < 3; goals++) {
            Vec goal = place(plane);
            ShortestWays cheapest = new ShortestWays(plane, goal);
            for (int trip = 0; trip < 15; trip++) {
                Vec from = place(plane);
                double least = cheapest.from(from);
                Path path = finder.find(terrain, from.x(), from.y(), goal.x(), goal.y());

                assertThat(path == null).as("%s to %s", from, goal).isEqualTo(Double.isInfinite(least));
                if (path != null) {
                    double cost = cost(terrain, from, path);
                    assertThat(cost).as("%s from %s", path, from).isGreaterThan(least - NOISE);
                    excess.accept(Math.max(1, (cost - NOISE) / (least + NOISE)));
                }
            }
        }
        return excess;
    }

    private static double cost(Terrain terrain, Vec from, Path path) {
        double sum = 0;
        Vec last = from;
        for (Vec corner : path.points()) {
            sum += ShortestWays.cost(terrain, last, corner);
            last = corner;
        }
        return sum;
    }

    /** From no holes to three in ten, and from 2 links to 128. Some are free, some dear, and some share their ends. */
    private void draw(int seed) {
        random = new Random(seed * 7919L);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int first = y * (SIDE + 1) + x;
                if (random.nextInt(10) < seed % 4) {
                    holes.add(Layout.box(x, y, x + 1, y + 1));
                } else {
                    squares.add(new int[] {first, first + 1, first + SIDE + 2, first + SIDE + 1});
                }
            }
        }
        for (int i = 0; i < seed % 3; i++) {
            double x = random.nextDouble(SIDE);
            double y = random.nextDouble(SIDE);
            obstacles.add(new Obstacle("o" + i, Layout.box(x - 4, y, x + 4, y + 0.3), Set.of(Blocks.MOVEMENT), true));
        }
        Terrain plane = flat(List.of());
        for (int i = 0; i < 2 << seed % 7; i++) {
            Vec from = place(plane);
            Vec to = place(plane);
            Link link = new Link("l" + i, from, to, random.nextBoolean(), random.nextInt(3), null, i % 7 != 6, null);
            links.add(random.nextBoolean() ? link : link.withCost(random.nextDouble(2) * from.distanceTo(to)));
        }
    }

    /** A quarter are the ends of links. */
    private Vec place(Terrain plane) {
        if (!links.isEmpty() && random.nextInt(4) == 0) {
            Link link = links.get(random.nextInt(links.size()));
            return random.nextBoolean() ? link.from() : link.to();
        }
        while (true) {
            Vec place = new Vec(random.nextDouble(SIDE), random.nextDouble(SIDE));
            if (plane.isFree(place.x(), place.y())) {
                return place;
            }
        }
    }

    private Terrain flat(List<Link> with) {
        return Level.of(new LevelPlan(Layout.square(SIDE), holes, obstacles, List.of(), with, null))
                .terrain(0);
    }

    private Terrain mesh(List<Link> with) {
        double[] vertices = new double[3 * (SIDE + 1) * (SIDE + 1)];
        for (int i = 0; i < vertices.length; i += 3) {
            vertices[i] = i / 3 % (SIDE + 1);
            vertices[i + 1] = Math.floorDiv(i / 3, SIDE + 1);
        }
        NavMesh mesh = new NavMesh(new Polygons(vertices, squares), null);
        return Level.of(new LevelPlan(null, List.of(), obstacles, List.of(), with, mesh))
                .terrain(0);
    }
}
