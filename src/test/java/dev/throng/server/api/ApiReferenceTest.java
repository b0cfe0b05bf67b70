package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The OpenAPI description is whole, and its examples are true. */
class ApiReferenceTest {
    /** Their bodies are files, which other tests send. */
    private static final Set<String> UPLOADS = Set.of("PUT /worlds/{world}/snapshot", "POST /imports/limboai");

    private static final List<String> FIRST = List.of(
            "PUT /archetypes/{name}", "POST /worlds", "POST /worlds/{world}/agents", "POST /worlds/{world}/step");
    private static final List<String> LAST = List.of(
            "DELETE /worlds/{world}/agents/{id}/breakpoints/{node}", "DELETE /worlds/{world}/agents/{id}",
            "DELETE /worlds/{world}", "DELETE /archetypes/{name}");

    private static JsonNode description;
    private static final Map<String, JsonNode> ROUTES = new LinkedHashMap<>();

    @BeforeAll
    static void download() {
        description =
                TestServer.guarded().root().get("/v3/api-docs").expect(200).json();
        description
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) ->
                        ROUTES.put(method.toUpperCase(Locale.ROOT) + " " + path.replace("/api/v1", ""), operation)));
    }

    @Test
    void everyRouteIsDescribedHereAndInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/api.md"));
        assertThat(ROUTES).containsKeys(FIRST.toArray(String[]::new)).allSatisfy((route, operation) -> {
            assertThat(operation.has("summary")).as(route).isTrue();
            assertThat(manual).contains("`" + route.replace("{world}", "{w}") + "`");
        });
    }

    @Test
    void everyReferenceResolves() {
        assertThat(description.findValuesAsString("$ref"))
                .isNotEmpty()
                .allSatisfy(
                        target -> assertThat(description.at(target.substring(1)).isObject())
                                .as(target)
                                .isTrue());
    }

    @Test
    void everyExampleWorksAndItsReplyFitsTheSchema() {
        List<String> middle = ROUTES.keySet().stream()
                .filter(route -> !FIRST.contains(route) && !LAST.contains(route) && !UPLOADS.contains(route))
                .toList();
        Stream.of(FIRST, middle, LAST).flatMap(List::stream).forEach(route -> tryOut(route, ROUTES.get(route)));
    }

    private static void tryOut(String route, JsonNode operation) {
        String path = route.substring(route.indexOf(' ') + 1);
        for (JsonNode parameter : operation.path("parameters")) {
            path = path.replace(
                    "{" + parameter.get("name").asString() + "}",
                    parameter.path("example").asString(""));
        }
        Reply reply = TestServer.guarded()
                .api()
                .withToken(TestServer.ADMIN)
                .send(
                        route.substring(0, route.indexOf(' ')),
                        path,
                        BodyPublishers.ofString(operation
                                .at("/requestBody/content/application~1json/example")
                                .toString()));
        JsonNode documented = operation.get("responses").get(String.valueOf(reply.status()));
        assertThat(documented).as(() -> route + " gave " + reply.text()).isNotNull();
        if (String.valueOf(reply.header("Content-Type")).contains("json")) {
            JsonNode content = documented.at("/content/application~1json");
            assertThat(content.has("example")).as(route + " has an example").isTrue();
            assertThat(reply.json().propertyNames())
                    .as(route)
                    .containsAll(content.get("example").propertyNames());
            assertFits(route, reply.json(), content.get("schema"));
            assertFits(route + " example", content.get("example"), content.get("schema"));
        }
    }

    private static void assertFits(String where, JsonNode value, JsonNode declared) {
        JsonNode schema = declared.has("$ref")
                ? description.at(declared.get("$ref").asString().substring(1))
                : declared;
        if (schema.has("type") && !value.isNull()) {
            String type = value.isNumber()
                    ? "number|integer"
                    : value.getNodeType().name().toLowerCase(Locale.ROOT);
            assertThat(schema.get("type").toString()).as(where).containsPattern(type);
        }
        if (schema.has("enum") && !value.isNull()) {
            assertThat(schema.get("enum")).as(where).contains(value);
        }
        if (schema.has("properties")) {
            value.forEachEntry((key, inner) -> {
                assertThat(schema.get("properties").has(key))
                        .as(where + "." + key + " is declared")
                        .isTrue();
                assertFits(where + "." + key, inner, schema.get("properties").get(key));
            });
        } else if (schema.has("items")) {
            value.forEach(item -> assertFits(where + "[]", item, schema.get("items")));
        }
    }
}
