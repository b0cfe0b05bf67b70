package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The jar as a newcomer meets it. */
class PackagedJarIT {
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
    private static final Pattern ACTIONS = Pattern.compile("Idle|Walk|Attack|Hit|Death");

    @TempDir
    private Path folder;

    @Test
    void servesTheDemoFromAnEmptyFolderAndTheGuideWorksOnIt() throws Exception {
        try (Program server = Program.throng(folder, "--server.port=0")) {
            URI root = server.awaitServer();
            JsonNode demo = Http.at(root).get("/api/v1/worlds/demo").expect(200).json();
            assertThat(demo.get("clock").asString()).isEqualTo("realtime");
            assertThat(demo.get("agent_count").asInt()).isPositive();

            assertThat(followTheGuide(root)).containsExactly("Idle", "Walk", "Attack", "Hit", "Death");

            try (Program watcher = Program.java(
                    Path.of("."),
                    "examples/Watch.java",
                    "ws://" + root.getAuthority() + "/api/v1/worlds/demo/feed?x=0&y=0&radius=1")) {
                watcher.await(Pattern.compile("Watching"));
                server.stop();
                watcher.await(Pattern.compile("The feed closed: 1001"));
            }
            assertThat(server.output()).doesNotContain("WARN", "ERROR").hasLineCount(1);
        }
    }

    @Test
    void aFaultyFileStopsStartUpAndValidateWithTheSameWords() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("config/archetypes")).resolve("grunt.yaml"),
                "team: red\nhelth: 5\n");
        for (String[] arguments : List.of(new String[] {"--server.port=0"}, new String[] {"validate", "config"})) {
            try (Program program = Program.throng(folder, arguments)) {
                assertThat(program.awaitExit()).isEqualTo(1);
                assertThat(program.output())
                        .contains("grunt.yaml:2: helth: unknown key 'helth'; did you mean 'health'?")
                        .doesNotContain("\tat ", "Exception");
            }
        }
    }

    /** Runs each curl command of the guide, and waits for the actions that its comment promises. */
    private List<String> followTheGuide(URI root) throws Exception {
        String guide = Files.readString(Path.of("docs/getting-started.md"))
                .replace("\r\n", "\n")
                .replace("\\\n", "")
                .replace("127.0.0.1:8080", root.getAuthority());
        List<String> lines = SHELL_BLOCK
                .matcher(guide)
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
        List<String> seen = new ArrayList<>();
        Deque<Program> watchers = new ArrayDeque<>();
        try {
            for (String line : lines) {
                if (line.startsWith("java examples/Watch.java")) {
                    watchers.push(Program.java(
                            Path.of("."), line.substring("java ".length()).split(" ", -1)));
                    watchers.element().await(Pattern.compile("Watching"));
                } else if (line.startsWith("curl ")) {
                    try (Program curl = Program.start(
                            Path.of("."), "sh", "-c", line.replace("curl ", "curl --silent --fail --noproxy '*' "))) {
                        assertThat(curl.awaitExit()).as(line).isZero();
                    }
                    for (String action : ACTIONS.matcher(line.replaceFirst("[^#]*", ""))
                            .results()
                            .map(MatchResult::group)
                            .toList()) {
                        seen.add(watchers.element()
                                .await(Pattern.compile("agent 1 plays (" + action + ")"))
                                .group(1));
                    }
                }
            }
        } finally {
            watchers.forEach(Program::close);
        }
        return seen;
    }
}
