package dev.throng.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class TokensTest {
    @Test
    void blankTokensAreNotSet() {
        assertThat(new Tokens(new AccessSettings(Map.of(Role.ADMIN, " "), List.of()).tokens(), true).inForce())
                .isFalse();
        Tokens tokens =
                new Tokens(new AccessSettings(Map.of(Role.ADMIN, "", Role.VIEWER, "look"), List.of()).tokens(), true);
        assertThat(tokens.roleOf("")).isNull();
        assertThat(tokens.roleOf("look")).isEqualTo(Role.VIEWER);
    }

    @Test
    void anotherAddressGetsAnAdminTokenThatIsLoggedOnce(CapturedOutput log) {
        Tokens tokens = new Tokens(Map.of(), false);
        List<String> logged = Pattern.compile("[0-9a-f]{48}")
                .matcher(log)
                .results()
                .map(found -> found.group())
                .toList();
        assertThat(logged).hasSize(1);
        assertThat(tokens.roleOf(logged.get(0))).isEqualTo(Role.ADMIN);
        assertThat(new Tokens(Map.of(), false).roleOf(logged.get(0))).isNull();
    }

    @Test
    void aTokenThatBrowsersCannotSendIsPointedOutButNotLogged(CapturedOutput log) {
        assertThat(new Tokens(Map.of(Role.GAME, "c2VjcmV0/w=="), true).roleOf("c2VjcmV0/w=="))
                .isEqualTo(Role.GAME);
        assertThat(log).contains("cannot open the feed with the game token").doesNotContain("c2VjcmV0");
    }
}
