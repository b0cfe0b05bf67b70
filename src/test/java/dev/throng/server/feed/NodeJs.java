package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs JavaScript. Without a Node that has WebSocket the test is skipped, but for CI=true, where it fails. */
final class NodeJs {
    private static final boolean USABLE = isUsable();

    private NodeJs() {}

    static void require() {
        String need = "this test needs Node 20.10 or newer on the PATH";
        assumeTrue(USABLE || Boolean.parseBoolean(System.getenv("CI")), need);
        assertThat(USABLE).as(need).isTrue();
    }

    /** Asserts that the script succeeds, and gives what it printed. */
    static String run(Map<String, String> environment, String... arguments) throws IOException, InterruptedException {
        require();
        Path log = Files.createTempFile("node", ".log");
        ProcessBuilder builder = node(arguments).redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(90, TimeUnit.SECONDS);
            String output = Files.readString(log);
            assertThat(ended && process.exitValue() == 0).as(output).isTrue();
            return output;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }

    private static ProcessBuilder node(String... arguments) {
        List<String> command = new ArrayList<>(List.of("node", "--experimental-websocket"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    private static boolean isUsable() {
        try {
            return node("-e", "WebSocket").start().onExit().join().exitValue() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
