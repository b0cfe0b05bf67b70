package dev.throng.server.loop;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.server.error.Refusal;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.store.Rig;
import io.micrometer.core.instrument.Gauge;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A world that takes more than its share of time or memory. */
@Timeout(120)
class WorldLimitsTest {
    private static final String SEARCH = "{find_agent: {variable: foe, radius: 99, order_by: 'distance(self, it)'}},";

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTickThatRunsTooLongIsCutShortAndTheWorldCanBeMended(boolean durable) {
        try (Rig rig = new Rig(data, "limits.tick-time=1s")) {
            LiveWorld world = withAnEndlessTick(rig, durable);
            String before = checksum(world);

            assertRefused(Refusal.Kind.CONFLICT, "throng.limits.tick-time", () -> step(world, 1));

            assertThat(checksum(world).equals(before)).as("undone").isEqualTo(durable);
            assertThat(world.status().fault()).contains("ran too long");
            Gauge fault = rig.meters
                    .get("throng.world.fault")
                    .tag("world", world.name())
                    .gauge();
            assertThat(fault.value()).isOne();
            rig.putArchetype("snoop", "{}");
            assertThat(step(world, 1).fault()).isNull();
            assertThat(fault.value()).isZero();
        }
    }

    /** A later release opens a world only if its last snapshot is its last state. */
    @Test
    void aWorldWhoseTickIsCutShortByAStopIsStillSaved() {
        String before;
        try (Rig rig = new Rig(data, "limits.tick-time=1m")) {
            LiveWorld world = withAnEndlessTick(rig, true);
            Rig.apply(world, new DamageCommand(1, 7, null));
            before = checksum(world);
            CompletableFuture<WorldStatus> step = world.step(1, null);
            Rig.eventually(() -> world.stalledNanos() > 200_000_000);

            rig.lifecycle.stop();

            assertRefused(Refusal.Kind.UNAVAILABLE, "stopping", () -> LiveWorld.await(step));
            Rig.eventually(() -> rig.number("SELECT MAX(journal_seq) FROM snapshot") == 1);
        }
        try (Rig rig = new Rig(data)) {
            assertThat(checksum(rig.worlds.get("arena"))).isEqualTo(before);
        }
    }

    private static LiveWorld withAnEndlessTick(Rig rig, boolean durable) {
        rig.putArchetype("snoop", "{blackboard: {foe: {type: agent}}, tree: {sequence: [" + SEARCH.repeat(100) + "]}}");
        return rig.create("""
                {clock: manual, durable: %s, spawns: [{archetype: snoop, count: 5000, spread: 5, team: red},
                                                      {archetype: snoop, count: 5000, spread: 5, team: blue}]}
                """.formatted(durable));
    }

