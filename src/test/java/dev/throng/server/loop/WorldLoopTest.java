package dev.throng.server.loop;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.command.Outcome;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.memory.Prices;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.state.Layout;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.debug.Breakpoint;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.store.Rig;
import dev.throng.server.worlds.LoopHealthIndicator;
import dev.throng.server.worlds.TemporaryForks;
import io.micrometer.core.instrument.MockClock;
import io.micrometer.core.instrument.simple.SimpleConfig;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.health.contributor.Status;

@Timeout(60)
class WorldLoopTest {
    private static final int ENDLESS = Integer.MAX_VALUE;

    @TempDir
    Path data;

    /** The meters read this clock in the middle of a tick, which is a way to make one throw. */
    private final AtomicBoolean failNextTick = new AtomicBoolean();

    private Rig rig;

    @BeforeEach
    void start() {
        MockClock clock = new MockClock() {
            @Override
            public long wallTime() {
                if (failNextTick.getAndSet(false)) {
                    throw new IllegalStateException("a fault that the test planted");
                }
                return super.wallTime();
            }
        };
        rig = new Rig(
                data,
                new SimpleMeterRegistry(SimpleConfig.DEFAULT, clock),
                "threads=1",
                "limits.queued-requests=4",
                "limits.worlds=4",
                "limits.memory=20MB",
                "stall-after=500ms",
                "temporary-idle=300ms");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void bothClocksGiveTheSameWorld() {
        LiveWorld live = rig.brawl("name: live, tick_rate: 240");
        eventually(() -> live.status().tick() > 40);
        Snapshot then = read(live, World::snapshot);

        LiveWorld stepped = rig.brawl("name: stepped, tick_rate: 240, clock: manual, seed: "
                + live.status().seed());
        step(stepped, (int) then.tick());

        assertThat(checksum(stepped)).isEqualTo(then.checksum());
        assertRefused(Refusal.Kind.CONFLICT, "manual clock", () -> step(live, 1));
    }

    @Test
    void pauseStopsGameTimeAndCommandsStillApply() {
        LiveWorld world = rig.brawl("clock: manual");
        LiveWorld.await(world.configure(null, true, null));

        apply(world, spawn("brawler", 1));
        WorldStatus status = step(world, 3);

        assertThat(List.of(status.tick(), status.gameTick())).containsExactly(3L, 0L);
        assertThat(status.agentCount()).isEqualTo(11);
    }

    @Test
    void aLongStepLetsRequestsAndOtherWorldsIn() {
        LiveWorld world = rig.brawl("clock: manual");
        LiveWorld other = rig.brawl("name: other, tick_rate: 240");
        CompletableFuture<WorldStatus> step = world.step(ENDLESS, null);

        assertRefused(Refusal.Kind.CONFLICT, "another step", () -> step(world, 1));
        assertThat(apply(world, spawn("brawler", 1))).isEqualTo(new Outcome.Done(List.of(11L)));
        long tick = other.status().tick();
        eventually(() -> other.status().tick() > tick + 20 && world.status().tick() > 0);
        assertThat(step).isNotDone();

        LiveWorld.await(world.configure(ClockMode.REALTIME, null, null));
        assertThat(step.join().clock()).isEqualTo(ClockMode.REALTIME);
    }

    @Test
    void aLargeWorldsLongTurnHoldsUpNoSmallOne() {
        rig.putArchetype("post", "{}");
        LiveWorld large = rig.create("{durable: false, spawns: [{archetype: post, count: 10001, spread: 99}]}");
        LiveWorld small = rig.brawl("name: small, tick_rate: 240");
        eventually(() -> large.status().tick() > 1 && small.status().tick() > 100);

        whileBusy(large, () -> {
            long tick = small.status().tick();
            eventually(() -> small.status().tick() > tick + 20);
        });
    }

    @Test
    void aStalledLoopFillsItsQueueAndTurnsHealthDown() {
        LiveWorld world = rig.brawl("tick_rate: 60");
        LoopHealthIndicator health = new LoopHealthIndicator(rig.worlds, rig.services, rig.settings);
        eventually(() -> world.status().tick() > 0);
        List<CompletableFuture<Long>> queued = new ArrayList<>();

        whileBusy(world, () -> {
            IntStream.range(0, 3).forEach(i -> queued.add(world.read(World::tick)));
            assertRefused(Refusal.Kind.BUSY, "throng.limits.queued-requests", () -> read(world, World::tick));
            eventually(() -> health.health().getStatus().equals(Status.DOWN));
        });

        queued.forEach(CompletableFuture::join);
        eventually(() ->
                health.health().getStatus().equals(Status.UP) && world.stats().overruns() > 0);
    }

    private static void whileBusy(LiveWorld world, Runnable action) {
        CompletableFuture<Boolean> entered = new CompletableFuture<>();
        CompletableFuture<Boolean> leave = new CompletableFuture<>();
        CompletableFuture<Boolean> busy = world.read(ignored -> entered.complete(true) && leave.join());
        entered.join();
        try {
            action.run();
        } finally {
            leave.complete(true);
            busy.join();
        }
    }

    @Test
    void aTickThatThrowsIsUndoneAndStopsTheClock() {
        LiveWorld world = rig.brawl("clock: manual");
        step(world, 7);
        String before = checksum(world);

        failNextTick.set(true);
        assertRefused(Refusal.Kind.UNAVAILABLE, "planted", () -> step(world, 5));

        eventually(() -> world.status().fault() != null);
        assertThat(checksum(world)).isEqualTo(before);
        assertThat(step(world, 1).fault()).isNull();

        failNextTick.set(true);
        LiveWorld.await(world.configure(ClockMode.REALTIME, null, null));
        eventually(() -> world.status().fault() != null && world.status().clock() == ClockMode.MANUAL);
        assertThat(read(world, World::snapshot).tick()).isEqualTo(8);
    }

    @Test
    void aReaderThatThrowsFailsAlone() {
        LiveWorld world = rig.brawl("clock: manual");

        assertThatThrownBy(() -> read(world, state -> List.of().get(0))).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(step(world, 1).fault()).isNull();
    }

    @Test
    void aBreakpointEndsAStepAndStopsTheClock() {
        rig.putArchetype("slow", "tree: {sequence: [{wait_ticks: 9}, {wait_ticks: 9}]}");
        LiveWorld world = rig.create("{clock: manual, tick_rate: 240, spawns: [{archetype: slow}]}");
        Breakpoint second = new Breakpoint(1, 2);
        LiveWorld.await(world.debug((all, state) -> all.add(state, second)));

        WorldStatus stepped = step(world, 1000);
        assertThat(stepped.breakpoint()).isEqualTo(new BreakpointHit(1, 2, 10));
        assertThat(stepped.tick()).isEqualTo(10);

        LiveWorld.await(world.configure(ClockMode.REALTIME, null, null));
        eventually(() -> world.status().clock() == ClockMode.MANUAL);
        assertThat(world.status().breakpoint()).isEqualTo(new BreakpointHit(1, 2, 29));

        assertThat(LiveWorld.await(world.debug((all, state) -> all.remove(state, second)))
                        .breakpoints())
                .isEmpty();
        assertThat(step(world, 100).breakpoint()).isNull();
        assertRefused(
                Refusal.Kind.NOT_FOUND,
                "no node 3",
                () -> LiveWorld.await(world.debug((all, state) -> all.add(state, new Breakpoint(1, 3)))));
        assertRefused(
                Refusal.Kind.NOT_FOUND,
                "no agent 2",
                () -> LiveWorld.await(world.debug((all, state) -> all.add(state, new Breakpoint(2, 0)))));
    }

    @Test
    void aRefusedSpawnLeavesNoTrace() {
        rig.putArchetype("post", "{}");
        LiveWorld world = rig.create("{clock: manual, max_agents: 1}");
        String before = checksum(world);

        assertThat(apply(world, spawn("post", 2))).isInstanceOf(Outcome.Refused.class);
        assertThat(((Outcome.Refused) apply(world, spawn("pots", 1))).message()).contains("did you mean 'post'");

        assertThat(checksum(world)).isEqualTo(before);
    }

    @Test
    void theMemoryBudgetIsSharedAndADeletedWorldGivesItsShareBack() {
        Layout post = rig.putArchetype("post", "{}").archetype().layout(false);
        long agentBytes = Prices.ofRows(post, 1) + Prices.ofSeats(1, false) + Prices.EVENT;
        int most = (int) ((20 << 20) / agentBytes * 6 / 10);
        String crowd = "{name: %s, clock: manual, durable: false, spawns: [{archetype: post, count: " + most + "}]}";
        rig.create(crowd.formatted("first"));
        LiveWorld empty = rig.create("{clock: manual, durable: false}");

        assertRefused(Refusal.Kind.CONFLICT, "throng.limits.memory", () -> rig.create(crowd.formatted("second")));
        assertRefused(
                Refusal.Kind.CONFLICT,
                "throng.limits.memory",
                () -> rig.factory.fork("f", "first", null, null, true, null));
        assertThat(((Outcome.Refused) apply(empty, spawn("post", most))).message())
                .contains("throng.limits.memory");

        rig.worlds.delete("first");
        assertThat(apply(empty, spawn("post", most))).isInstanceOf(Outcome.Done.class);
    }

    @Test
    void namesAndTheNumberOfWorldsAreLimited() {
        List.of("a", "b", "c", "d").forEach(name -> rig.create("name: " + name));

        assertRefused(Refusal.Kind.CONFLICT, "already exists", () -> rig.create("name: a"));
        assertRefused(Refusal.Kind.CONFLICT, "throng.limits.worlds", () -> rig.create("name: e"));
    }

    @Test
    void deletingAWorldEndsItsStepObserversAndSeries() {
        LiveWorld world = rig.brawl("clock: manual");
        Recorder recorder = new Recorder();
        world.addObserver(recorder);
        rig.meters.counter("throng.feed.bytes", "world", "arena");
        apply(world, new DespawnCommand(1));
        step(world, 2);
        assertThat(recorder.seen).containsExactly("ATTACHED 0", "COMMANDS 0", "TICK 1", "TICK 2");
        assertThat(rig.meters.get("throng.tick").timer().count()).isEqualTo(2);
        assertThat(rig.meters
                        .get("throng.tick.phase")
                        .tag("phase", "act")
                        .functionTimer()
                        .count())
                .isEqualTo(2);
        assertThat(rig.meters.get("throng.commands").counter().count()).isEqualTo(1);
        assertThat(rig.meters.get("throng.agents").gauge().value()).isEqualTo(9);
        assertThat(world.stats().recentSeconds())
                .hasSize(2)
                .contains(world.stats().maxSeconds());
        CompletableFuture<WorldStatus> step = world.step(ENDLESS, null);

        rig.worlds.delete("arena");

        assertRefused(Refusal.Kind.NOT_FOUND, "was deleted", () -> LiveWorld.await(step));
        assertRefused(Refusal.Kind.NOT_FOUND, "was deleted", () -> checksum(world));
        assertThat(recorder.seen).last().isEqualTo("deleted");
        assertThat(rig.meters.getMeters()).isEmpty();
    }

    @Test
    void aCommandNeverOvertakesAnObserverThatWasAddedBeforeIt() {
        LiveWorld world = rig.brawl("clock: manual");
        for (long agent = 1; agent <= 10; agent++) {
            Recorder recorder = new Recorder();
            DespawnCommand despawn = new DespawnCommand(agent);

            // From inside a read, so that both arrive while the loop is serving requests.
            LiveWorld.await(read(world, unused -> {
                world.addObserver(recorder);
                return world.submit(List.of(despawn), null);
            }));

            assertThat(recorder.seen).containsExactly("ATTACHED 0", "COMMANDS 0");
        }
    }

    @Test
    void aTemporaryForkGoesOnceNobodyWatchesIt() {
        rig.brawl("clock: manual");
        assertThat(rig.factory.fork("watched", "arena", null, true, true, null).durable())
                .isFalse();
        LiveWorld watched = rig.worlds.get("watched");
        Recorder recorder = new Recorder();
        watched.addObserver(recorder);
        rig.factory.fork("forgotten", "arena", null, null, true, null);

        try (TemporaryForks ignored = new TemporaryForks(rig.worlds, rig.settings)) {
            eventually(() -> !rig.worlds.exists("forgotten"));
            assertThat(rig.worlds.exists("watched")).isTrue();

            watched.removeObserver(recorder);
            eventually(() -> !rig.worlds.exists("watched"));
            assertThat(rig.worlds.exists("arena")).isTrue();
        }
    }

    private static final class Recorder implements WorldObserver {
        final Queue<String> seen = new ConcurrentLinkedQueue<>();

        @Override
        public Runnable observe(World world, Cause cause, boolean manual) {
            String sight = cause + " " + world.tick();
            return () -> seen.add(sight);
        }

        @Override
        public void rolledBack() {
            seen.add("rolled back");
        }

        @Override
        public void closed(boolean deleted) {
            seen.add(deleted ? "deleted" : "stopped");
        }
    }
}
