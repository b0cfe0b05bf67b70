package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Format;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.value.Datum;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.Receipt;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Timeout(60)
@ExtendWith(OutputCaptureExtension.class)
@ParameterizedClass
@EnumSource(TestStore.class)
class DurabilityTest {
    @Parameter
    TestStore store;

    @TempDir
    Path temp;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = store.open(temp.resolve("data"));
    }

    @AfterEach
    void stop() {
        if (rig != null) {
            rig.close();
        }
    }

    private void crash() {
        rig = store.crash(rig);
    }

    private void restart() {
        rig.close();
        rig = store.open(rig.settings.dataDir());
    }

    private LiveWorld arena() {
        return rig.worlds.get("arena");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void crashesAndRestartsChangeNoChecksum(int seed) {
        Random random = new Random(seed);
        rig.brawl("clock: manual, seed: " + seed);
        try (Rig undisturbed = new Rig(temp.resolve("twin"))) {
            LiveWorld twin = undisturbed.brawl("clock: manual, durable: false, seed: " + seed);
            for (int round = 0; round < 6; round++) {
                for (int i = 0; i < 8; i++) {
                    Command command = RandomCommands.next(random);
                    int ticks = random.nextInt(6);
                    assertThat(apply(arena(), command)).isEqualTo(apply(twin, command));
                    assertThat(step(arena(), ticks).tick())
                            .isEqualTo(step(twin, ticks).tick());
                }
                if (random.nextInt(3) == 0) {
                    restart();
                } else {
                    crash();
                }
                assertThat(checksum(arena())).isEqualTo(checksum(twin));
            }
        }
    }

    @Test
    void aRealtimeWorldComesBackPastAllThatWasSeen() {
        rig.brawl("clock: realtime, tick_rate: 120");
        eventually(() -> arena().status().tick() > 70);
        Snapshot seen = read(arena(), World::snapshot);

        crash();

        assertThat(arena().status().clock()).isEqualTo(ClockMode.REALTIME);
        assertThat(arena().status().tick()).isGreaterThanOrEqualTo(seen.tick());
        rig.factory.fork("then", "arena", seen.tick(), false, false, null);
        assertThat(checksum(rig.worlds.get("then"))).isEqualTo(seen.checksum());
    }

    @Test
    void aFrozenWorldComesBackOnTheVeryTick() {
        rig.brawl("clock: realtime");
        eventually(() -> arena().status().tick() > 1);
        WorldStatus frozen = LiveWorld.await(arena().configure(ClockMode.MANUAL, true, null));

        crash();

        assertThat(arena().status()).isEqualTo(frozen);
    }

    @Test
    void nothingLeavesBeforeItIsOnDisk() {
        LiveWorld world = rig.brawl("clock: manual");
        List<CompletableFuture<?>> replies = new ArrayList<>();
        rig.withDiskStalled(() -> {
            CompletableFuture<Boolean> served = new CompletableFuture<>();
            replies.add(world.submit(List.of(spawn("brawler", 1)), null));
            replies.add(world.read(World::agentCount));
            replies.add(world.read(ignored -> served.complete(true)));
            served.join();

            assertThat(replies).noneMatch(CompletableFuture::isDone);
            assertThat(world.status().agentCount()).isEqualTo(10);
        });

        assertThat(replies.get(1).join()).isEqualTo(11);
    }

    @Test
    void aCleanStopLeavesNothingToReplay() {
        LiveWorld world = rig.brawl("clock: manual");
        apply(world, new DamageCommand(1, 7, null));
        step(world, 25);
        String before = checksum(world);
        restart();

        rig.sql("DELETE FROM journal");
        restart();

        assertThat(rig.number("SELECT MAX(tick) FROM snapshot")).isEqualTo(25);
        assertThat(checksum(arena())).isEqualTo(before);
    }

    @Test
    void deletedAndUndurableWorldsStayGone() {
        rig.brawl("name: passing, durable: false");
        LiveWorld.await(rig.brawl("name: deleted").submit(List.of(spawn("brawler", 1)), "key"));
        rig.worlds.delete("deleted");

        crash();

        assertThat(rig.worlds.list()).isEmpty();
        for (String table : List.of("journal", "keyed_reply", "snapshot", "snapshot_chunk")) {
            assertThat(rig.number("SELECT COUNT(*) FROM " + table)).as(table).isZero();
        }
    }

    @Test
    void aKeyAppliesOnceAcrossACrash() {
        List<Command> commands = List.of(spawn("brawler", 2), new DespawnCommand(99));
        Receipt first = LiveWorld.await(rig.brawl("clock: manual").submit(commands, "clé-1"));
        LiveWorld.await(arena().step(5, "step-1"));

        crash();

        assertThat(LiveWorld.await(arena().submit(commands, "clé-1")))
                .isEqualTo(new Receipt(first.tick(), first.outcomes(), true));
        WorldStatus status = LiveWorld.await(arena().step(5, "step-1"));
        assertThat(status.tick()).isEqualTo(5);
        assertThat(status.agentCount()).isEqualTo(12);
        assertRefused(Refusal.Kind.CONFLICT, "different request", () -> LiveWorld.await(arena().step(5, "clé-1")));
    }

    @Test
    void anyTextComesBack() {
        String odd = "a\0b\uffff0\uffff'😀";
        List<Command> spawn = List.of(spawn("brawler", 1));
        LiveWorld.await(rig.brawl("clock: manual, description: \"a\\0b\\uffff0\\uffff'😀\"")
                .submit(spawn, odd));
        String source = "{\"description\": \"\uffff0\"}";
        rig.archetypes.put("odd", Format.JSON, source, Rig.ALWAYS);

        crash();

        assertThat(arena().status().description()).isEqualTo(odd);
        assertThat(LiveWorld.await(arena().submit(spawn, odd)).replayed()).isTrue();
        assertThat(rig.archetypes.get("odd").source().text()).isEqualTo(source);
    }

    @Test
    void aRetryMayListItsVariablesInAnotherOrder() {
        rig.putArchetype("post", "blackboard: {a: 0, b: 0}");
        LiveWorld world = rig.create("{clock: manual, spawns: [{archetype: post}]}");
        NavigableMap<String, Datum> variables = new TreeMap<>(Map.of("a", new Datum.Num(1), "b", new Datum.Num(2)));

        assertThat(Stream.of(variables, variables.descendingMap())
                        .map(order -> new UpdateCommand(
                                1, null, null, null, null, null, null, null, new LinkedHashMap<>(order)))
                        .map(update -> LiveWorld.await(world.submit(List.of(update), "key"))
                                .replayed()))
                .containsExactly(false, true);
    }

    @Test
    void onlyTheLatestKeysAreKept() {
        rig.close();
        rig = store.open(temp.resolve("data"), "limits.idempotency-keys=2");
        LiveWorld world = rig.brawl("clock: manual");
        List<Command> spawn = List.of(spawn("brawler", 1));
        List.of("a", "b", "c").forEach(key -> LiveWorld.await(world.submit(spawn, key)));

        restart();

        assertThat(LiveWorld.await(arena().submit(spawn, "b")).replayed()).isTrue();
        assertThat(LiveWorld.await(arena().submit(spawn, "a")).replayed()).isFalse();
    }

    @Test
    void aDamagedSnapshotFallsBackToTheOneBefore(CapturedOutput log) {
        LiveWorld world = rig.brawl("clock: manual");
        step(world, 10);
        apply(world, new DamageCommand(1, 7, null));
        step(world, 10);
        String before = checksum(world);
        restart();

        rig.sql("UPDATE snapshot_chunk SET content = substr(content, 1, length(content) - 2) WHERE snapshot_seq > 1");
        restart();

        assertThat(checksum(arena())).isEqualTo(before);
        assertThat(log).contains("World 'arena' has a damaged snapshot at tick 20");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE snapshot_chunk SET content = substr(content, 1, 1) WHERE world_id = 1",
                "UPDATE journal SET commands = substr(commands, 1, 2) WHERE world_id = 1",
                "DELETE FROM journal WHERE world_id = 1 AND seq = 1"
            })
    void anUnrestorableWorldIsKeptAndTheOthersStart(String damage) {
        LiveWorld world = rig.brawl("clock: manual");
        apply(world, new DamageCommand(1, 7, null));
        apply(world, new DamageCommand(2, 7, null));
        rig.brawl("name: sound, clock: manual");
        rig.sql(damage);

        crash();
        restart();

        assertThat(step(rig.worlds.get("sound"), 1).tick()).isEqualTo(1);
        assertThat(rig.worlds.list().get(0).fault()).contains("could not be restored");
        assertRefused(Refusal.Kind.UNAVAILABLE, "could not be restored", this::arena);
        assertRefused(Refusal.Kind.CONFLICT, "already exists", () -> rig.create("{}"));
        rig.worlds.delete("arena");
        assertThat(rig.create("{}").name()).isEqualTo("arena");
    }

    @Test
    void aReloadThatACrashCutShortStillReachesTheWorld() {
        rig.brawl("clock: manual");
        rig.lifecycle.stop();
        rig.putArchetype("brawler", "tree: {wait: 9}");

        crash();

        assertThat(read(arena(), world -> world.query().tree(1)).type()).isEqualTo("wait");
    }

    @Test
    void aSecondServerOnTheStoreIsRefused() {
        assertThatThrownBy(() -> store.open(temp.resolve("data")))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("another Throng server");
    }

    @Test
    void aStoreFromALaterReleaseIsRefused() {
        rig.sql("INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by,"
                + " execution_time, success) VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, TRUE)");
        rig.close();

        assertThatThrownBy(() -> store.open(temp.resolve("data")))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("999");
    }

    @Test
    void theFolderMayHaveAnyName() {
        Path odd = temp.resolve("my data?mode=ro#100%");
        new Rig(odd).close();

        assertThat(odd.resolve(Database.FILE_NAME)).isNotEmptyFile();
    }
}
