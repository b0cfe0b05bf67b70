package dev.throng.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Plain requests to one server. Bodies are JSON unless a header says otherwise, and {@code check} sees each reply. */
public record Http(URI base, Map<String, String> headers, Consumer<Reply> check) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Http at(URI base) {
        return new Http(base, Map.of("Content-Type", "application/json"), reply -> {});
    }

    public Http checkedBy(Consumer<Reply> further) {
        return new Http(base, headers, check.andThen(further));
    }

    public Http withHeader(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(name, value);
        return new Http(base, more, check);
    }

    public Http withToken(String token) {
        return withHeader("Authorization", "Bearer " + token);
    }

    public Http yaml() {
        return withHeader("Content-Type", "application/yaml");
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Reply post(String path, String body) {
        return send("POST", path, BodyPublishers.ofString(body));
    }

    public Reply put(String path, String body) {
        return send("PUT", path, BodyPublishers.ofString(body));
    }

    public Reply patch(String path, String body) {
        return send("PATCH", path, BodyPublishers.ofString(body));
    }

    public Reply send(String method, String path, BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .timeout(Duration.ofMinutes(1))
                .method(method, body);
        headers.forEach(request::header);
        try {
            Reply reply = new Reply(CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
            check.accept(reply);
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
