package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientZipsIT {
    @TempDir
    private Path folder;

    @Test
    void theJarServesEachEnginesWholeClientWithNoToken() throws Exception {
        try (Program server =
                Program.throng(folder, "--server.port=0", "--throng.tokens.admin=a-token-that-is-not-sent")) {
            Http root = Http.at(server.awaitServer());
            assertServes(root, "unity.zip", "dev.throng.client", Path.of("clients/csharp/package"));
            assertServes(root, "godot.zip", "addons/throng", Path.of("clients/godot/addons/throng"));
        }
    }

    private void assertServes(Http root, String name, String prefix, Path source) throws IOException {
        Path download = Files.write(
                folder.resolve(name), root.get("/client/" + name).expect(200).bytes());
        try (FileSystem zip = FileSystems.newFileSystem(download);
                Stream<Path> files = Files.walk(source)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    zip.getPath(prefix, source.relativize(file).toString()))
                            .hasBinaryContent(Files.readAllBytes(file)));
        }
    }
}
