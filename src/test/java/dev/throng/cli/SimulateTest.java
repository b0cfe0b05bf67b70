package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SimulateTest {
    private static final String SKIRMISH = "examples/skirmish/skirmish.yaml";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void printsDataAndWritesBothFiles() throws IOException {
        Path csv = folder.resolve("runs.csv");
        Path page = folder.resolve("report.html");

        assertThat(run(SKIRMISH, "--runs=6", "--seed=-2", "--json", "--csv=" + csv, "--report=" + page))
                .as(err::toString)
                .isZero();

        JsonNode json = JsonMapper.shared().readTree(out.toString());
        assertThat(json.get("runs").asInt()).isEqualTo(6);
        assertThat(json.at("/teams/red/wins").asInt()
                        + json.at("/teams/blue/wins").asInt()
                        + json.get("draws").asInt())
                .isEqualTo(6);
        assertThat(json.at("/archetypes/raider/damage_dealt").asDouble()).isPositive();
        assertThat(Files.readAllLines(csv))
                .hasSize(7)
                .startsWith("seed,outcome,winner,ticks,seconds,checksum,survivors_blue,survivors_red");
        assertThat(Files.readAllLines(csv).get(1)).startsWith("-2,");
        assertThat(Files.readString(page)).contains("<svg", "quiver_empty").doesNotContain("{{");
    }

    /** When this fails, the page's tables and the example's balance are out of date too. */
    @Test
    void theManualShowsTodaysRuns() throws IOException {
        Path csv = folder.resolve("runs.csv");

        assertThat(run(SKIRMISH, "--runs=2", "--csv=" + csv)).isZero();

        assertThat(Files.readAllLines(Path.of("docs/balancing.md"))).containsSequence(Files.readAllLines(csv));
    }

    @Test
    void aFolderIsNoWorld() {
        assertThat(run("examples/skirmish")).isEqualTo(2);
        assertThat(err.toString()).contains("examples/skirmish", "this is a folder");
    }

    @Test
    void aRunReplaysOnTheServer() throws IOException {
        Path csv = folder.resolve("runs.csv");
        run(SKIRMISH, "--runs=2", "--seed=17", "--csv=" + csv);
        String[] row = Files.readAllLines(csv).get(2).split(",", -1);
        Http api = TestServer.shared().api().yaml();
        for (String name : List.of("raider", "pikeman", "bowman")) {
            api.put("/archetypes/" + name, Files.readString(Path.of("examples/skirmish", name + ".yaml")))
                    .expect(201);
        }

        api.post(
                        "/worlds",
                        Files.readString(Path.of(SKIRMISH))
                                .replace("seed: 1", "name: replayed\nclock: manual\nseed: " + row[0]))
                .expect(201);
        api.post("/worlds/replayed/step", "ticks: " + row[3]).expect(200);

        assertThat(api.get("/worlds/replayed/checksum").json().get("checksum").asString())
                .isEqualTo(row[5]);
    }

    @ParameterizedTest
    @CsvSource({"red=0..0, 0", "draws=1..1, 0", "red=0.4..0.6, 1"})
    void anExpectationSetsTheExitStatus(String expectation, int status) {
        assertThat(run(SKIRMISH, "--runs=2", "--max-seconds=1", "--expect=blue=..10%", "--expect", expectation))
                .isEqualTo(status);

        assertThat(out.toString()).contains("95% interval", "Draws: 2 (100.0%): 2 out of time");
        assertThat(err.toString().contains("MISSED")).isEqualTo(status == 1);
    }

    @ParameterizedTest
    @CsvSource({
        "--runs=0, --runs must", "--max-seconds=NaN, --max-seconds must", "--threads=0, --threads must",
                "--expect=rde=0..1, did you mean 'red'",
        "--expect=red, TEAM=LOW..HIGH", "--expect=red=40..60, from 0 to 1", "--expect=red=0.6..0.4, low end",
                "--csv=absent/runs.csv, does not exist",
        "--report=absent.yaml, could be a world"
    })
    void aBadOptionIsRefusedBeforeAnyRun(String option, String message) {
        assertThat(run(SKIRMISH, option)).isEqualTo(2);

        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void theReportCannotOverwriteTheCsv() {
        assertThat(run(SKIRMISH, "--csv=" + folder.resolve("out"), "--report=" + folder.resolve("./out")))
                .isEqualTo(2);

        assertThat(err.toString()).contains("the same file");
    }

    @Test
    void aWorldWithNoFightIsAFault() throws IOException {
        assertThat(run(Files.writeString(folder.resolve("calm.yaml"), "seed: 1\nspawns: []")
                        .toString()))
                .isEqualTo(2);

        assertThat(err.toString()).contains("calm.yaml:2: spawns: a balance run needs at least two teams");
    }

    @Test
    void theProgressBarWipesItself() {
        new ProgressBar(new PrintWriter(err), 4, System::nanoTime).accept(4);

        assertThat(err.toString()).matches("\r\\[-{40}] 0/4 runs\r {51}\r");
    }

    private int run(String... arguments) {
        return Throng.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("simulate"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
