package dev.throng.packaging;

import static dev.throng.packaging.Dockerfile.instruction;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.clients.Tools;
import dev.throng.server.Http;
import dev.throng.server.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Takes the image's steps on Java 25 outside a container, with a folder in place of its root. */
class ImageIT {
    @TempDir
    static Path root;

    @BeforeAll
    static void build() throws Exception {
        Tools.require("Java 25 as java25", "version \"25", "java25", "-version");
        Files.copy(
                Path.of(System.getProperty("throng.jar")),
                Files.createDirectory(root.resolve("tmp")).resolve("throng.jar"));
        run(instruction("RUN --mount=from=build\\S+"));
        Files.copy(Path.of("docker/jvm.options"), root.resolve("app/jvm.options"));
        run("java " + instruction("RUN java"));
    }

    private static void run(String step) throws Exception {
        try (Program shell = Program.start(root, "sh", "-c", outside(step))) {
            assertThat(shell.awaitExit()).as(shell::output).isZero();
        }
    }

    private static String outside(String command) {
        return command.replaceAll("\\bjava\\b", "java25").replaceAll("/(app|tmp)\\b", root + "/$1");
    }

    /** With {@code AOTMode=on}, a cache that does not fit ends the JVM instead of slowing its start. */
    private static Program start(List<String> flags, String... arguments) throws IOException {
        List<String> entrypoint =
                List.of(JsonMapper.shared().readValue(outside(instruction("ENTRYPOINT")), String[].class));
        return Program.start(
                root,
                Stream.of(
                                List.of(entrypoint.get(0), "-XX:AOTMode=on"),
                                flags,
                                entrypoint.subList(1, entrypoint.size()),
                                List.of(arguments))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    @Test
    void servesTheDemoFromItsCacheWithNoWarning() throws Exception {
        try (Program server = start(List.of(), "--server.port=0")) {
            URI address = server.awaitServer();
            assertThat(Http.at(address)
                            .get("/api/v1/worlds/demo")
                            .expect(200)
                            .json()
                            .get("agent_count")
                            .asInt())
                    .isPositive();
            try (Program watcher = Program.java(
                    Path.of("."),
                    "examples/Watch.java",
                    "ws://" + address.getAuthority() + "/api/v1/worlds/demo/feed")) {
                watcher.await(Pattern.compile("Watching"));
            }
            server.stop();
            assertThat(server.output()).doesNotContain("WARN", "ERROR", "[aot");
        }
    }

    @Test
    void referencesStayCompressedOnALargeMachine() throws Exception {
        try (Program java = start(List.of("-XX:MaxRAM=64g", "-Xms8m", "-XX:+PrintFlagsFinal"), "--version")) {
            assertThat(java.awaitExit()).isZero();
            assertThat(java.output())
                    .containsPattern("UseCompressedOops += true")
                    .containsPattern("UseCompactObjectHeaders += true");
        }
    }

    @Test
    void theCacheFitsASmallContainerWhichGetsAnotherCollector() throws Exception {
        try (Program java = start(List.of("-XX:MaxRAM=512m", "-XX:ActiveProcessorCount=1", "-Xlog:gc"), "--version")) {
            assertThat(java.awaitExit()).isZero();
            assertThat(java.output()).contains("Using Serial");
        }
    }

    @Test
    void theCacheHoldsNoMachineCode() throws Exception {
        try (Program java = start(List.of("-Xlog:aot+codecache+init"), "--version")) {
            assertThat(java.awaitExit()).isZero();
            assertThat(java.output()).doesNotContainPattern("Loaded \\d+ AOT code entries");
        }
    }

    @Test
    void playsTheSameGamesAsTheBuildsJava() throws Exception {
        String[] simulate = {
            "simulate",
            Path.of("examples/skirmish/skirmish.yaml").toAbsolutePath().toString(),
            "--runs",
            "5"
        };
        try (Program image = start(List.of(), simulate);
                Program jar = Program.throng(root, simulate)) {
            assertThat(image.awaitExit()).isZero();
            assertThat(jar.awaitExit()).isZero();
            assertThat(report(image)).contains("Damage dealt").isEqualTo(report(jar));
        }
    }

    /** Without its duration, and the JVM's remark where the kernel has no huge pages. */
    private static String report(Program simulation) {
        return simulation.output().replaceAll("(?m)^(Took |\\[.*pagesize).*\\R?", "");
    }
}
