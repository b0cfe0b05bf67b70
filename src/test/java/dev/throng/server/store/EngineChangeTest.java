package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.History;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.StartupException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No tick or command is replayed by another engine than the one that ran it. */
@Timeout(60)
@ParameterizedClass
@EnumSource(TestStore.class)
class EngineChangeTest {
    private static final int EARLIER = World.ENGINE_VERSION - 1;
    private static final Command BLOW = new DamageCommand(1, 7, null);

    @Parameter
    TestStore store;

    @TempDir
    Path data;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = store.open(data);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private LiveWorld arena() {
        return rig.worlds.get("arena");
    }

    private void restart(String... settings) {
        rig.close();
        rig = store.open(data, settings);
    }

    /** Closes the store first, so that no last snapshot reaches it. */
    private void kill() throws IOException {
        rig.database.close();
        rig.close();
    }

    private void markAsOf(int engine) {
        rig.database.write(sql -> StoreFiles.setEngine(sql, engine));
    }

    /** Leaves snapshots at ticks 0 and 20, with nothing after them. */
    private String stopCleanlyAsTheEarlierEngine() {
        LiveWorld world = rig.brawl("clock: manual");
        apply(world, BLOW);
        step(world, 20);
        String checksum = checksum(world);
        restart();
        markAsOf(EARLIER);
        return checksum;
    }

    private void damageSnapshot(int seq) {
        rig.sql("UPDATE snapshot_chunk SET content = substr(content, 1, 40) WHERE snapshot_seq = " + seq);
    }

    private void assertStartIsRefused(String world) {
        assertThatThrownBy(() -> store.open(data))
                .hasMessageContaining(world)
                .isInstanceOfSatisfying(
                        StartupException.class,
                        refusal -> assertThat(refusal.analysis().getAction())
                                .contains("stop it cleanly", "discard-journal"));
    }

    @ParameterizedTest
    @ValueSource(ints = {EARLIER, World.ENGINE_VERSION + 1})
    void ticksAloneRefuseTheStart(int engine) throws IOException {
        step(rig.brawl("clock: manual"), 3);
        markAsOf(engine);
        kill();

        assertStartIsRefused("'arena' (3 ticks and 0 requests after tick 0)");
    }

    @Test
    void commandsAloneRefuseTheStart() throws IOException {
        apply(rig.brawl("clock: manual"), BLOW);
        markAsOf(EARLIER);
        kill();

        assertStartIsRefused("'arena' (0 ticks and 1 request after tick 0)");
    }

    @Test
    void commandsOfAnotherEngineAfterASnapshotOfThisOneRefuseTheStart() throws IOException {
        apply(rig.brawl("clock: manual"), BLOW);
        rig.sql("UPDATE journal SET engine_version = " + EARLIER);
        kill();

        assertStartIsRefused("'arena'");
    }

    @Test
    void aRealtimeWorldsStoredLeadRefusesTheStartButNotAfterACleanStop() throws IOException {
        rig.brawl("clock: realtime");
        eventually(() -> arena().status().tick() > 0);
        rig.lifecycle.stop();
        eventually(() -> rig.number("SELECT COUNT(*) FROM snapshot") > 1);
        markAsOf(EARLIER);
        restart();
        long stoppedAt = rig.number("SELECT MAX(tick) FROM snapshot");
        eventually(() -> arena().status().tick() > stoppedAt);
        markAsOf(EARLIER);
        kill();

        assertStartIsRefused("0 requests after tick " + stoppedAt);
    }

    @Test
    void aCleanStopOpensAndHistoryStartsThere() {
        String before = stopCleanlyAsTheEarlierEngine();
        restart();

        assertThat(checksum(arena())).isEqualTo(before);
        step(arena(), 2);
        String at22 = checksum(arena());
        assertThat(step(arena(), 3).history()).isEqualTo(new History(20, 25));
        assertRefused(
                Refusal.Kind.INVALID, "ticks 20 to 25", () -> rig.factory.fork("f", "arena", 19L, null, false, null));
        rig.factory.fork("f", "arena", 22L, null, false, null);
        assertThat(checksum(rig.worlds.get("f"))).isEqualTo(at22);
    }

    @Test
    void aCrashJustAfterTheUpgradeReplaysThisEnginesTicks() throws IOException {
        stopCleanlyAsTheEarlierEngine();
        restart();
        step(arena(), 5);
        String before = checksum(arena());
        kill();
        restart();

        assertThat(checksum(arena())).isEqualTo(before);
    }

    @Test
    void aDamagedLastSnapshotOfTheEarlierEngineRefusesTheStart() throws IOException {
        stopCleanlyAsTheEarlierEngine();
        damageSnapshot(2);
        kill();

        assertStartIsRefused("'arena' (20 ticks and 1 request after tick 0)");
    }

    @Test
    void aDamagedSnapshotAfterTheUpgradeDoesNotFallBackOnTheEarlierEngine() throws IOException {
        stopCleanlyAsTheEarlierEngine();
        restart();
        rig.brawl("name: other");
        rig.sql("DELETE FROM snapshot_chunk WHERE world_id = 1 AND snapshot_seq = 2");
        kill();
        restart();

        assertThat(rig.worlds.list().get(0).fault()).contains("could not be restored", "another release's engine");
        assertThat(rig.worlds.status("other").agentCount()).isEqualTo(10);
    }

    @Test
    void aDamagedSnapshotAfterTheUpgradeFallsBackOnTheOneThatTheUpgradeOpened() throws IOException {
        stopCleanlyAsTheEarlierEngine();
        restart();
        step(arena(), 5);
        String before = checksum(arena());
        restart();
        damageSnapshot(3);
        kill();
        restart();

        assertThat(checksum(arena())).isEqualTo(before);
    }

    /** As a member does that takes a world over while it runs. */
    @Test
    void aWorldThatIsReadAfterTheStartIsNotReplayedEither() {
        LiveWorld world = rig.brawl("clock: manual");
        step(world, 3);
        markAsOf(EARLIER);

        LiveWorld taken = LiveWorld.restore(rig.store.worldsAtStart().get(0), rig.services);

        assertThat(taken.firstRestore().join()).isFalse();
        assertThat(taken.status().fault()).contains("another release ran it", "discard-journal");
        assertThat(rig.number("SELECT engine_version FROM snapshot")).isEqualTo(EARLIER);
    }
}
