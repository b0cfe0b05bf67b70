package dev.throng.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.TestServer;
import dev.throng.server.ThrongServer;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

class SettingsTest {
    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void onlyMisspeltSettingsEarnAWarning(CapturedOutput log) {
        TestServer.start(
                        "--throng.colour=secret",
                        "--throng.limits.bdy=1MB",
                        "--throng.tokens.game=secret",
                        "--throng.limits.treeDepth=9",
                        "--throng.feed.stall-timeout=9s",
                        "--throng.allowed-origins[0]=https://game.example")
                .close();

        assertThat(log.getOut().lines().filter(line -> line.contains("unknown setting")))
                .map(line -> line.substring(line.indexOf("throng.")))
                .containsExactlyInAnyOrder(
                        "throng.colour has no effect",
                        "throng.limits.bdy has no effect; did you mean throng.limits.body?");
        assertThat(log).doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throng.token.admin", "throng.tokens.admn", "throng.tokens"})
    @ExtendWith(OutputCaptureExtension.class)
    void aMisspeltTokenStopsTheStartBeforeTheStoreIsOpened(String name, CapturedOutput log, @TempDir Path folder) {
        Path data = folder.resolve("data");

        assertThatThrownBy(() ->
                        ThrongServer.start("--" + name + "=secret", "--server.port=0", "--throng.data-dir=" + data))
                .isInstanceOf(StartupException.class);

        assertThat(log)
                .contains("would guard nothing: " + name, "THRONG_TOKENS_ADMIN")
                .doesNotContain("secret");
        assertThat(data).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"body, 0", "worlds, -1", "queued-requests, 0", "coordinate, NaN", "memory, -1"})
    void aLimitThatWouldRefuseEverythingIsRefused(String name, String value) {
        Binder settings = new Binder(new MapConfigurationPropertySource(Map.of("throng.limits." + name, value)));

        assertThatThrownBy(() -> settings.bind("throng.limits", ServerLimits.class))
                .rootCause()
                .hasMessageStartingWith("throng.limits." + name + " must");
    }
}
