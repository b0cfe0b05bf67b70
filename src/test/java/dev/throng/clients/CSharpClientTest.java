package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Program;
import dev.throng.server.TestServer;
import org.junit.jupiter.api.Test;

/** The C# client, on .NET, against a real server. */
class CSharpClientTest {
    @Test
    void theClientPassesItsOwnTests() throws Exception {
        try (Program tests = DotNet.start("test", TestServer.guarded().uri("").toString(), TestServer.ADMIN)) {
            assertThat(tests.awaitExit()).as(tests::output).isZero();
            assertThat(tests.output()).containsPattern("[1-9]\\d* passed, 0 failed");
        }
    }
}
