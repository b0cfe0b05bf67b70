package dev.throng.server.archetypes;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.config.ConfigFolder;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.view.AgentView;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.store.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HotReloadTest {
    @TempDir
    Path temp;

    private Rig rig;
    private FileWatcher watcher;

    @BeforeEach
    void start() {
        rig = new Rig(temp.resolve("data"));
        watcher = new FileWatcher(new ConfigFolder(temp), rig.archetypes);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private void put(String name, String yaml) {
        rig.putArchetype(name, yaml);
    }

    private void write(String file, String text) throws IOException {
        Path folder = Files.createDirectories(temp.resolve("archetypes"));
        Files.move(
                Files.writeString(folder.resolve(".saving"), text),
                folder.resolve(file),
                StandardCopyOption.REPLACE_EXISTING);
    }

    private void settle() {
        IntStream.range(0, 3).forEach(poll -> watcher.poll());
    }

    private void save(String file, String text) throws IOException {
        write(file, text);
        settle();
    }

    private double health(String archetype) {
        return rig.archetypes.get(archetype).health();
    }

    @Test
    void aPutReachesLivingAgentsThroughSubtrees() {
        put("chore", "tree: {wait: 5}");
        put("worker", "tree: {subtree: chore}");
        LiveWorld world = rig.create("{clock: manual, spawns: [{archetype: worker, hp: 40}]}");
        step(world, 1);

        put("chore", "tree: {wait_ticks: 5}");
        step(world, 1);

        AgentView worker = read(world, state -> state.query().agent(1));
        assertThat(worker.task()).isEqualTo("wait_ticks");
        assertThat(worker.hp()).isEqualTo(40);
        assertThat(rig.archetypes.revisions("chore"))
                .map(revision -> revision.source().revision())
                .containsExactly(2L, 1L);
    }

    @Test
    void aFileSavedWithTheSameTextDoesNotUndoALaterPut() throws IOException {
        save("guard.yaml", "health: 10");
        put("guard", "health: 20");

        save("guard.yaml", "health: 10");
        assertThat(health("guard")).isEqualTo(20);

        save("guard.yaml", "health: 30");
        assertThat(health("guard")).isEqualTo(30);
    }

    @Test
    void aSavedFileThatYamlWouldMisreadChangesNothing() throws IOException {
        save("guard.yaml", "tree:\n  condition: ! (1 < 2)");

        assertThat(rig.archetypes.library().names()).isEmpty();
        assertThat(rig.archetypes.fileFault("guard").faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.line()).isEqualTo(2));
    }

    @Test
    void noTagComesBackAfterADeleteAndARestart() {
        put("guard", "{}");
        String first = rig.archetypes.tagged("guard").tag();
        stop();
        start();
        assertThat(rig.archetypes.tagged("guard").tag()).isEqualTo(first);

        rig.deleteArchetype("guard");
        stop();
        start();
        put("guard", "{}");
        assertThat(rig.archetypes.tagged("guard").tag()).isNotEqualTo(first);

        stop();
        rig = new Rig(temp.resolve("fresh"));
        put("guard", "health: 1");
        assertThat(rig.archetypes.tagged("guard").tag()).isNotEqualTo(first);
    }

    @Test
    void anEditThatLeavesAUsersMappingEmptyWarnsItsAuthor() {
        put("chore", "{blackboard: {pause: 1}, tree: {wait: pause}}");
        put("worker", "blackboard: {rest: 2}\ntree: {subtree: {archetype: chore, mapping: {pause: rest}}}");
        String renamed = "{blackboard: {delay: 1}, tree: {wait: delay}}";

        assertThat(rig.putArchetype("chore", renamed).warnings())
                .singleElement()
                .asString()
                .contains("archetype worker", "line 2", "'pause'");
        assertThat(rig.putArchetype("chore", renamed + " ").warnings()).isEmpty();
    }

    @Test
    void anEditThatBreaksAUserNamesIt() {
        put("chore", "tree: {wait: 5}");
        put("worker", "tree: {subtree: chore}");

        assertThatThrownBy(() -> put("chore", "{}")).hasMessageContaining("would break archetype worker");
        assertThat(rig.archetypes
                        .dryRun("chore", Format.YAML, "tree: fail", Rig.ALWAYS)
                        .created())
                .isFalse();
        assertThat(rig.archetypes.get("chore").source().revision()).isEqualTo(1);
    }

    @Test
    void anEditThatLivingAgentsHaveNoRoomForChangesNothing() throws IOException {
        stop();
        rig = new Rig(temp.resolve("data"), "limits.memory=12MB");
        watcher = new FileWatcher(new ConfigFolder(temp), rig.archetypes);
        put("chore", "tree: succeed");
        put("worker", "tree: {subtree: chore}");
        rig.create("{clock: manual, durable: false, spawns: [{archetype: worker, count: 5000}]}");
        String large = "tree: {parallel: [" + "{wait: 1}, ".repeat(500) + "succeed]}";

        assertRefused(Refusal.Kind.CONFLICT, "throng.limits.memory", () -> put("chore", large));
        save("chore.yaml", large);
        assertThat(rig.archetypes.fileFault("chore").faults().get(0).message()).contains("throng.limits.memory");
        assertThat(rig.archetypes.get("chore").source().revision()).isEqualTo(1);

        rig.worlds.delete("arena");
        put("chore", large);
        assertThat(rig.archetypes.fileFaults()).isEmpty();
    }

    @Test
    void onlyAnUnusedArchetypeCanBeDeleted() {
        put("chore", "tree: {wait: 5}");
        put("worker", "tree: {subtree: chore}");
        LiveWorld world = rig.create("{clock: manual, spawns: [{archetype: worker}]}");

        assertRefused(Refusal.Kind.CONFLICT, "archetypes: worker", () -> rig.deleteArchetype("chore"));
        assertRefused(Refusal.Kind.CONFLICT, "worlds: arena", () -> rig.deleteArchetype("worker"));

        apply(world, new DespawnCommand(1));
        rig.deleteArchetype("worker");
        assertThat(apply(world, spawn("worker", 1))).isInstanceOf(Outcome.Refused.class);
        assertRefused(Refusal.Kind.NOT_FOUND, "'worker'", () -> rig.deleteArchetype("worker"));
    }

    @Test
    void theLastChangeWinsWhicheverWayItCame() throws IOException {
        save("imp.yaml", "\uFEFFhealth: 1\r\n");
        assertThat(health("imp")).isEqualTo(1);

        put("imp", "health: 2");
        settle();
        assertThat(health("imp")).isEqualTo(2);

        save("imp.yaml", "\uFEFFhealth: 3\r\n");
        assertThat(health("imp")).isEqualTo(3);

        save("imp.yaml", "\uFEFFhealth: 3\r\n");
        assertThat(rig.archetypes.file("imp")).endsWith("imp.yaml");
        Files.delete(temp.resolve("archetypes/imp.yaml"));
        settle();
        assertThat(rig.archetypes.file("imp")).isNull();
        assertThat(rig.archetypes.get("imp").source().revision()).isEqualTo(3);
    }

    @Test
    void aFileIsReadOnceItHasStoppedChanging() throws IOException {
        for (String soFar : List.of("health: 1", "health: 12", "health: 123")) {
            write("imp.yaml", soFar);
            watcher.poll();
            watcher.poll();
        }
        assertThat(rig.archetypes.list()).isEmpty();

        watcher.poll();
        assertThat(health("imp")).isEqualTo(123);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "helth: 2", "tree: [", "tree: {subtree: missing}"})
    void aFaultyEditChangesNothingAndIsReported(String faulty) throws IOException {
        save("imp.yaml", "health: 1");

        write("ogre.json", "{\"health\": 9}");
        save("imp.yaml", faulty);

        assertThat(List.of(health("imp"), health("ogre"))).containsExactly(1.0, 9.0);
        assertThat(rig.archetypes.fileFaults()).map(FileFault::archetype).containsExactly("imp");

        save("imp.yaml", "health: 1");
        assertThat(rig.archetypes.fileFaults()).isEmpty();
    }

    @Test
    void filesThatNeedEachOtherMayBeSavedInAnyOrder() throws IOException {
        save("a.yaml", "tree: {subtree: b}");
        save("overtaken.yaml", "tree: {subtree: b}");
        put("overtaken", "health: 2");

        save("b.yaml", "tree: succeed");

        assertThat(rig.archetypes.library().usersOf("b")).containsExactly("a");
        assertThat(rig.archetypes.fileFaults()).isEmpty();
    }

    @Test
    void aFaultGoesWithItsFile() throws IOException {
        save("imp.yaml", "helth: 1");
        assertThat(rig.archetypes.fileFaults()).hasSize(1);

        Files.delete(temp.resolve("archetypes/imp.yaml"));
        settle();

        assertThat(rig.archetypes.fileFaults()).isEmpty();
    }

    @Test
    void aSecondFileOfOneNameWaitsUntilTheFirstIsGone() throws IOException {
        save("imp.yaml", "health: 1");
        save("imp.json", "{\"health\": 2}");

        assertThat(health("imp")).isEqualTo(1);
        assertThat(rig.archetypes.fileFault("imp").faults())
                .singleElement()
                .asString()
                .contains("defines 'imp' too");

        Files.delete(temp.resolve("archetypes/imp.yaml"));
        settle();

        assertThat(health("imp")).isEqualTo(2);
        assertThat(rig.archetypes.fileFaults()).isEmpty();
    }
}
