package dev.throng.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.AntPathMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The OpenAPI description, against which {@link TestServer} holds every reply of every test. Thread-safe. */
public final class ApiDescription {
    private static final String PREFIX = "/api/v1";
    private static final AntPathMatcher PATHS = new AntPathMatcher();
    private static final SchemaRegistry VALIDATORS =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private final JsonNode document;
    private final JsonNode closedSchemas;
    private final Map<String, JsonNode> routes = new LinkedHashMap<>();
    private final Map<JsonNode, Schema> compiled = new ConcurrentHashMap<>();

    ApiDescription(JsonNode document) {
        this.document = document;
        document.get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) ->
                        routes.put(method.toUpperCase(Locale.ROOT) + " " + path.replace(PREFIX, ""), operation)));
        closedSchemas = document.at("/components/schemas").deepCopy();
        // Clients must ignore fields that they do not know, but the server must send none that it does not declare.
        closedSchemas
                .valueStream()
                .filter(schema -> schema.has("properties"))
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
    }

    public JsonNode document() {
        return document;
    }

    /** The operations, by names such as "GET /worlds/{world}". */
    public Map<String, JsonNode> routes() {
        return routes;
    }

    /** The name of the operation that gave this reply, or null. */
    public String routeOf(Reply reply) {
        String request = requestOf(reply);
        return routes.keySet().stream()
                .filter(pattern -> PATHS.match(pattern, request))
                .findFirst()
                .orElse(null);
    }

    private static String requestOf(Reply reply) {
        return reply.response().request().method() + " "
                + reply.response().uri().getRawPath().substring(PREFIX.length());
    }

    /** Asserts that a reply of the API has a status, a media type and a body that its route declares. */
    void check(Reply reply) {
        String method = reply.response().request().method();
        String path = reply.response().uri().getRawPath();
        if (!path.startsWith(PREFIX + "/") || method.equals("HEAD") || method.equals("OPTIONS")) {
            return;
        }
        String request = requestOf(reply);
        String route = routeOf(reply);
        if (route == null) {
            assertThat(reply.status()).as(request + " is not described").isGreaterThanOrEqualTo(400);
            return;
        }
        String where = request + " gave " + reply.status();
        JsonNode responses = routes.get(route).get("responses");
        String status = String.valueOf(reply.status());
        JsonNode declared = responses.get(responses.has(status) || reply.status() < 400 ? status : "default");
        assertThat(declared).as(where + ", which is not described").isNotNull();
        if (reply.bytes().length > 0) {
            String mediaType = String.valueOf(reply.header("Content-Type")).split(";", -1)[0];
            assertThat(declared.path("content").propertyNames()).as(where).contains(mediaType);
            if (mediaType.endsWith("json")) {
                assertFits(
                        where,
                        reply.json(),
                        declared.get("content").get(mediaType).get("schema"));
            }
        }
    }

    /** {@code schema} is a part of the description. */
    public void assertFits(String where, JsonNode value, JsonNode schema) {
        assertThat(compiled.computeIfAbsent(schema, this::compile).validate(value))
                .as(where + ", against the OpenAPI description")
                .isEmpty();
    }

    private Schema compile(JsonNode schema) {
        ObjectNode whole = ((ObjectNode) schema.deepCopy()).set("$defs", closedSchemas);
        return VALIDATORS.getSchema(
                JsonMapper.shared().readTree(whole.toString().replace("#/components/schemas/", "#/$defs/")));
    }
}
