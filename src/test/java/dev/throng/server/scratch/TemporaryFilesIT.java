package dev.throng.server.scratch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFilesIT {
    @TempDir
    private Path folder;

    @TempDir
    private Path temporary;

    @Test
    void aKilledServerLeavesNextToNothingAndTheNextOneRemovesThat() throws Exception {
        try (Program killed = start()) {
            Http.at(killed.awaitServer()).get("/api/v1/worlds/demo/snapshot").expect(200);
            List<Path> whileItRuns = left();

            ScratchFolder.in(temporary).close();

            assertThat(left()).as("a running server's folder").isNotEmpty().isEqualTo(whileItRuns);
        }
        assertThat(left().stream()
                        .filter(Files::isRegularFile)
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThan(100);

        try (Program stopped = start()) {
            stopped.awaitServer();
            stopped.stop();
        }
        assertThat(left()).isEmpty();
    }

    private Program start() throws IOException {
        return Program.java(
                folder, "-Djava.io.tmpdir=" + temporary, "-jar", System.getProperty("throng.jar"), "--server.port=0");
    }

    private List<Path> left() throws IOException {
        try (Stream<Path> files = Files.walk(temporary)) {
            return files.skip(1).sorted().toList();
        }
    }
}
