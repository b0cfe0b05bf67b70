package dev.throng.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.clients.Tools;
import dev.throng.server.Program;
import dev.throng.server.TestServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.registry.HealthContributorRegistry;

/** Runs the image's health check outside a container. */
class DockerfileTest {
    @TempDir
    Path folder;

    private int run(String... command) throws Exception {
        try (Program program = Program.start(folder, command)) {
            return program.awaitExit();
        }
    }

    private int healthCheck(TestServer server) throws Exception {
        return run("env", "SERVER_PORT=" + server.port(), "sh", "-c", Dockerfile.instruction("HEALTHCHECK .*? CMD"));
    }

    @Test
    void theHealthCheckFollowsHealthWithAndWithoutTls() throws Exception {
        Tools.require("sh and curl", "curl", "sh", "-c", "curl --version");
        assertThat(healthCheck(TestServer.guarded())).isZero();

        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        String makeKeys = "\"$0\" -genkeypair -keyalg EC -dname CN=game.example -keystore keys.p12 -storepass password";
        assertThat(run("sh", "-c", makeKeys, keytool.toString())).isZero();
        try (TestServer secure = TestServer.start(
                "--server.ssl.key-store=" + folder.resolve("keys.p12").toUri(),
                "--server.ssl.key-store-password=password")) {
            assertThat(healthCheck(secure)).isZero();

            HealthIndicator down = () -> Health.down().build();
            secure.bean(HealthContributorRegistry.class).registerContributor("test", down);
            assertThat(healthCheck(secure)).isOne();
        }
    }
}
