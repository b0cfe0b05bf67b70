package dev.throng.engine.moving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Mazes with the default size of a tile, whose corridors a body of the default radius fills exactly. */
class ExactFitTest {
    private static final int SIDE = 13;
    private static final String WALKER = """
            blackboard: {goal: {x: 0, y: 0}}
            tree: {sequence: [move_to: {target: goal, arrive_dist: 0.2}, despawn]}""";

    /** In the last two, walkers meet head on whose goals happen to give them the same right of way. */
    static IntStream seeds() {
        return IntStream.concat(IntStream.range(0, Integer.getInteger("seeds", 6)), IntStream.of(9, 175));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWalkerGetsThroughAtNearlyItsFullSpeed(int seed) {
        Random random = new Random(seed * 7919L);
        Arena arena = maze(seed, random);
        Vec from = cell(random);
        Vec to = cell(random);
        long walker = send(arena, from, to);
        double length = arena.world().level().way(from, to, 0.5).orElseThrow().length();

        arena.tick((int) (30 * (1 + 1.25 * length / 3)));

        assertThat(arena.agent(walker)).as("%s to %s", from, to).isNull();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void alliesWithDifferentGoalsAllArrive(int seed) {
        Random random = new Random(seed * 7919L);
        Arena arena = maze(seed, random);
        List<Long> walkers = IntStream.range(0, 6)
                .mapToObj(i -> send(arena, cell(random), cell(random)))
                .toList();

        arena.tick(30 * 90);

        assertThat(walkers).map(arena::agent).containsOnlyNulls();
    }

    private static long send(Arena arena, Vec from, Vec to) {
        return arena.spawn(
                "walker", from.x(), from.y(), "blackboard: {goal: {x: %s, y: %s}}".formatted(to.x(), to.y()));
    }

    private static Vec cell(Random random) {
        return new Vec(1.5 + 2 * random.nextInt(SIDE / 2), 1.5 + 2 * random.nextInt(SIDE / 2));
    }

    /** Each cell opens to the one before it or above it. With an odd seed, an obstacle stands in for a pillar. */
    private static Arena maze(int seed, Random random) {
        char[][] rows = new char[SIDE][SIDE];
        Arrays.stream(rows).forEach(row -> Arrays.fill(row, '#'));
        for (int y = 1; y < SIDE; y += 2) {
            for (int x = 1; x < SIDE; x += 2) {
                rows[y][x] = '.';
                if (x > 1 && (y == 1 || random.nextBoolean())) {
                    rows[y][x - 1] = '.';
                } else if (y > 1) {
                    rows[y - 1][x] = '.';
                }
            }
        }
        List<String> lines = new ArrayList<>(List.of("tick_rate: 30"));
        if (seed % 2 == 1) {
            rows[6][6] = '.';
            lines.add("obstacles: [{name: pillar, points: [{x: 6, y: 6}, {x: 7, y: 6}, {x: 7, y: 7}, {x: 6, y: 7}]}]");
        }
        lines.add("tiles: {rows: %s}"
                .formatted(Arrays.stream(rows)
                        .map(row -> '"' + new String(row) + '"')
                        .toList()));
        Arena arena = new Arena(lines.toArray(String[]::new));
        arena.define("walker", WALKER);
        return arena;
    }
}
