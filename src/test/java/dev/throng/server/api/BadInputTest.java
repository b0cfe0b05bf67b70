package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.RawRequest;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input gets a 4xx problem that names its cause, and input as people really send it just works. */
class BadInputTest {
    private static final int BODY_LIMIT = 4 << 20;
    private static final String KIND = "kind";

    @AutoClose
    private final TestWorld world = TestWorld.create("durable: false");

    @BeforeEach
    void spawn() {
        world.api()
                .yaml()
                .put("/archetypes/" + KIND, "blackboard: {speed: 1, name: x, home: {x: 0, y: 0}}")
                .expect(201);
        world.http().yaml().post("/agents", "archetype: " + KIND).expect(201);
    }

    @ParameterizedTest
    @CsvSource({
        "application/x-www-form-urlencoded, 200",
        "text/plain;charset=UTF-8, 200",
        "Application/JSON; charset=utf-8, 200",
        "application/merge-patch+json, 200",
        "application/x-yaml, 200",
        "text/yaml, 200",
        "application/xml, 415",
        "multipart/form-data, 415",
        "nonsense, 415",
        "*/*, 415"
    })
    void readsJsonUnderEveryUsualContentType(String type, int status) {
        Http http = world.http().withHeader("Content-Type", type);
        http.post("/agents/1/heal", "{\"amount\": 1}").expect(status);
        http.patch("/agents/1", "{\"team\": \"100% a&b=c\"}").expect(status);
    }

    @Test
    void yamlSentAsCurlsDefaultIsToldItsType() {
        Http curl = world.api().withHeader("Content-Type", "application/x-www-form-urlencoded");
        assertThat(curl.put("/archetypes/untyped", "health: 5").expect(400).detail())
                .contains("Content-Type: application/yaml");
    }

