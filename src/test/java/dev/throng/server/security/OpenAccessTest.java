package dev.throng.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.RawRequest;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.feed.Watcher;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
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
    void refusesWhatAProxyForwarded() {
        assertRefusesProxies(server);
    }

    @ParameterizedTest
    @ValueSource(strings = {"native", "framework"})
    void refusesItAlsoWhereSpringTakesTheHeadersAway(String strategy) {
        try (TestServer own = TestServer.start("--server.forward-headers-strategy=" + strategy)) {
            assertRefusesProxies(own);
        }
    }

    private static void assertRefusesProxies(TestServer open) {
        Map.of(
                        "Forwarded", "for=192.0.2.1",
                        "X-Forwarded-For", "192.0.2.1",
                        "x-forwarded-host", "localhost",
                        "X-Forwarded-Proto", "https",
                        "X-Real-IP", "192.0.2.1",
                        "Via", "1.1 proxy")
                .forEach((header, value) -> {
                    Http proxied = open.api().withHeader(header, value);
                    assertThat(proxied.post("/worlds", "{\"name\": \"proxied\"}")
                                    .expect(403)
                                    .detail())
                            .containsIgnoringCase(header)
                            .contains("throng.tokens.admin");
                    assertThat(Watcher.refusal(new TestWorld(proxied, "proxied").http(), ""))
                            .isEqualTo(403);
                    TestServer.guarded()
                            .api()
                            .withToken(TestServer.VIEWER)
                            .withHeader(header, value)
                            .get("/access")
                            .expect(200);
                });
        open.api().get("/worlds/proxied").expect(404);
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
