package dev.throng.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a server answered. */
public record Reply(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(bytes());
    }

    /** The header's value, or null. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    /** Asserts the status, and that any error is a whole RFC 9457 problem. */
    public Reply expect(int expected) {
        assertThat(status()).as(() -> response.request() + " gave " + text()).isEqualTo(expected);
        if (expected >= 400 && !response.uri().getPath().startsWith("/actuator/health")) {
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(json().path("status").asInt()).isEqualTo(expected);
            assertThat(detail()).isNotBlank();
            assertThat(json().has("errors")).as("has errors").isEqualTo(expected == 400);
        }
        return this;
    }

    /** A problem's detail. */
    public String detail() {
        return json().path("detail").asString();
    }

    /** A 400's faults, each as "path:line: message". */
    public List<String> faults() {
        return expect(400)
                .json()
                .path("errors")
                .valueStream()
                .map(fault -> "%s:%s: %s"
                        .formatted(
                                fault.get("path").asString(),
                                fault.get("line").asInt(),
                                fault.get("message").asString()))
                .toList();
    }
}
