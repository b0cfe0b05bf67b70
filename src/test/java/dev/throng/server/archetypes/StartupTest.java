package dev.throng.server.archetypes;

import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.document.Limits;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.util.FileSystemUtils;

@Timeout(60)
class StartupTest {
    @TempDir
    Path temp;

    private void write(String file, String text) throws IOException {
        Path path = temp.resolve("config").resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, text);
    }

    private void run(Consumer<Rig> whileRunning) throws InterruptedException {
        try (Rig rig = new Rig(temp.resolve("data"), "config-dir=" + temp.resolve("config"));
                Startup startup = new Startup(rig.settings, rig.archetypes, rig.worlds, rig.factory, Limits.DEFAULT)) {
            startup.afterPropertiesSet();
            whileRunning.accept(rig);
        }
    }

    @Test
    void aFileReplacesTheStoredRevisionOnlyIfItChanged() throws Exception {
        write("archetypes/imp.yml", "health: 1");
        write("archetypes/.imp.yaml", "an editor's own file");
        write("archetypes/notes.txt", "not an archetype");
        run(rig -> rig.putArchetype("imp", "health: 2"));

        run(rig -> assertThat(rig.archetypes.get("imp").health()).isEqualTo(2));

        write("archetypes/imp.yml", "health: 3");
        run(rig -> assertThat(rig.archetypes.get("imp").health()).isEqualTo(3));
    }

    @Test
    void aStoredArchetypeThatYamlMisreadsStillOpens() throws Exception {
        write("worlds/pit.yaml", "{clock: manual, spawns: [{archetype: imp}]}");
        try (Rig rig = new Rig(temp.resolve("data"))) {
            rig.putArchetype("imp", "tree:\n  condition: ! (1 < 2)");
        }
        Consumer<Rig> hasIt = rig -> {
            assertThat(rig.archetypes.get("imp").warnings())
                    .singleElement()
                    .asString()
                    .contains("line 2", "'not'");
            assertThat(step(rig.worlds.get("pit"), 1).agentCount()).isEqualTo(1);
        };

        run(hasIt);
        run(hasIt);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aStoredWorldWinsOverItsFileAndTakesInChangedArchetypes(CapturedOutput log) throws Exception {
        write("archetypes/imp.yaml", "tree: succeed");
        write("worlds/pit.yaml", "{clock: manual, seed: 1, spawns: [{archetype: imp}]}");
        run(rig -> step(rig.worlds.get("pit"), 4));
        write("archetypes/imp.yaml", "tree: fail");
        write("worlds/pit.yaml", "{clock: manual, seed: 2}");

        run(rig -> {
            LiveWorld pit = rig.worlds.get("pit");
            assertThat(List.of(read(pit, World::seed), read(pit, World::tick))).containsExactly(1L, 4L);
            assertThat(read(pit, world -> world.query().tree(1)).type()).isEqualTo("fail");
            assertThat(log).contains("World 'pit' goes on from the store");
            rig.worlds.delete("pit");
        });

        run(rig -> assertThat(rig.worlds.get("pit").status().seed()).isEqualTo(2));
    }

    @Test
    void theFolderIsWatched() throws Exception {
        write("archetypes/imp.yaml", "health: 1");
        run(rig -> {
            assertThatCode(() -> write("archetypes/imp.yaml", "health: 22")).doesNotThrowAnyException();
            eventually(() -> rig.archetypes.get("imp").health() == 22);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    archetypes/ogre.yaml | team: a\\nhelth: 2 | ogre.yaml:2: helth: unknown key 'helth'; did you mean 'health'?
                    archetypes/ogre.yaml | ""                | ogre.yaml:1: the document is empty
                    archetypes/ogre.yaml | tree:\\n  condition: ! (1 < 2) | ogre.yaml:2:
                    worlds/pit.yaml      | clock: manual\\ndescription: !!str 5 | pit.yaml:2:
                    archetypes/imp.json  | {}                | imp.json defines 'imp' too
                    archetypes/a b.yaml  | {}                | a b.yaml:1: the file's name
                    worlds/pit.yaml      | spawns:\\n- archetype: ipm | pit.yaml:2: spawns[0].archetype: unknown archetype 'ipm'
                    worlds/pit.yaml      | spawns:\\n- archetype: imp\\n  blackboard: {x: 1} | pit.yaml:3: spawns[0].blackboard.x
                    """)
    void aFaultyFileStopsStartUp(String file, String text, String message) throws IOException {
        write("archetypes/imp.yaml", "{}");
        write(file, text.replace("\\n", "\n"));

        assertThatThrownBy(() -> run(rig -> {}))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining(message);
    }

    /** The sample barracks cannot spawn a grunt that lacks the sample's variables. */
    @ParameterizedTest
    @CsvSource({"skeleton, true", "grunt, false"})
    void changedSamplesReplaceTheirOldTextButNeverAUsersOwn(String own, boolean samplesFit) throws Exception {
        write("archetypes/" + own + ".yaml", "health: 1");
        write("archetypes/wolf.yaml", "health: 1");
        run(rig -> rig.putArchetype(own, "health: 2"));
        FileSystemUtils.deleteRecursively(temp.resolve("config"));

        run(rig -> {
            assertThat(rig.archetypes.get(own).health()).isEqualTo(2);
            assertThat(rig.archetypes.get("wolf").health() > 1).isEqualTo(samplesFit);
        });
    }

    @Test
    void withNoFolderThePackedSamplesRun() throws InterruptedException {
        run(rig -> assertThat(rig.worlds.get("demo").status().agentCount()).isPositive());
    }
}