    @Test
    void aWorldThatTakesTooLongToBuildIsRefusedAndLeavesNothing() throws IOException {
        String pillars =
                Collections.nCopies(100, "'" + "#...".repeat(100) + "', '', ''").toString();
        String document = "{name: hall, clock: manual, tiles: {rows: " + pillars + "}, spawns: [{archetype: post}]}";
        byte[] snapshot;
        try (Rig rig = new Rig(data.resolve("patient"))) {
            rig.putArchetype("post", "{}");
            rig.create(document);
            snapshot = rig.export("hall");
        }
        try (Rig rig = new Rig(data.resolve("hurried"), "limits.tick-time=1ms")) {
            rig.putArchetype("post", "{}");

            assertRefused(Refusal.Kind.CONFLICT, "building the world", () -> rig.create(document));
            assertRefused(
                    Refusal.Kind.CONFLICT,
                    "building the world",
                    () -> rig.factory.importSnapshot("hall", new ByteArrayInputStream(snapshot)));

            assertThat(rig.worlds.exists("hall")).isFalse();
            assertThat(rig.services.memory().reserved()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{spawn: slime}", "{spawn: {archetype: slime, count: 500}}"})
    void aWorldThatOutgrowsItsShareStopsAndLeavesRoomForOthers(String tree) {
        try (Rig rig = new Rig(data, "limits.memory=20MB")) {
            rig.putArchetype("slime", "tree: " + tree);
            LiveWorld other = rig.brawl("name: other, clock: manual");
            LiveWorld world = rig.create("{clock: manual, spawns: [{archetype: slime}]}");

            assertRefused(Refusal.Kind.CONFLICT, "outgrew its share", () -> step(world, 100));
            assertRefused(Refusal.Kind.CONFLICT, "outgrew its share", () -> step(world, 100));
            assertRefused(Refusal.Kind.CONFLICT, "outgrew its share", () -> step(world, 100));

            assertThat(rig.services.memory().reserved(MemoryBudget.Use.WORLD)).isLessThan(20 << 20);
            assertThat(apply(other, spawn("brawler", 100))).isInstanceOf(Outcome.Done.class);
            assertThat(step(other, 30).fault()).isNull();
        }
    }

    /** The limits make the last doubling end at different distances from them. */
    @ParameterizedTest
    @CsvSource({"true, 12", "true, 15", "true, 18", "false, 12", "false, 15", "false, 18"})
    void aWorldThatWasStoppedForMemoryGoesOnOnceItIsMended(boolean durable, int megabytes) {
        try (Rig rig = new Rig(data, "limits.memory=" + megabytes + "MB")) {
            rig.putArchetype("slime", "tree: {spawn: slime}");
            LiveWorld world = rig.create("{clock: manual, durable: " + durable + ", spawns: [{archetype: slime}]}");
            for (int attempt = 0; attempt < 3; attempt++) {
                assertRefused(Refusal.Kind.CONFLICT, "a tree that spawns", () -> step(world, 100));
            }

            rig.putArchetype("slime", "{}");

            assertThat(LiveWorld.await(world.step(1, "key")).fault()).isNull();
            assertThat(step(world, 100).fault()).isNull();
        }
    }

    @Test
    void aWorldWithNoMemoryForMoreKeysRefusesNewOnesAndForgetsNone() {
        try (Rig rig = new Rig(data, "limits.memory=10MB")) {
            rig.putArchetype("post", "{}");
            LiveWorld world = rig.create("{clock: manual, durable: false, spawns: [{archetype: post, count: 2}]}");
            List<Command> resume = List.of(new SetPausedCommand(false));

            assertRefused(Refusal.Kind.CONFLICT, "throng.limits.idempotency-keys", () -> {
                for (int key = 0; key < 40_000; key++) {
                    assertThat(LiveWorld.await(world.submit(resume, "k" + key)).replayed())
                            .isFalse();
                }
            });

            assertThat(rig.services.memory().reserved()).isBetween(8L << 20, 10L << 20);
            assertThat(LiveWorld.await(world.submit(resume, "k0")).replayed()).isTrue();
            assertRefused(Refusal.Kind.CONFLICT, "idempotency key", () -> LiveWorld.await(world.step(1, "step")));
            assertThat(apply(world, new DamageCommand(1, 1, null))).isInstanceOf(Outcome.Done.class);
            List<Command> despawn = List.of(new DespawnCommand(2));
            assertThat(LiveWorld.await(world.submit(despawn, "gone")).outcomes())
                    .containsExactly(Outcome.DONE);
            assertThat(LiveWorld.await(world.submit(despawn, "gone")).replayed())
                    .isTrue();
            assertThat(step(world, 10).fault()).isNull();
        }
    }

    @Test
    void commandsThatOnlyAddEventsAreRefusedInTheEnd() {
        try (Rig rig = new Rig(data, "limits.memory=2MB")) {
            rig.putArchetype("post", "{}");
            LiveWorld world = rig.create("{clock: manual, durable: false, spawns: [{archetype: post, count: 2}]}");
            List<Command> blows = Collections.nCopies(500, new DamageCommand(1, 0.0001, null));

            assertRefused(Refusal.Kind.CONFLICT, "throng.limits.memory", () -> {
                for (int batch = 0; batch < 200; batch++) {
                    LiveWorld.await(world.submit(blows, null));
                }
            });

            assertThat(rig.services.memory().reserved()).isLessThan(3 << 20);
            assertThat(apply(world, new DespawnCommand(1))).isInstanceOf(Outcome.Done.class);
        }
    }

    @Test
    void aSnapshotThatWaitsForMemoryIsTakenOnceThereIsSome() {
        try (Rig rig = new Rig(data, "history=40ms")) {
            LiveWorld world = rig.brawl("clock: manual");
            MemoryBudget budget = rig.services.memory();
            try (MemoryBudget.Reservation all = budget.open(MemoryBudget.Use.REQUEST)) {
                all.resize(ServerLimits.budget());
                step(world, 5000);
                assertThat(rig.number("SELECT MAX(tick) FROM snapshot")).isZero();
            }

            Rig.eventually(() -> rig.number("SELECT MAX(tick) FROM snapshot") == 5000);
        }
    }
}