    @Test
    void takesABomWindowsLinesAndQuotedNumbers() {
        String body = "\uFEFF{\r\n\"Facing\": \"1.5\",\r\n\"team\": \"équipe\"\r\n}\r\n";
        assertThat(world.http().patch("/agents/1", body).expect(200).text()).contains("\"facing\":1.5", "équipe");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "{\"amount\": 1,}",
                "[1]",
                "null",
                "7",
                "{\"amount\": 1} x",
                "{\"amount\": 1, \"amount\": 2}",
                "{\"amount\": NaN}",
                "{\"amount\": 1e999}",
                "{\"amount\": -1}",
                "{\"amount\": {}}",
                "{\"amount\": null}",
                "",
                "\0"
            })
    void refusesMalformedBodies(String body) {
        assertThat(world.http().post("/agents/1/damage", body).faults()).isNotEmpty();
    }

    @Test
    void refusesTextThatIsNotUtf8() {
        byte[] latin = "{\n\n\"team\": \"équipe\"}".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(world.http()
                        .send("PATCH", "/agents/1", BodyPublishers.ofByteArray(latin))
                        .faults())
                .singleElement()
                .asString()
                .contains(":3: this line is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource({
        "/agents/abc, 400",
        "/agents/-1, 400",
        "/agents/1.5, 400",
        "/agents/99999999999999999999999, 400",
        "/agents/0, 404",
        "/agents/9223372036854775807, 404",
        "/agents/9223372036854775807/tree, 404",
        "/agents?limit=0, 400",
        "/agents?limit=10001, 400",
        "/agents?limit=many, 400",
        "/agents?limit=1&limit=2, 400",
        "/agents?after=-1, 400",
        "/agents?taem=red, 400",
        "/agents?team=%FF, 400",
        "/agents?after=9223372036854775807, 200",
        "/events?after=1e99, 400",
        "/events?after=9223372036854775807, 200",
        "/agents/1;a, 400",
        "/agents/%00, 400",
        "/agents/a%2Fb, 400",
        "/nothing, 404",
        "/step, 405"
    })
    void answersOddPathsAndQueries(String path, int status) {
        world.http().get(path).expect(status);
    }

    @Test
    void aQueryOnARouteThatTakesNoneIsRefusedAndNotIgnored() {
        assertThat(world.http().post("/step?ticks=5", "").expect(400).detail()).contains("ticks", "takes no query");
        world.http().delete("?dry_run=true").expect(400);
        assertThat(world.read("").get("tick").asInt()).isZero();
    }

    @Test
    void refusesANameThatCouldNotBeAFileName() {
        assertThat(world.api().put("/archetypes/two%20words", "{}").expect(400).detail())
                .contains("A-Z a-z 0-9");
        world.api().put("/archetypes/" + "n".repeat(65), "{}").expect(400);
        world.api().put("/worlds/a.b/snapshot", "{}").expect(400);
    }

    @Test
    void aReplyThatTheClientWouldNotAcceptChangesNothing() {
        world.http().withHeader("Accept", "application/xml").post("/step", "{}").expect(406);
        assertThat(world.read("").get("tick").asInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /api/v1/worlds/{w} HTTP/1.1",
                "GET /api/v1/%zz HTTP/1.1",
                "GET /api/v1/worlds/x/feed?ticket=%zz HTTP/1.1"
            })
    void evenARequestThatTomcatRefusesGetsAProblem(String line) throws IOException {
        assertThat(RawRequest.send(TestServer.shared(), line, "Host: localhost"))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json");
    }

    @Test
    void aBodyMayReachItsLimitButNotPassIt() {
        world.http().patch("/agents/1", "{}" + " ".repeat(BODY_LIMIT - 2)).expect(200);
        var tooLarge = BodyPublishers.ofString("{}" + " ".repeat(BODY_LIMIT - 1));
        for (var body : List.of(tooLarge, BodyPublishers.fromPublisher(tooLarge))) {
            assertThat(world.http().send("PATCH", "/agents/1", body).expect(413).detail())
                    .contains("4,194,304 bytes (throng.limits.body)");
        }
    }

    @ParameterizedTest
    @CsvSource({"/archetypes/huge, body", "/worlds/huge/snapshot, snapshot"})
    void aHugeBodyIsRefusedBeforeItIsSent(String path, String limit) throws IOException {
        String reply = RawRequest.send(
                TestServer.shared(),
                "PUT /api/v1" + path + " HTTP/1.1",
                "Host: localhost",
                "Content-Length: 9999999999",
                "Expect: 100-continue");
        assertThat(reply).startsWith("HTTP/1.1 413").contains("throng.limits." + limit);
    }

    static Stream<Arguments> pastALimit() {
        String spawn = "{op: spawn, archetype: " + KIND + ", count: 60000}";
        return Stream.of(
                Arguments.of("step-ticks", "/step", "ticks: 100001"),
                Arguments.of("spawn-count", "/agents", "{archetype: " + KIND + ", count: 100001}"),
                Arguments.of("spawn-count", "/commands", "commands: [" + spawn + ", " + spawn + "]"),
                Arguments.of(
                        "batch-commands", "/commands", "commands: [" + "{op: despawn, agent: 9},".repeat(10_001) + "]"),
                Arguments.of("string-bytes", "/agents", "{archetype: " + KIND + ", team: " + "é".repeat(513) + "}"),
                Arguments.of(
                        "list-items",
                        "/agents",
                        "{archetype: " + KIND + ", blackboard: {a: [" + "1,".repeat(1025) + "]}}"),
                Arguments.of("coordinate", "/agents", "{archetype: " + KIND + ", position: {x: 1000001, y: 0}}"),
                Arguments.of("tree-depth", "/agents", "[".repeat(100_000)));
    }

    @ParameterizedTest(name = "{0} at {1}")
    @MethodSource("pastALimit")
    void inputPastALimitIsToldWhichOne(String limit, String path, String yaml) {
        assertThat(world.http().yaml().post(path, yaml).expect(400).detail()).contains("throng.limits." + limit);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void oddValuesInAnyFieldNeverGetAServerError(long seed) {
        List<String> keys = List.of(
                "agent",
                "amount",
                "source",
                "center",
                "radius",
                "team",
                "position",
                "velocity",
                "facing",
                "hp",
                "max_hp",
                "invulnerable",
                "blackboard",
                "spread",
                "request",
                "status");
        List<String> values = List.of(
                "0",
                "1",
                "-1",
                "1e15",
                "-1e15",
                "1e-320",
                "9223372036854775807",
                "true",
                "null",
                "\"\"",
                "\"\\ud800\"",
                "[]",
                "[[1]]",
                "{}",
                "{\"x\": 1000000, \"y\": -1000000}",
                "{\"speed\": \"fast\"}",
                "{\"home\": null}",
                "{\"name\": 5}");
        List<String> starts = List.of(
                "\"spawn\", \"archetype\": \"" + KIND + "\"",
                "\"update\", \"agent\": 1",
                "\"damage\", \"agent\": 1",
                "\"heal\", \"agent\": 1",
                "\"area_damage\", \"center\": {\"x\": 0, \"y\": 0}, \"amount\": 1",
                "\"complete_task\", \"status\": \"success\"");
        Random random = new Random(seed);
        Function<List<String>, String> pick = options -> options.get(random.nextInt(options.size()));
        try (TestWorld scratch = TestWorld.create("durable: false", "spawns: [{archetype: " + KIND + "}]")) {
            for (int i = 0; i < 150; i++) {
                String body = "{\"commands\": [{\"op\": %s, \"%s\": %s}]}"
                        .formatted(pick.apply(starts), pick.apply(keys), pick.apply(values));
                assertThat(scratch.http().post("/commands", body).status())
                        .as(body)
                        .isIn(200, 400);
            }
            scratch.step(2);
            assertThat(scratch.read("/agents").toString()).doesNotContain("NaN", "Infinity");
        }
    }

    @Test
    void aStrayKeyThatResemblesFromDoesNotMakeAWorldAFork() {
        Http api = TestServer.shared().api().yaml();

        assertThat(api.post("/worlds", "{name: stray, seed: 1, room: 3}").faults())
                .singleElement()
                .asString()
                .startsWith("room:1: unknown key");
        assertThat(api.post("/worlds", "{name: stray, form: {world: other}}").detail())
                .contains("did you mean 'from'?");
    }
}
