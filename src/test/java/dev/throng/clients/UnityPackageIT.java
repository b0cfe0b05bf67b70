package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnityPackageIT {
    private static final Path SOURCE = Path.of("clients/csharp/package");

    @Test
    void theJarServesTheWholePackageWithNoToken(@TempDir Path folder) throws Exception {
        Path download = folder.resolve("unity.zip");
        try (Program server =
                Program.throng(folder, "--server.port=0", "--throng.tokens.admin=a-token-that-is-not-sent")) {
            Files.write(
                    download,
                    Http.at(server.awaitServer())
                            .get("/client/unity.zip")
                            .expect(200)
                            .bytes());
        }
        try (FileSystem zip = FileSystems.newFileSystem(download);
                Stream<Path> files = Files.walk(SOURCE)) {
            assertThat(files.filter(Files::isRegularFile))
                    .contains(SOURCE.resolve("package.json"))
                    .allSatisfy(file -> assertThat(zip.getPath(
                                    "dev.throng.client", SOURCE.relativize(file).toString()))
                            .hasBinaryContent(Files.readAllBytes(file)));
        }
    }
}
