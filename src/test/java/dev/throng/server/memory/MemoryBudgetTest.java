package dev.throng.server.memory;

import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.error.Refusal;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.memory.MemoryBudget.Use;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryBudgetTest {
    private static final long MB = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget(200 * MB, 80 * MB);

    private Reservation holding(Use use, long bytes) {
        Reservation reservation = budget.open(use);
        reservation.require(bytes);
        return reservation;
    }

    private WorldMemory world(long bytes) {
        WorldMemory world = new WorldMemory(budget);
        world.reserve(bytes);
        world.loaded(bytes);
        return world;
    }

    /** With ever smaller worlds, until not a kilobyte is left. */
    private void fillWithWorlds() {
        for (long bytes = 8 * MB; bytes > 100; ) {
            bytes = new WorldMemory(budget).tryReserve(bytes) ? bytes : bytes / 2;
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whateverIsAskedTheSumStaysWithinTheBudget(long seed) {
        Random random = new Random(seed);
        List<Reservation> open = new ArrayList<>();
        long most = 0;
        for (int step = 0; step < 20_000; step++) {
            if (open.size() < 20) {
                open.add(budget.open(Use.values()[random.nextInt(Use.values().length)]));
            } else if (random.nextInt(10) == 0) {
                open.remove(random.nextInt(open.size())).close();
            }
            open.get(random.nextInt(open.size())).tryResize(random.nextLong(1L << random.nextInt(1, 29)));

            assertThat(budget.reserved())
                    .isEqualTo(open.stream().mapToLong(Reservation::bytes).sum());
            assertThat(budget.reserved(Use.WORLD)).isLessThanOrEqualTo(80 * MB);
            most = Math.max(most, budget.reserved());
        }
        assertThat(most).isBetween(180 * MB, 200 * MB);
    }

    @Test
    void largeRequestsWaitForEachOtherButNotSmallOnesOrWorlds() {
        Reservation first = holding(Use.REQUEST, budget.largest());
        Reservation second = budget.open(Use.REQUEST);
        CompletableFuture<Void> waiting = CompletableFuture.runAsync(() -> second.await(50 * MB));

        assertRefused(Refusal.Kind.BUSY, "try again", () -> holding(Use.REQUEST, 50 * MB));
        assertRefused(
                Refusal.Kind.CONFLICT, "-Xmx", () -> budget.open(Use.REQUEST).await(115 * MB));
        holding(Use.REQUEST, MB);
        world(60 * MB);
        assertThat(second.bytes()).isZero();

        first.close();
        waiting.join();
        assertThat(second.bytes()).isEqualTo(50 * MB);
    }

    @Test
    void aSmallRequestMayWaitThoughLargeOnesAreTurnedAway() {
        Reservation all = budget.open(Use.REQUEST);
        all.resize(120 * MB);
        List<Thread> threads = new ArrayList<>();
        LongFunction<CompletableFuture<Void>> request = bytes -> CompletableFuture.runAsync(
                () -> {
                    try (Reservation memory = budget.open(Use.REQUEST)) {
                        memory.await(bytes);
                    }
                },
                work -> {
                    Thread thread = new Thread(work);
                    threads.add(thread);
                    thread.start();
                });
        List<CompletableFuture<Void>> large =
                Stream.generate(() -> request.apply(2 * MB)).limit(65).toList();
        eventually(() -> large.stream().anyMatch(CompletableFuture::isCompletedExceptionally));

        CompletableFuture<Void> small = request.apply(1000);
        eventually(() -> small.isDone() || threads.get(65).getState() == Thread.State.TIMED_WAITING);
        all.close();

        assertThat(small).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void aSnapshotThatLacksMemoryGetsItBeforeLaterRequests() {
        Reservation earlier = holding(Use.REQUEST, 70 * MB);
        Reservation snapshot = budget.open(Use.SNAPSHOT);
        assertThat(snapshot.tryResize(60 * MB)).isFalse();

        assertThat(budget.open(Use.REQUEST).tryResize(30 * MB)).isFalse();
        holding(Use.REQUEST, MB);
        earlier.close();
        assertThat(budget.open(Use.REQUEST).tryResize(70 * MB)).isFalse();

        assertThat(snapshot.tryResize(60 * MB)).isTrue();
        holding(Use.REQUEST, 30 * MB);
    }

    @Test
    void aWorldKeepsHalfOfItsMarginForTicksWhateverRequestsAndNeighboursTake() {
        WorldMemory world = world(10 * MB);
        fillWithWorlds();

        while (world.tryReserve(1000)) {
            assertThat(world.settle(world.count())).isTrue();
        }

        assertThat(world.count()).isBetween(10 * MB + MB / 3, 10 * MB + MB / 2);
        assertThat(world.tryGrow(MB / 2)).isTrue();
        assertThat(world.settle(11 * MB)).isTrue();
        assertThat(world.settle(11 * MB + 1)).isFalse();
        assertThat(world.outgrown()).contains("other worlds hold 69.0 MB").doesNotContain("tree");
    }

    @Test
    void aStoppedWorldCanBeMendedHoweverOftenItWasTriedAndHoweverFullTheServerIs() {
        WorldMemory world = world(MB);
        long size = MB;
        while (world.tryGrow(MB) && world.settle(size + MB)) {
            size += MB;
        }
        size = world.count();
        assertThat(world.outgrown()).contains("a tree that spawns");
        fillWithWorlds();

        for (int attempt = 0; attempt < 100; attempt++) {
            assertThat(world.tryGrow(MB)).isFalse();
            world.loaded(size);
        }

        world.reserve(100_000);
        world.changedByCommands();
        assertThat(world.tryGrow(400)).isTrue();
        assertThat(world.settle(world.count())).isTrue();
    }

    @Test
    void aTickWithinTheMarginNeverWaitsForTheBudget() {
        WorldMemory world = world(10 * MB);
        synchronized (budget) {
            assertThat(CompletableFuture.supplyAsync(() -> world.tryGrow(5000) && world.settle(10 * MB + 400)))
                    .succeedsWithin(Duration.ofMinutes(1))
                    .isEqualTo(true);
        }
    }

    @Test
    void aStoredWorldThatIsTooLargeFailsNoOtherRestore() {
        WorldMemory running = world(MB);
        WorldMemory large = new WorldMemory(budget);
        while (large.tryRestore(MB)) {
            assertThat(large.count()).isLessThan(200 * MB);
        }

        assertThat(new WorldMemory(budget).tryRestore(5 * MB)).isTrue();
        running.restartCount();
        assertThat(running.tryRestore(MB)).as("a rollback").isTrue();
    }

    @Test
    void storedWorldsAndTheirMarginsLeaveMemoryForRequests() {
        WorldMemory world = new WorldMemory(budget);
        while (world.tryRestore(MB)) {
            assertThat(world.count()).isLessThan(200 * MB);
        }
        world.loaded(world.count() - MB);

        assertThat(budget.reserved(Use.WORLD)).isGreaterThan(180 * MB);
        assertThat(budget.open(Use.REQUEST).tryResize(8 * MB)).isTrue();
    }

    @Test
    void aReplayStopsAtATickThatCannotHaveRunButNotAtTheWorldsLimit() {
        WorldMemory memory = new WorldMemory(budget);
        ReplaySupervisor replay = new ReplaySupervisor(memory, false, () -> false, () -> 0, Duration.ofSeconds(1));
        replay.reserve(90 * MB);
        replay.goAhead();
        replay.reserve(60 * MB);

        assertThatThrownBy(() -> replay.reserve(20 * MB)).hasMessageContaining("outgrew");
        assertThat(replay.takeRunaway()).isTrue();

        replay.reserve(90 * MB);
        assertThatThrownBy(() -> replay.reserve(100 * MB)).hasMessageContaining("-Xmx");
        assertThat(replay.takeRunaway()).isFalse();
    }
}
