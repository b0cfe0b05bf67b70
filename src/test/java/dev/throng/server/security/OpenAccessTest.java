package dev.throng.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.RawRequest;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A server with no tokens trusts this machine, and no web page from elsewhere. */
class OpenAccessTest {
    private final TestServer server = TestServer.shared();

    @Test
    void needsNoLogin() {
        assertThat(server.api().get("/access").expect(200).text())
                .isEqualTo("{\"role\":\"admin\",\"tokens_required\":false}");
        server.root().get("/actuator/prometheus").expect(200);
    }

    @ParameterizedTest
    @CsvSource({
        "localhost, 200",
        "LOCALHOST:8080, 200",
        "127.0.0.1:8080, 200",
        "'[::1]:8080', 200",
        "other.example, 403",
        "localhost.other.example, 403",
        "127.0.0.1.other.example:8080, 403"
    })
    void servesOnlyThisMachinesNames(String host, int status) throws IOException {
        assertThat(RawRequest.send(server, "GET /api/v1/access HTTP/1.1", "Host: " + host))
                .startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://other.example", "null", "http://localhost:1", "http://localhost.other.example", "a b"})
    void refusesForeignOrigins(String origin) {
        Http foreign = server.api().withHeader("Origin", origin);
        assertThat(foreign.post("/worlds", "{\"name\": \"foreign\"}")
                        .expect(403)
                        .detail())
                .contains("throng.allowed-origins");
        foreign.get("/worlds/any/feed").expect(403);
    }

    @Test
    void servesItsOwnPagesUnderEitherName() {
        for (String host : List.of("127.0.0.1", "localhost")) {
            server.api()
                    .withHeader("Origin", "http://" + host + ":" + server.port())
                    .get("/access")
                    .expect(200);
        }
    }

    @Test
    void anAllowedOriginCanReadRepliesAndProblems() {
        Http allowed = server.api().withHeader("Origin", TestServer.ALLOWED_ORIGIN);
        for (Reply reply : List.of(
                allowed.get("/access").expect(200), allowed.get("/nothing").expect(404))) {
            assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(TestServer.ALLOWED_ORIGIN);
        }
    }

    @Test
    void pagesMayLoadNothingFromElsewhere() {
        assertThat(server.root().get("/client/throng.js").expect(200).header("Content-Security-Policy"))
                .contains("default-src 'self'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(server.root()
                        .send("HEAD", "/", BodyPublishers.noBody())
                        .expect(200)
                        .header("Content-Security-Policy"))
                .contains("default-src 'self'");
    }
}
