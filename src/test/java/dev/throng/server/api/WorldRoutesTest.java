package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Arrays;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WorldRoutesTest {
    private final Http api = TestServer.shared().api();
    private final TestWorld world = TestWorld.create(
            "seed: 7",
            "bounds: {min: {x: -9, y: -9}, max: {x: 9, y: 9}}",
            "walls: [[{x: 4, y: 0}, {x: 5, y: 0}, {x: 5, y: 1.5}]]");

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    @Test
    void createsListsAndDeletes() {
        Reply created = api.post("/worlds", "{\"name\": \"listed\", \"seed\": 3, \"clock\": \"manual\"}")
                .expect(201);
        assertThat(created.header("Location")).isEqualTo("/api/v1/worlds/listed");
        assertThat(created.text())
                .contains(
                        "\"seed\":3",
                        "\"tick_rate\":30",
                        "\"clock\":\"manual\"",
                        "\"paused\":false",
                        "\"durable\":true",
                        "\"tick\":0",
                        "\"game_tick\":0",
                        "\"agent_count\":0");
        api.post("/worlds", "{\"name\": \"listed\"}").expect(409);
        assertThat(api.get("/worlds").json().get("worlds").findValuesAsString("name"))
                .contains("listed");
        api.delete("/worlds/listed").expect(204);
        api.get("/worlds/listed").expect(404);
    }

    @Test
    void aFaultFoundWhileSpawningHasItsLineAndMakesNoWorld() {
        String yaml = "name: unborn\nspawns:\n  - archetype: %s\n    blackboard:\n      sped: 2\n"
                .formatted(world.define("blackboard: {speed: 1}"));
        assertThat(api.yaml().post("/worlds", yaml).faults())
                .singleElement()
                .asString()
                .startsWith("spawns[0].blackboard.sped:5:")
                .contains("'speed'");
        api.get("/worlds/unborn").expect(404);
    }

    @Test
    void stepsOnlyOnAManualClockAndPauseHoldsTheGame() {
        assertThat(world.http().post("/step", "").expect(200).json().get("tick").asInt())
                .isEqualTo(1);
        world.http().patch("", "{\"paused\": true}").expect(200);
        assertThat(world.step(4).toString()).contains("\"tick\":5", "\"game_tick\":1");
        world.http().patch("", "{\"clock\": \"Realtime\"}").expect(200);
        world.http().post("/step", "{}").expect(409);
    }

    @Test
    void givesItsLevelAndStatistics() {
        assertThat(world.read("/level"))
                .hasToString("{\"revision\":0,\"bounds\":{\"min\":{\"x\":-9,\"y\":-9},\"max\":{\"x\":9,\"y\":9}},"
                        + "\"walls\":[[{\"x\":4,\"y\":0},{\"x\":5,\"y\":0},{\"x\":5,\"y\":1.5}]],"
                        + "\"obstacles\":[],\"regions\":[],\"links\":[]}");
        world.spawn("{}");
        world.step(3);
        JsonNode stats = world.read("/stats");
        assertThat(stats.toString()).contains("\"agent_count\":1", "\"budget_seconds\":0.1", "\"feed_clients\":0");
        assertThat(stats.get("recent_seconds")).hasSize(3);
    }

    @Test
    void pagesThroughEvents() {
        String agent = world.spawn("health: 10");
        world.http().post(agent + "/damage", "{\"amount\": 10}").expect(200);
        world.step(1);
        JsonNode first = world.read("/events?limit=1");
        assertThat(first.findValuesAsString("type")).containsExactly("spawned");
        assertThat(first.get("missed").asBoolean()).isFalse();
        assertThat(world.read("/events?after=" + first.get("next")).findValuesAsString("type"))
                .containsExactly("damaged", "died");
    }

    @Test
    void aForkOfThePastHasThatTicksChecksum() {
        world.spawn("tree: wander");
        world.step(5);
        JsonNode then = world.read("/checksum");
        assertThat(world.step(5).get("history").get("to").asInt()).isEqualTo(10);
        assertThat(world.read("/checksum").get("checksum")).isNotEqualTo(then.get("checksum"));

        String fork = "{\"name\": \"forked\", \"from\": {\"world\": \"%s\", \"tick\": %d}}";
        assertThat(api.post("/worlds", fork.formatted(world.name(), 11)).faults())
                .singleElement()
                .asString()
                .startsWith("from.tick:1:");
        assertThat(api.post("/worlds", fork.formatted(world.name(), 5).replace("from", "form"))
                        .detail())
                .contains("did you mean 'from'");
        api.post("/worlds", fork.formatted("nowhere", 5)).expect(404);
        api.post("/worlds", fork.formatted(world.name(), 5)).expect(201);
        try (TestWorld forked = new TestWorld(api, "forked")) {
            assertThat(forked.read("/checksum")).isEqualTo(then);
        }
    }

    @Test
    void aSnapshotMovesAWorldToAnotherServer() {
        world.spawn("tree: wander");
        world.step(5);
        Reply download = world.http().get("/snapshot").expect(200);
        assertThat(download.header("Content-Type")).isEqualTo("application/octet-stream");

        Http other = TestServer.guarded().api().withToken(TestServer.ADMIN);
        Http curl = other.withHeader("Content-Type", "application/x-www-form-urlencoded");
        Function<byte[], Reply> upload =
                bytes -> curl.send("PUT", "/worlds/moved/snapshot", BodyPublishers.ofByteArray(bytes));
        upload.apply(Arrays.copyOf(download.bytes(), download.bytes().length / 2))
                .expect(400);
        assertThat(upload.apply(download.bytes())
                        .expect(201)
                        .json()
                        .get("clock")
                        .asString())
                .isEqualTo("manual");
        upload.apply(download.bytes()).expect(409);
        try (TestWorld moved = new TestWorld(other, "moved")) {
            moved.step(20);
            world.step(20);
            assertThat(moved.read("/checksum")).isEqualTo(world.read("/checksum"));
        }
    }

    @Test
    void aBreakpointEndsAStepWhenItsNodeIsEntered() {
        String agent = world.spawn("tree: {sequence: [{wait: 1}, {wait: 5}]}");
        String breakpoint =
                agent + "/breakpoints/" + world.read(agent + "/tree").at("/children/1/id");
        world.http().put(agent + "/breakpoints/99", "").expect(404);
        world.http().put(breakpoint, "").expect(200);
        assertThat(world.read("/breakpoints")).hasToString("{\"breakpoints\":[{\"agent\":1,\"node\":2}]}");

        assertThat(world.step(100).get("breakpoint")).hasToString("{\"agent\":1,\"node\":2,\"tick\":11}");

        assertThat(world.http().delete(breakpoint).expect(200).json().get("breakpoints"))
                .isEmpty();
        assertThat(world.step(100).get("tick").asInt()).isEqualTo(111);
    }
}
