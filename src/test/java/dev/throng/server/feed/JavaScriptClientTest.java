package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** throng.js and the example, in Node, against a real server. */
class JavaScriptClientTest {
    private static Map<String, String> server() {
        NodeJs.require();
        return Map.of("THRONG_URL", TestServer.guarded().uri("").toString(), "THRONG_TOKEN", TestServer.ADMIN);
    }

    @Test
    void theClientPassesItsOwnTests() throws Exception {
        assertThat(NodeJs.run(server(), "src/test/js/client.test.js"))
                .containsPattern("pass [1-9]")
                .contains("fail 0");
    }

    @Test
    void theDeclarationsMatchTheClientAndAreServedBesideIt() throws Exception {
        assertThat(NodeJs.run(server(), "src/test/js/declarations.test.js"))
                .containsPattern("pass [1-9]")
                .contains("fail 0");
        Reply declarations = TestServer.guarded().root().get("/client/throng.d.ts");
        assertThat(declarations.expect(200).text()).contains("export class Feed");
        assertThat(declarations.header("Content-Type")).startsWith("text/plain");
    }

    @Test
    void theExampleGamePlaysToItsEnd() throws Exception {
        assertThat(NodeJs.run(server(), "examples/game-server/server.js"))
                .containsPattern("bandit \\d rolls [1-6]")
                .containsPattern("bandit \\d hits the hero for [1-6]")
                .endsWith("the hero wins\n");
    }

    @Test
    void theClientAndTheSchemaAreServedWithNoToken() {
        Reply module = TestServer.guarded().root().get("/client/throng.js").expect(200);
        assertThat(module.header("Content-Type")).contains("javascript");
        assertThat(TestServer.guarded()
                        .root()
                        .get("/client/feed.proto")
                        .expect(200)
                        .text())
                .contains("message Frame");
    }
}
