package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.throng.scenario.ScenarioReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TestScenariosTest {
    private static final String WORLD =
            "world: {spawns: [{archetype: grunt}, {archetype: player, position: {x: 5, y: 0}}]}\n";
    private static final String HIT = "command: {op: damage, agent: 1, amount: 30}";

    private final StringWriter out = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void theSamplesPassAndFitTheSchema() throws IOException {
        List<Path> files = Definitions.filesIn(Path.of("config/tests"));

        assertThat(run("test", "config/tests")).as(out::toString).isZero();
        assertThat(out.toString()).contains(files.size() + " passed").doesNotContain("warning");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(ScenarioReader.schema());
        for (Path file : files) {
            assertThat(schema.validate(json(Files.readString(file))))
                    .as(file.toString())
                    .isEmpty();
        }
        assertThat(schema.validate(json(WORLD + "steps: [expect: {agnet: 1}]"))).isNotEmpty();
    }

    /** Steps are separated by semicolons, and the first is on line 3. HIT damages the grunt. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 | HIT; expect: {event: {Type: Damaged, amount: "30", source: null}} | 1 passed
            0 | HIT; HIT; expect: {event: {type: damaged}}; expect: {event: {type: damaged}} | 1 passed
            0 | HIT; run: 0.1; expect: {no_event: {type: damaged}, for: 0.1} | 1 passed
            0 | command: {op: spawn, archetype: wolf}; expect: {agent: 3, has: {max_hp: 45}} | 1 passed
            0 | HIT; expect: {no_event: {type: damaged, weapon: axe}} | :4: steps[1].expect.no_event.weapon: no damaged event has 'weapon' (warning)
            0 | expect: {agent: 1, has: {effects: [], published: {}, dormant: false}} | 1 passed
            1 | expect: {agent: 1, has: {effects: [{effect: burn}]}, within: 0.1} | it has {"effects":[]}
            2 | expect: {agent: 1, that: ai_heard} | 'ai_heard' is kept only in an archetype that reads or publishes it
            1 | HIT; expect: {event: {type: damaged}}; expect: {event: {type: damaged}} | :5: steps[2].expect: expected an event {type: damaged}
            1 | HIT; expect: {no_event: {type: damaged}, for: 1} | at 0.00 s (tick 0) there was {"seq":3
            1 | run: 5; expect: {event: {type: spawned}, within: 1} | at 6.00 s (tick 180) there was none
            1 | HIT; expect: {agent: 1, that: ai_hp == damage} | ai_hp is 70, damage is 10
            1 | expect: {agent: 2, has: {hp: 100}, for: 9} | it has {"hp":90
            1 | command: {op: despawn, agent: 1}; expect: {agent: 1, that: true} | it has despawned
            2 | run: 1 | :2: steps: a scenario with no 'expect' step
            2 | run: 1; expct: {agent: 1, that: true} | :4: steps[1].expct: unknown key 'expct'; did you mean 'expect'?
            2 | expect: {agent: 9, that: true} | :3: steps[0].expect: there is no agent 9
            2 | expect: {no_event: {type: died, agent: 9}} | :3: steps[0].expect: there is no agent 9
            2 | expect: {no_event: {type: died, agnet: 1}} | :3: steps[0].expect.no_event.agnet: unknown key 'agnet'
            2 | expect: {no_event: {type: died, sorce: 1}} | :3: steps[0].expect.no_event.sorce: unknown key 'sorce'; did you mean 'source'?
            2 | expect: {no_event: {type: dead}} | :3: steps[0].expect.no_event.type: unknown value 'dead'
            2 | expect: {agent: 1, has: {taks: x}} | :3: steps[0].expect.has.taks: unknown key 'taks'
            2 | expect: {agent: 1, that: damge > 1} | :3: steps[0].expect.that: unknown variable 'damge'
            2 | expect: {event: {type: died}, for: 1} | :3: steps[0].expect: 'event' goes with 'within'
            2 | command: {op: heal, agent: 9, amount: 1}; expect: {agent: 1, that: true} | :3: steps[0].command: there is no agent 9
            2 | command: {op: spawn, archetype: wlof}; expect: {agent: 1, that: true} | :3: steps[0].command: unknown archetype 'wlof'; did you mean 'wolf'?
            """)
    void aScenarioPassesFailsOrIsFaulty(int status, String steps, String message) throws IOException {
        assertThat(run("test", write("case.yaml", steps).toString()))
                .as(out::toString)
                .isEqualTo(status);
        assertThat(out.toString()).contains(message);
    }

    @Test
    void aFailureShowsTheTreeAndTheLastEvents() throws IOException {
        run(
                "test",
                write("case.yaml", "HIT; expect: {agent: 1, that: ai_is_dead, within: 0.5}")
                        .toString());

        assertThat(out.toString())
                .containsSubsequence("agent 1, grunt", "move_to 'Chase': ai_target  [running]", "tick 0: damaged");
    }

    @Test
    void aFolderIsPlayedToItsEndAndReportedAsXml() throws Exception {
        Files.writeString(folder.resolve("grunt.yaml"), "health: 7");
        Files.writeString(folder.resolve("yard.yaml"), "spawns: [archetype: grunt]");
        Files.writeString(
                folder.resolve("a.yaml"),
                "name: \"<a> & \\e\"\nworld: yard.yaml\nsteps: [expect: {agent: 1, that: ai_hp == 7}]");
        Files.writeString(folder.resolve("b.yaml"), "wrld: yard\nstep: []");
        Files.createDirectory(folder.resolve("more"));
        write("more/grunt.yaml", "expect: {event: {type: died}}");
        Path xml = folder.resolve("results.xml");

        assertThat(run("test", folder.toString(), "--junit", xml.toString())).isEqualTo(2);

        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .as(out::toString)
                .containsExactly("3", "1", "1");
        assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo("<a> &  ");
    }

    @Test
    void validateKnowsScenariosAndFindsABase() throws IOException {
        Path elite = Files.writeString(folder.resolve("elite.yaml"), "extends: grunt\nedits: [remove: Strol]");

        assertThat(run("validate", "config/tests/grunt.yaml", elite.toString())).isOne();
        assertThat(out.toString())
                .contains("grunt.yaml: valid scenario", "elite.yaml:2: edits[0].remove:", "did you mean 'Stroll'?");
    }

    private static JsonNode json(String yaml) {
        return JsonMapper.shared().valueToTree(new Yaml().load(yaml));
    }

    private Path write(String file, String steps) throws IOException {
        return Files.writeString(
                folder.resolve(file),
                WORLD + "steps:\n- " + steps.replace("HIT", HIT).replace("; ", "\n- "));
    }

    private int run(String... arguments) {
        PrintWriter printed = new PrintWriter(out, true);
        return Throng.commandLine().setOut(printed).setErr(printed).execute(arguments);
    }
}
