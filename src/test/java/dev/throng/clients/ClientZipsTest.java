package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link ClientZipsIT} checks what is in them. */
class ClientZipsTest {
    @ParameterizedTest
    @ValueSource(strings = {"godot.zip", "unity.zip"})
    void aServerThatWasNotPackagedServesTheClientToo(String name) {
        byte[] zip =
                TestServer.shared().root().get("/client/" + name).expect(200).bytes();

        assertThat(zip).startsWith('P', 'K');
    }
}
