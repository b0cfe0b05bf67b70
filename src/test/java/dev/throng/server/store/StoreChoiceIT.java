package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreChoiceIT {
    @TempDir
    private Path folder;

    @Test
    void aPlainServerLoadsNoClusterOrPostgresCodeAndItsStoreCanBeCopied() throws Exception {
        String jar = System.getProperty("throng.jar");
        try (Program server = Program.java(folder, "-Xlog:class+load:file=classes", "-jar", jar, "--server.port=0")) {
            Http.at(server.awaitServer()).get("/api/v1/worlds/demo").expect(200);
            server.stop();
        }
        assertThat(Files.readAllLines(folder.resolve("classes")))
                .anyMatch(line -> line.contains("] org.sqlite."))
                .filteredOn(
                        line -> line.matches(
                                ".*] (org\\.apache\\.pekko|scala|org\\.bouncycastle|org\\.postgresql|dev\\.throng\\.server\\.cluster)\\..*"))
                .filteredOn(line -> !line.contains("ClusterConfiguration$IsOn"))
                // The JDK registers every JDBC driver on the class path, which loads its class and a few helpers.
                .filteredOn(line -> !line.matches(".*] org\\.postgresql\\.(Driver|util|jdbc\\.ResourceLock)\\b.*"))
                .isEmpty();

        String database = TestPostgres.shared().newDatabase();
        try (Program copy = Program.throng(folder, "copy-store", "--from", "data", "--to", database)) {
            assertThat(copy.awaitExit()).as(copy::output).isZero();
            assertThat(copy.output()).contains("Copied.").doesNotContain(TestPostgres.PASSWORD);
        }
    }
}
