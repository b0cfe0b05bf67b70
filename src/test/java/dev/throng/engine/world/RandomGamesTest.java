package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.Probe;
import dev.throng.engine.RandomArchetypes;
import dev.throng.engine.archetype.Reference;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventField;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Status;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.WorldQueries;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold for any tree and any commands. Run more games with {@code -Dgames=500}. */
class RandomGamesTest {
    private static final int AGENTS = 24;
    private static final int TICKS = 50;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("games", 12));
    }

    @Test
    void theGamesEnterEveryNodeTypeAndUseEveryModule() {
        List<String> all =
                Reference.nodeTypes().stream().map(Reference.Entry::type).toList();
        // Whoever has entered it is gone.
        Set<String> used = new HashSet<>(Set.of("despawn"));
        for (long seed = 1; seed <= 100 && !used.containsAll(all); seed++) {
            RandomGame game = new RandomGame(seed, AGENTS, null);
            World world = game.arena.world();
            for (int tick = 0; tick < TICKS; tick++) {
                game.play(Workers.SOLO);
                LongStream.of(world.query().ids())
                        .mapToObj(world.query()::tree)
                        .filter(Objects::nonNull)
                        .flatMap(RandomGamesTest::nodes)
                        .filter(node -> node.status() != Status.FRESH)
                        .forEach(node -> used.add(node.type()));
            }
            used.addAll(new Arena()
                    .define("kind0", new RandomArchetypes(new Random(seed), false).archetype(0))
                    .moduleNames());
        }
        assertThat(used).containsExactlyInAnyOrderElementsOf(all);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyEnterHasExactlyOneExit(long seed) {
        Probe probe = new Probe();
        RandomGame game = new RandomGame(seed, AGENTS, probe, hasFloors(seed));
        WorldQueries query = game.arena.world().query();

        for (int tick = 0; tick < TICKS; tick++) {
            game.play(Workers.SOLO);
            List<NodeView> running = LongStream.of(query.ids())
                    .mapToObj(query::tree)
                    .filter(Objects::nonNull)
                    .flatMap(RandomGamesTest::nodes)
                    .filter(node -> node.status() == Status.RUNNING)
                    .toList();
            assertThat(running.stream()
                            .filter(node -> node.type().equals("watch"))
                            .count())
                    .isEqualTo(probe.entered().size());
            assertThat(query.openTasks().stream()
                            .filter(task -> task.task().equals("ask"))
                            .count())
                    .isLessThanOrEqualTo(running.stream()
                            .filter(node -> node.type().equals("remote_task"))
                            .count());
        }
        LongStream.of(query.ids()).forEach(id -> game.arena.must("op: despawn, agent: " + id));

        assertThat(probe.visits()).isGreaterThan(100);
        assertThat(probe.violations()).isEmpty();
        assertThat(probe.entered()).isEmpty();
        assertThat(query.openTasks()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void neitherASecondRunNorReadingNorSavingAndRestoringChangesAnyChecksum(long seed) {
        RandomGame plain = new RandomGame(seed, AGENTS, null, hasFloors(seed));
        RandomGame read = new RandomGame(seed, AGENTS, null, hasFloors(seed));
        RandomGame restored = new RandomGame(seed, AGENTS, null, hasFloors(seed));

        for (int tick = 0; tick < TICKS; tick++) {
            Stream.of(plain, read, restored).forEach(game -> game.play(Workers.SOLO));
            readEverything(read.arena.world());
            if ((tick + seed) % 7 == 0) {
                restored.arena.saveAndRestore();
            }
            String checksum = plain.arena.checksum();
            assertThat(read.arena.checksum()).as("read, tick %d", tick).isEqualTo(checksum);
            assertThat(restored.arena.checksum()).as("restored, tick %d", tick).isEqualTo(checksum);
        }

        List<Event> events = plain.arena.newEvents();
        assertThat(restored.arena.newEvents()).isEqualTo(events);
        assertThat(events)
                .as("no node throws a Java exception")
                .noneMatch(event -> event.toJson().toString().contains("java."));
        for (Event event : events) {
            assertThat(event.toJson().propertyNames().stream().skip(4))
                    .as("the fields of %s after its seq, tick, type and agent", event.type())
                    .isSubsetOf(
                            event.type().fields().stream().map(EventField::name).toList());
        }
    }

    @Test
    void anotherSeedGivesAnotherGame() {
        assertThat(Stream.of(1, 2, 1)
                        .map(seed -> new Actor("seed: " + seed)
                                .spawn("tree: wander")
                                .tick(50)
                                .position())
                        .distinct())
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void oneTwoAndSevenThreadsGiveTheSameChecksum(long seed) {
        ExecutorService helpers = Executors.newFixedThreadPool(6);
        try {
            assertThat(Stream.of(1, 2, 7)
                            .map(threads -> {
                                RandomGame game = new RandomGame(seed, 4000, null, hasFloors(seed));
                                Workers workers = new Workers(helpers, threads);
                                IntStream.range(0, 15).forEach(tick -> game.play(workers));
                                return game.arena.checksum()
                                        + game.arena.newEvents().stream()
                                                .map(Event::agent)
                                                .toList()
                                                .hashCode();
                            })
                            .distinct())
                    .hasSize(1);
        } finally {
            helpers.shutdown();
        }
    }

    @Test
    void aSnapshotThatIsDamagedOrCutOffIsRefused() {
        RandomGame game = new RandomGame(1, 300, null);
        IntStream.range(0, 5).forEach(tick -> game.play(Workers.SOLO));
        byte[] saved = Arena.save(game.arena.world());
        Random random = new Random(1);

        // Every byte at both ends, where the framing is, and a sample of the rest.
        IntStream.concat(IntStream.range(-12, 24), random.ints(20, 0, saved.length))
                .map(at -> Math.floorMod(at, saved.length))
                .forEach(at -> {
                    byte[] damaged = saved.clone();
                    damaged[at] ^= (byte) (1 << random.nextInt(8));
                    for (byte[] bytes : List.of(damaged, Arrays.copyOf(saved, at))) {
                        assertThatThrownBy(
                                        () -> Arena.restore(new ByteArrayInputStream(bytes), Supervisor.NONE),
                                        "byte %d",
                                        at)
                                .isInstanceOf(SnapshotException.class);
                    }
                });
    }

    private static boolean hasFloors(long seed) {
        return seed % 3 == 0;
    }

    private static void readEverything(World world) {
        WorldQueries query = world.query();
        for (long id : query.ids()) {
            AgentView agent = query.agent(id);
            assertThat(agent + " " + query.tree(id) + query.inspect(id)).doesNotContain("NaN", "Infinity");
            assertThat(query.idsAround(agent.position(), 3)).contains(id);
        }
        world.level().way(new Vec(-9, -9), new Vec(9, 9), 0.5);
        world.level().raycast(new Vec(-9, -9), new Vec(9, 9), 1);
        assertThat(query.livingByTeam().values()).allMatch(count -> count > 0);
    }

    private static Stream<NodeView> nodes(NodeView root) {
        return Stream.concat(Stream.of(root), root.children().stream().flatMap(RandomGamesTest::nodes));
    }
}
