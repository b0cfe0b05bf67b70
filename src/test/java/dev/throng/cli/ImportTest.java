package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private static final String TREE = "examples/limboai/ai/sentry.tres";
    private static final String MAP = "examples/tiled/vault.tmx";
    private static final String SCENE = "--scene=examples/limboai/agents/sentry.tscn";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void printsTheArchetypeThatTheManualShows() throws IOException {
        assertThat(run(TREE, SCENE)).as(err::toString).isZero();

        assertThat(Files.readString(Path.of("docs/limboai.md")))
                .containsIgnoringNewLines("```yaml archetype sentry\n" + out + "```");
        assertThat(err.toString())
                .contains("sentry.tres:", "ring_bell (BTAction_bell)", "the signal 'hit'")
                .contains("warning: " + Path.of("examples/limboai/ai/strike.tres") + ":");
    }

    @Test
    void printsTheWorldThatTheManualShows() throws IOException {
        assertThat(run(MAP, "--scale", "1/8")).as(err::toString).isZero();

        assertThat(Files.readString(Path.of("docs/tiled.md")))
                .containsIgnoringNewLines("```yaml world\n" + out + "```");
        assertThat(err.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        MAP + " --player Brain, --player does not apply to a Tiled map",
        TREE + " --walls Ground, --walls does not apply to a behavior tree",
        MAP + " --scale 0, expected a number or a fraction",
        MAP + " --scale 1/0, expected a number or a fraction"
    })
    void anOptionThatCannotApplyIsRefused(String line, String message) {
        assertThat(run(line.split(" ", -1))).isEqualTo(2);

        assertThat(err.toString()).contains(message);
    }

    @Test
    void aSceneLeadsToItsTree() {
        assertThat(run("examples/limboai/agents/sentry.tscn")).as(err::toString).isZero();

        assertThat(out.toString()).contains("slash: {frames: 12, fps: 30}", "task: ring_bell");
    }

    @Test
    void aMappingAddsToTheDefaultOne() {
        assertThat(run(TREE, "--mapping", "examples/limboai/mapping.yaml")).isZero();

        assertThat(out.toString())
                .contains("emit: {signal: bell, data: {times: 2, volume: 0.8}}", "find_agent")
                .doesNotContain("remote_task");
    }

    @ParameterizedTest
    @CsvSource({
        "absent.tres, no such file",
        MAP + " --walls Grund, vault.tmx:2: --walls names an unknown layer 'Grund'; did you mean 'Ground'?",
        "examples, cannot be read",
        "examples/limboai/agents/sentry.tscn --player Brain, no node named 'Brain' runs a tree",
        TREE + " --mapping absent.yaml, no such file",
        TREE + " --mapping examples/skirmish/raider.yaml, raider.yaml:1: description"
    })
    void aFaultPrintsNoArchetype(String line, String message) {
        assertThat(run(line.split(" ", -1))).isEqualTo(1);

        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains(message).doesNotContain("Exception");
    }

    private int run(String... arguments) {
        return Throng.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(
                        Stream.concat(Stream.of("import"), Stream.of(arguments)).toArray(String[]::new));
    }
}
