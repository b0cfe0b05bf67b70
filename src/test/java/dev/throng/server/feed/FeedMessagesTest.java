package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.throng.server.TestWorld;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What a client may send. */
class FeedMessagesTest {
    private final TestWorld world = TestWorld.create();
    private final Watcher watcher = new Watcher(world.http(), "format=protobuf&x=900&y=0&radius=1");
    private final String puppet = world.define("{}");

    @AfterEach
    void deleteWorld() {
        watcher.close();
        world.close();
    }

    private String spawning(int count) {
        return "{'op': 'spawn', 'archetype': '" + puppet + "', 'count': " + count + "}";
    }

    @Test
    void aPingComesBackWithItsIdTheTickAndTheTime() {
        world.step(3);
        JsonNode pong = watcher.send("{'type': 'ping', 'id': 'é1'}").reply();
        assertThat(pong.toString()).startsWith("{\"type\":\"pong\",\"id\":\"é1\",\"tick\":3,");
        assertThat(pong.get("server_time").asDouble()).isCloseTo(System.currentTimeMillis() / 1000.0, within(60.0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"7", "-1.5", "1.0", "12345678901234567890", "true", "null", "\"7\"", "\"é\\\"\\n\\ud83d\\ude00\""
            })
    void anIdComesBackAsItWasSentInResultsAndErrors(String id) {
        JsonNode sent = JsonMapper.shared().readTree(id);
        String start = "{'id': " + id + ", 'type': ";

        assertThat(List.of(
                        watcher.send(start + "'commands', 'commands': []}").reply(),
                        watcher.send(start + "'ping'}").reply(),
                        watcher.send(start + "'unknown'}").reply(),
                        watcher.send(start + "broken").reply()))
                .extracting(reply -> reply.get("type").asString(), reply -> reply.get("id"))
                .containsExactly(
                        tuple("result", sent), tuple("pong", sent), tuple("error", sent), tuple("error", sent));
    }

    @Test
    void aBurstOfCommandsIsAnsweredInOrder() {
        for (int id = 1; id <= 300; id++) {
            watcher.send("{'type': 'commands', 'id': " + id + ", 'commands': [" + spawning(1) + "]}");
        }
        for (int id = 1; id <= 300; id++) {
            JsonNode result = watcher.reply();
            assertThat(List.of(
                            result.get("id").asInt(),
                            result.at("/results/0/ids/0").asInt()))
                    .containsOnly(id);
        }
    }

    @Test
    void aClientThatIsReadFromAgainIsPingedSoThatNoMessageStaysUnread() {
        String fillsTheBuffer = "{'type': 'ping'" + " ".repeat(1 << 20) + "}";
        assertThat(watcher.send(fillsTheBuffer).reply().get("type").asString()).isEqualTo("pong");
        watcher.awaitPing();
    }

    @Test
    void aRetriedBatchAppliesOnce() {
        String batch = "{'type': 'commands', 'idempotency_key': 'k', 'commands': [" + spawning(2)
                + ", {'op': 'despawn', 'agent': 9}]}";
        JsonNode first = watcher.send(batch).reply();
        assertThat(first.get("results").findValuesAsString("ok")).containsExactly("true", "false");
        assertThat(((ObjectNode) watcher.send(batch).reply()).without("number"))
                .isEqualTo(((ObjectNode) first).without("number"));
        assertThat(world.read("").get("agent_count").asInt()).isEqualTo(2);
    }

    @Test
    void aLargeBatchIsReadAndItsResultsAreSplit() {
        String move = ", {'op': 'update', 'agent': 1, 'position': {'x': 1, 'y': 2}}" + " ".repeat(300);
        watcher.send("{'type': 'commands', 'id': 1, 'commands': [" + spawning(20_000) + move.repeat(9_999) + "]}");
        List<JsonNode> results = new ArrayList<>();
        JsonNode part;
        do {
            part = watcher.reply();
            part.get("results").forEach(results::add);
        } while (!part.get("last").asBoolean());
        assertThat(results.stream().filter(result -> !result.has("more")))
                .hasSize(10_000)
                .allMatch(result -> result.get("ok").asBoolean());
        assertThat(results.stream()
                        .flatMap(result -> result.path("ids").valueStream())
                        .map(JsonNode::asLong)
                        .toList())
                .isEqualTo(LongStream.rangeClosed(1, 20_000).boxed().toList());
    }

    @Test
    void badMessagesGetErrorsAndTheSocketStaysOpen() {
        assertError("nonsense", 400, "not valid JSON");
        assertError("", 400, "empty");
        assertError("[1]", 400, "'type'");
        assertError("{'type': 'pnig'}", 400, "did you mean 'ping'");
        assertError("{'type': 'ping', 'id': '" + "x".repeat(300) + "'}", 400, "255");
        assertError("{'type': 'view', 'x': 1}", 400, "radius");
        assertError("{'type': 'view', 'follow': 77, 'radius': 1}", 404, "77");
        assertError(
                "{'type': 'commands', 'commands': [" + ("{'" + "é".repeat(900) + "': 1, 'op': 'despawn'},").repeat(150)
                        + "{}]}",
                400,
                "commands[0]");
        assertThat(assertError("{'type': 'commands', 'commands': [{'op': 'x'}], 'id': 5}", 400, "op")
                        .get("id")
                        .asInt())
                .isEqualTo(5);
        assertThat(assertError("{'id': 6, 'pad': '" + "x".repeat(4 << 20) + "'}", 413, "throng.limits.body")
                        .get("id")
                        .asInt())
                .isEqualTo(6);
        watcher.socket().sendBinary(ByteBuffer.allocate(100_000), true).join();
        assertThat(watcher.reply().get("message").asString()).contains("text messages");

        assertThat(watcher.send("{'type': 'ping'}").reply().get("type").asString())
                .isEqualTo("pong");
    }

    private JsonNode assertError(String message, int status, String cause) {
        JsonNode error = watcher.send(message).reply();
        assertThat(error.get("type").asString()).isEqualTo("error");
        assertThat(error.get("status").asInt()).isEqualTo(status);
        assertThat(error.get("message").asString()).contains(cause);
        return error;
    }
}
