package dev.throng.server.cluster.forward;

import dev.throng.server.security.AccessSettings;
import dev.throng.server.security.Role;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** What this member asks of another's API for itself. An answer that takes too long fails. Thread-safe. */
public final class PeerClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(4);

    private final HttpClient http;
    private final String weakestToken;
    private final String strongestToken;
    private final JsonMapper json;

    public PeerClient(Forwarder forwarder, AccessSettings access, JsonMapper json) {
        Map<Role, String> tokens = access.tokens();
        this.http = forwarder.http();
        this.weakestToken = Objects.requireNonNull(tokens.get(Collections.min(tokens.keySet())));
        this.strongestToken = Objects.requireNonNull(tokens.get(Collections.max(tokens.keySet())));
        this.json = json;
    }

    public <T> CompletableFuture<T> ask(String url, Class<T> answer) {
        return send(HttpRequest.newBuilder(URI.create(url)), weakestToken)
                .thenApply(reply -> json.readValue(reply.body(), answer));
    }

    /** Posts a proposal, and gives the member's reason if it answers 409. */
    public CompletableFuture<Optional<String>> objection(String url, Object proposal) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url))
                .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .POST(HttpRequest.BodyPublishers.ofByteArray(json.writeValueAsBytes(proposal)));
        return send(request, strongestToken)
                .thenApply(reply -> reply.statusCode() == HttpStatus.CONFLICT.value()
                        ? Optional.of(json.readTree(reply.body()).path("detail").asString())
                        : Optional.empty());
    }

    private CompletableFuture<HttpResponse<byte[]>> send(HttpRequest.Builder request, String token) {
        request.header(HttpHeaders.AUTHORIZATION, "Bearer " + token).timeout(TIMEOUT);
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .orTimeout(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    }
}
