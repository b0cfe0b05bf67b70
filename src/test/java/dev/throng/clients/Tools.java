package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The outside programs that tests need. */
public final class Tools {
    private Tools() {}

    /** Skips the test unless the command succeeds and prints a match. With CI=true it fails instead. */
    public static void require(String what, String printed, String... command) throws InterruptedException {
        boolean usable;
        try (Program probe = Program.start(Path.of("."), command)) {
            usable = probe.awaitExit() == 0
                    && Pattern.compile(printed).matcher(probe.output()).find();
        } catch (IOException notInstalled) {
            usable = false;
        }
        String need = "this test needs " + what + " on the PATH";
        assumeTrue(usable || Boolean.parseBoolean(System.getenv("CI")), need);
        assertThat(usable).as(need).isTrue();
    }
}
