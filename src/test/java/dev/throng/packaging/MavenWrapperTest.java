package dev.throng.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.throng.clients.Tools;
import dev.throng.server.Program;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs mvnw, as on a machine with no Maven, against a mirror that serves the wrong bytes. */
class MavenWrapperTest {
    @Test
    void itAsksAMirrorAtTheRepositorysPathAndRefusesAFileThatIsNotMaven(@TempDir Path home) throws Exception {
        Tools.require("sh and curl", "curl", "sh", "-c", "curl --version");
        Path brokenMaven = Files.writeString(home.resolve("mvn"), "#!/bin/sh\nexit 1\n");
        assertThat(brokenMaven.toFile().setExecutable(true)).isTrue();
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer mirror = startMirror(asked);

        try (Program wrapper = Program.start(
                Path.of("."),
                "env",
                "-i",
                "HOME=" + home,
                "PATH=" + home + ":" + System.getenv("PATH"),
                "MVNW_REPOURL=http://127.0.0.1:" + mirror.getAddress().getPort() + "/mirror/",
                "sh",
                "mvnw",
                "--version")) {
            assertThat(wrapper.awaitExit()).isOne();
            assertThat(wrapper.output()).contains("Failed to validate Maven distribution SHA-256");
        } finally {
            mirror.stop(0);
        }

        assertThat(asked)
                .singleElement()
                .asString()
                .matches("/mirror/org/apache/maven/apache-maven/([\\d.]+)/apache-maven-\\1-bin\\.(zip|tar\\.gz)");
    }

    private static HttpServer startMirror(List<String> asked) throws IOException {
        HttpServer mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().toString());
            exchange.sendResponseHeaders(200, 1);
            exchange.getResponseBody().write('x');
            exchange.close();
        });
        mirror.start();
        return mirror;
    }
}
