package dev.throng.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The subcommands meet worlds that their heap cannot hold. */
class RunawayTest {
    private static final String CROWD = "{archetype: slime, count: 100000, spread: 900}";
    private static final String ALIVE = "{expect: {agent: 1, that: ai_hp > 0}}";

    @TempDir
    private Path folder;

    @BeforeEach
    void defineArchetypes() throws IOException {
        write("archetypes/slime.yaml", variables(40) + "tree: {spawn: {archetype: slime, spread: 900}}");
        write("archetypes/giant.yaml", variables(400));
    }

    @Test
    void aScenarioThatRunsAwayFailsAndTheRestArePlayed() throws Exception {
        String spawn = "  - command: " + CROWD.replace("{", "{op: spawn, ") + "\n";
        write("tests/a.yaml", "world: {spawns: [{archetype: slime}]}\nsteps:\n  - run: 60\n  - " + ALIVE);
        write("tests/b.yaml", "world: {}\nsteps:\n" + spawn.repeat(9) + "  - " + ALIVE);
        write("tests/c.yaml", "world: {spawns: [" + CROWD.replace("slime", "giant") + "]}\nsteps: [" + ALIVE + "]");
        write("tests/d.yaml", "world: {spawns: [{archetype: slime}]}\nsteps: [{run: 0.1}, " + ALIVE + "]");

        assertThat(run(2, "test", "tests", "--junit", "junit.xml"))
                .containsPattern("a.yaml:3: .*outgrew its \\d+ MB of memory at tick")
                .containsPattern("b.yaml:4: .*outgrew")
                .containsPattern("c.yaml:1: .*the world needs \\d+ MB")
                .endsWith("1 passed, 2 failed, 1 faulty");
        assertThat(folder.resolve("junit.xml")).content().contains("tests=\"4\"", "outgrew");
    }

    @Test
    void aBalanceRunThatRunsAwayEndsWithItsSeed() throws Exception {
        write("swamp.yaml", "{seed: 7, spawns: [{archetype: slime, team: red}, {archetype: slime, team: blue}]}");

        assertThat(run(2, "simulate", "swamp.yaml", "--threads", "4"))
                .startsWith("swamp.yaml:1: with seed 7, the world outgrew")
                .hasLineCount(1);
    }

    private static String variables(int count) {
        return IntStream.range(0, count).mapToObj(i -> "v" + i + ": 0").collect(joining(", ", "blackboard: {", "}\n"));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private String run(int status, String... arguments) throws Exception {
        Stream<String> java =
                Stream.of("-Xmx256m", "-cp", System.getProperty("java.class.path"), Throng.class.getName());
        try (Program program =
                Program.java(folder, Stream.concat(java, Stream.of(arguments)).toArray(String[]::new))) {
            int exit = program.awaitExit();
            assertThat(program.output()).doesNotContain("\tat ", "OutOfMemoryError");
            assertThat(exit).as(program.output()).isEqualTo(status);
            return program.output();
        }
    }
}
