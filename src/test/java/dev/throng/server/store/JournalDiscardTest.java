package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.combat.projectile.Shot;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.remote.OpenTask;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.History;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.Receipt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Timeout(60)
@ParameterizedClass
@EnumSource(TestStore.class)
@ExtendWith(OutputCaptureExtension.class)
class JournalDiscardTest {
    private static final List<Command> SPAWN = List.of(spawn("asker", 1));
    private static final Command SHOOT =
            new ShootCommand(new Shot(new Vec(50, 50), new Vec(1, 0), 1, 100, 0.5, 2, "arrow"), null);

    @Parameter
    TestStore store;

    @TempDir
    Path data;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = store.open(data);
        rig.putArchetype("asker", "tree: {remote_task: {task: ask}}");
        rig.create("{clock: manual, max_agents: 100, spawns: [{archetype: asker}]}");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private LiveWorld arena() {
        return rig.worlds.get("arena");
    }

    private Receipt spawnWith(String key) {
        return LiveWorld.await(arena().submit(SPAWN, key));
    }

    private long spawnOne() {
        return ((Outcome.Done) spawnWith(null).outcomes().get(0)).ids().get(0);
    }

    private void snapshot() {
        rig.close();
        rig = store.open(data);
    }

    private void killAndDiscard() throws IOException {
        rig.database.close();
        rig.close();
        rig = store.open(data, "discard-journal=true");
    }

    private void upgradeAfterACrash() throws IOException {
        rig.database.write(sql -> StoreFiles.setEngine(sql, World.ENGINE_VERSION - 1));
        killAndDiscard();
    }

    @Test
    void theWorldIsAtItsSnapshotAsANewInstanceAndSaysSo(CapturedOutput log) throws IOException {
        step(arena(), 4);
        snapshot();
        String instance = arena().status().instance();
        apply(arena(), new DespawnCommand(1));
        step(arena(), 3);

        upgradeAfterACrash();

        assertThat(arena().status().agentCount()).isEqualTo(1);
        assertThat(arena().status().history()).isEqualTo(new History(4, 4));
        assertThat(arena().status().instance()).isNotEqualTo(instance);
        assertThat(log)
                .contains(
                        "'arena' (3 ticks and 1 request after tick 4)",
                        arena().status().instance());
    }

    @Test
    void noIdAndNoNumberOfAnEventTaskOrProjectileIsUsedAgain() throws IOException {
        apply(arena(), spawn("asker", 99));
        apply(arena(), SHOOT);
        step(arena(), 1);
        long lastEvent = read(arena(), world -> world.events().lastSeq());

        upgradeAfterACrash();

        assertThat(read(arena(), world -> world.events().after(lastEvent, 10)).missed())
                .isTrue();
        assertThat(spawnOne()).as("past a full world for each command and tick").isEqualTo(1 + 3 * 100 + 1);
        apply(arena(), SHOOT);
        step(arena(), 1);
        long skipped = JournalDiscard.MOST_OTHER_NUMBERS;
        assertThat(read(arena(), world -> world.events().after(0, 10)).events())
                .isNotEmpty()
                .allMatch(event -> event.seq() > skipped);
        List<OpenTask> tasks = read(arena(), world -> world.query().openTasks());
        assertThat(tasks).map(OpenTask::request).containsExactly(skipped + 1, skipped + 2);
        assertThat(read(arena(), World::projectiles).get(0).projectile()).isEqualTo(skipped + 1);
    }

    @Test
    void aJournalThatCannotBeReadSkipsTheMostIds() throws IOException {
        spawnOne();
        rig.sql("UPDATE journal SET commands = substr(commands, 1, 5)");

        upgradeAfterACrash();

        assertThat(spawnOne()).isEqualTo(JournalDiscard.MOST_AGENT_IDS + 2);
    }

    @Test
    void theWorldIsDurableAgainAndThisEnginesJournalIsNeverDropped(CapturedOutput log) throws IOException {
        spawnOne();
        upgradeAfterACrash();
        spawnOne();
        step(arena(), 3);
        List<String> before = List.of(checksum(arena()), arena().status().instance());

        killAndDiscard();

        assertThat(List.of(checksum(arena()), arena().status().instance())).isEqualTo(before);
        assertThat(log).contains("No journal had to be dropped");
    }

    @Test
    void aDroppedCommandsKeyIsFreeAndAKeptOnesIsNot() throws IOException {
        spawnWith("earlier tick");
        step(arena(), 2);
        spawnWith("before the snapshot");
        snapshot();
        spawnWith("after the snapshot");
        LiveWorld.await(arena().step(3, "step"));
        spawnWith("later tick");

        upgradeAfterACrash();

        assertThat(List.of("earlier tick", "before the snapshot", "after the snapshot", "later tick"))
                .map(key -> spawnWith(key).replayed())
                .containsExactly(true, true, false, false);
        step(arena(), 1);
        assertThat(LiveWorld.await(arena().step(3, "step")).tick()).isEqualTo(5);
        assertThat(arena().status().agentCount()).isEqualTo(5);
    }

    @Test
    void aKeyThatMayLieOnEitherSideOfTheSnapshotIsAConflict() throws IOException {
        spawnOne();
        snapshot();
        spawnWith("among commands with no key");

        upgradeAfterACrash();

        assertRefused(Refusal.Kind.CONFLICT, "may have been dropped", () -> spawnWith("among commands with no key"));
    }

    @Test
    void aDroppedReloadReachesTheWorldAgain() throws IOException {
        rig.putArchetype("asker", "tree: {wait: 9}");
        step(arena(), 1);

        upgradeAfterACrash();

        assertThat(read(arena(), world -> world.query().tree(1)).type()).isEqualTo("wait");
    }

    @Test
    void aDamagedSnapshotIsPassedOverForTheOneBefore() throws IOException {
        step(arena(), 4);
        snapshot();
        rig.sql("DELETE FROM snapshot_chunk WHERE snapshot_seq = 2");

        upgradeAfterACrash();

        assertThat(arena().status().tick()).isZero();
        assertThat(spawnOne()).isEqualTo(1 + 4 * 100 + 1);
    }
}
