package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On open ground with random links, a walker at speed 3 takes about the least time that there is. Odd seeds are on a mesh. */
class LinkWalksTest {
    private static final String FLOOR =
            "navmesh: {vertices: [[0, 0, 0], [100, 0, 0], [100, 100, 0], [0, 100, 0]], polygons: [[0, 1, 2, 3]]}";

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWalkerTakesTheQuickestWay(int seed) {
        Random random = new Random(seed * 7919L);
        // The start and the goal, and then the two ends of each link.
        List<Vec> places = Stream.generate(() -> new Vec(random.nextDouble(1, 99), random.nextDouble(1, 99)))
                .limit(2 + (4L << seed % 5))
                .toList();
        double[][] seconds = places.stream()
                .map(from -> places.stream()
                        .mapToDouble(to -> from.distanceTo(to) / 3)
                        .toArray())
                .toArray(double[][]::new);
        List<String> links = new ArrayList<>();
        for (int end = 2; end < places.size(); end += 2) {
            int duration = 5 * random.nextInt(3);
            seconds[end][end + 1] = Math.min(duration, seconds[end][end + 1]);
            links.add("{name: l%d, from: %s, to: %s, duration: %d}"
                    .formatted(end, text(places.get(end)), text(places.get(end + 1)), duration));
        }
        Arena arena = new Arena(seed % 2 == 0 ? "" : FLOOR, "links: " + links);
        arena.define("walker", "tree: {sequence: [move_to: {target: %s}, despawn]}".formatted(text(places.get(1))));
        long walker = arena.spawn("walker", places.get(0).x(), places.get(0).y(), "");

        arena.tick((int) (10 * (1 + 1.05 * leastFromStartToGoal(seconds))));

        assertThat(arena.agent(walker)).isNull();
    }

    /** By Floyd and Warshall's method. */
    private static double leastFromStartToGoal(double[][] seconds) {
        for (int via = 0; via < seconds.length; via++) {
            for (double[] from : seconds) {
                for (int to = 0; to < from.length; to++) {
                    from[to] = Math.min(from[to], from[via] + seconds[via][to]);
                }
            }
        }
        return seconds[0][1];
    }

    private static String text(Vec place) {
        return "{x: " + place.x() + ", y: " + place.y() + "}";
    }
}
