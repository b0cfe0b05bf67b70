package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.RandomArchetypes;
import dev.throng.engine.agent.Sleepers;
import dev.throng.engine.state.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sleep saves work and changes nothing. Run more games with {@code -Dgames=500}. */
class SleepTest {
    private static final List<String> ENEMIES = List.of("grunt", "archer", "wolf", "guard", "healer");

    static LongStream seeds() {
        // In game 62, an agent in a crowd slides along a wall while it sleeps.
        return LongStream.concat(LongStream.rangeClosed(1, Integer.getInteger("games", 8)), LongStream.of(62));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomGameGoesAsItDoesWithEverybodyAwake(long seed) {
        int rate = seed % 2 == 0 ? 30 : 10;
        RandomGame sleeping = new RandomGame(seed, 24, null, seed % 5 == 0, RandomArchetypes::sleepy, rate);
        RandomGame awake = new RandomGame(seed, 24, null, seed % 5 == 0, RandomArchetypes::sleepy, rate);

        for (int tick = 0; tick < 150; tick++) {
            awake.arena.world().sleepers().wakeAll();
            for (RandomGame game : List.of(sleeping, awake)) {
                if (tick % 3 == 0) {
                    game.play(Workers.SOLO);
                } else {
                    game.arena.tick(1);
                }
            }
            if (tick % 4 == 0) {
                assertThat(sleeping.arena.checksum()).as("tick %d", tick).isEqualTo(awake.arena.checksum());
            }
        }
        assertThat(sleeping.arena.newEvents()).isEqualTo(awake.arena.newEvents());
    }

    @Test
    void aBattleGoesAsItDoesWithEverybodyAwake() throws IOException {
        Arena sleeping = battle();
        Arena awake = battle();

        for (int tick = 0; tick < 600; tick++) {
            awake.world().sleepers().wakeAll();
            Stream.of(sleeping, awake).forEach(arena -> arena.tick(1));
            if (tick % 15 == 0) {
                assertThat(sleeping.checksum()).as("tick %d", tick).isEqualTo(awake.checksum());
            }
        }
        assertThat(sleeping.newEvents()).isEqualTo(awake.newEvents()).hasSizeGreaterThan(500);
    }

    @Test
    void oneThatWaitsSleepsAndOneThatWalksAloneGlides() {
        Arena arena = new Arena("tick_rate: 30");
        arena.define("waiter", "tree: {wait: 100}");
        arena.define("walker", "tree: {move_to: {target: {x: 100, y: 30}}}");
        arena.define("gambler", "tree: {dynamic_sequence: [condition: random() < 2, wait: 100]}");
        Stream.of("waiter", "walker", "gambler").forEach(name -> arena.spawn(name, 0, 0, "team: " + name));

        Sleepers sleepers = arena.tick(33).world().sleepers();

        assertThat(IntStream.range(0, 3).mapToLong(sleepers::gliders)).containsExactly(0L, 1L, 0L);
        assertThat(IntStream.range(0, 3).mapToLong(sleepers::passTick)).containsExactly(1L, 1L, 0L);
    }

    @Test
    void aRandomDrawKeepsAnAgentAwakeOnlyIfItsConditionGetsThatFar() {
        Arena arena = new Arena("tick_rate: 30");
        String text =
                "blackboard: {n: %d}\ntree: {dynamic_selector: [condition: n + 1 > 1 and random() > 2, wait: 100]}";
        IntStream.range(0, 2).forEach(n -> arena.spawn(text.formatted(n)));

        Sleepers sleepers = arena.tick(33).world().sleepers();

        assertThat(IntStream.range(0, 2).mapToLong(sleepers::passTick)).containsExactly(1L, 0L);
    }

    private static Arena battle() throws IOException {
        Random random = new Random(1);
        List<String> walls = Stream.generate(() -> "[{x: %1$d, y: %2$d}, {x: %3$d, y: %2$d}, {x: %1$d, y: %4$d}]"
                        .formatted(corners(random.nextInt(100), random.nextInt(100))))
                .limit(12)
                .toList();
        Arena arena = new Arena("tick_rate: 30", "walls: " + walls);
        for (String name :
                Stream.concat(Stream.of("corpse", "roam"), ENEMIES.stream()).toList()) {
            arena.define(name, Files.readString(Path.of("config/archetypes", name + ".yaml")));
        }
        for (int squad = 0; squad < 20; squad++) {
            arena.spawn(
                    ENEMIES.get(squad % ENEMIES.size()),
                    random.nextInt(100),
                    random.nextInt(100),
                    "count: 8, spread: 4, team: team" + squad % 2);
        }
        return arena;
    }

    private static Object[] corners(int x, int y) {
        return new Object[] {x, y, x + 9, y + 2};
    }
}
