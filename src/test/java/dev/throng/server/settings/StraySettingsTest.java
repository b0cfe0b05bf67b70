package dev.throng.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.security.AccessSettings;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ByteArrayResource;

/** Each case is an argument if it starts with "--", a file if with "{", and else a variable. */
class StraySettingsTest {
    private final StraySettings strays = new StraySettings(
            new KnownSettings(List.of(Settings.class, ServerLimits.class, AccessSettings.class, StoreSettings.class)));

    private List<String> check(String setting) throws IOException {
        if (setting.startsWith("{")) {
            return strays.check(new YamlPropertySourceLoader()
                    .load("file", new ByteArrayResource(setting.getBytes(StandardCharsets.UTF_8))));
        }
        String[] variable = setting.split("=", 2);
        PropertySource<?> source = setting.startsWith("--")
                ? new SimpleCommandLinePropertySource(setting)
                : new SystemEnvironmentPropertySource("systemEnvironment", Map.of(variable[0], variable[1]));
        return strays.check(List.of(source));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "THRONG_TOKEN_ADMIN=secret",
                "THRONG_ADMIN_TOKEN=secret",
                "THRONG_TOKENS_ADMN=secret",
                "THRONG_TOKNES_GAME=secret",
                "THRONG_TOKENS=secret",
                "THRONG_TOKENS_ADMIN_FILE=secret",
                "THRONG_TOKENSADMIN=secret",
                "THRNOG_TOKENS_VIEWER=secret",
                "--throng.token=secret",
                "--throng.adminToken=secret",
                "--tokens.admin=secret",
                "--THRONG_TOKENS_ADMIN=secret",
                "--throng.tokens.admin:secret==",
                "{throng: {token: {admin: secret}}}",
                "{throng: {tokens: [secret]}}",
                "{throng: {tokens: 'admin:secret'}}",
                "{throng: {admin: secret}}",
                "{tokens: {admin: secret}}",
                "{server: {tokens: {game: secret}}}"
            })
    void aMisspeltTokenIsFatal(String setting) {
        assertThatThrownBy(() -> check(setting))
                .isInstanceOf(StartupException.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void theClientsTokenMayStandBesideTheServers() {
        Map<String, Object> variables = Map.of("THRONG_TOKEN", "a", "THRONG_TOKENS_GAME", "a");

        assertThat(strays.check(List.of(new SystemEnvironmentPropertySource("systemEnvironment", variables))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "THRONG_DATA_DRI=secret, THRONG_DATA_DRI has no effect; did you mean THRONG_DATA_DIR?",
        "THRONG_STORE_USER_NAME=secret, did you mean THRONG_STORE_USERNAME?",
        "THRONG_LIMITS_FEED_CLIENT=secret, did you mean THRONG_LIMITS_FEED_CLIENTS?",
        "THRONG_TOKEN=secret, 'THRONG_TOKEN is for clients, and this server has no tokens; set THRONG_TOKENS_ADMIN'",
        "THRONG_PORT=9000, THRONG_PORT has no effect",
        "THRONG_GAME=secret, THRONG_GAME has no effect",
        "--throng.limits=secret, throng.limits has no effect",
        "--throng.threads.most=secret, throng.threads.most has no effect"
    })
    void anotherEarnsAWarning(String setting, String warning) throws IOException {
        assertThat(check(setting)).singleElement().asString().contains(warning).doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "THRONG_TOKENS_ADMIN=a",
                "throng_tokens_game=a",
                "THRONG_DATA_DIR=a",
                "THRONG_DATADIR=a",
                "THRONG_LIMITS_EVENT_DATA_BYTES=1",
                "THRONG_ALLOWED_ORIGINS=a",
                "THRONG_ALLOWED_ORIGINS_0=a",
                "THRONG_ALLOWEDORIGINS_0_=a",
                "THRONG_URL=a",
                "THRONG_PORT=tcp://192.0.2.1:8080",
                "THRONG_SERVICE_HOST=192.0.2.1",
                "THRONG_SERVICE_PORT=8080",
                "THRONG_SERVICE_PORT_HTTP=8080",
                "THRONG_PORT_8080_TCP=tcp://192.0.2.1:8080",
                "THRONG_PORT_8080_TCP_ADDR=192.0.2.1",
                "THRONG_GAME_TOKENS_SERVICE_HOST=192.0.2.1",
                "THRONG_1_NAME=/game/throng-1",
                "THRONG_ENV_THRONG_TOKENS_ADMIN=a",
                "OTHER_ADMIN_TOKEN=a",
                "STRONG_ADMIN_TOKEN=a",
                "_=a",
                "--throng.tokens.ADMIN=a",
                "--throng.dataDir=a",
                "--throng.data_dir=a",
                "{throng: {tokens: , limits: {}, allowed-origins: [a, b]}}",
                "{throng: }"
            })
    void aRealSettingOrAnotherProgramsVariableEarnsNothing(String setting) throws IOException {
        assertThat(check(setting)).isEmpty();
    }
}
