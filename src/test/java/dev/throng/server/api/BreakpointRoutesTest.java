package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Breakpoints through reloads and despawns. */
class BreakpointRoutesTest {
    private static final String ARCHETYPE = "/archetypes/stopped";
    private static final String WORLD = "/worlds/stopped";

    private final Http api = TestServer.shared().api().yaml();

    @AfterEach
    void delete() {
        api.delete(WORLD).expect(204);
        api.delete(ARCHETYPE).expect(204);
    }

    /** The trees are the children of a sequence, whose id is 0. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a node in front      | wait: 1, wait: 2                    | 2 | wait: 3, wait: 1, wait: 2              | 3
            swapped              | wait: 1, wait: 2                    | 2 | wait: 2, wait: 1                       | 1
            edited in place      | wait: 1, emit: a, wait: 2           | 3 | emit: b, wait: 1, emit: a, wait: 7     | 4
            wrapped              | wait: 1, wait: 2                    | 2 | wait: 1, invert: {child: {wait: 2}}    | 3
            named and changed    | wait: {name: N, duration: 1}        | 1 | wait: 1, emit: {name: N, signal: a}    | 2
            twins                | wait: 1, wait: 1                    | 2 | emit: a, wait: 1, wait: 1              | 3
            its twin removed     | wait: 1, emit: a, wait: 1           | 3 | emit: a, wait: 1                       | 2
            an edited branch     | selector: [emit: a, wait: 1]        | 1 | selector: [wait: 2], selector: [emit: a] | 3
            twins in branches    | selector: [emit: a, wait: 1], selector: [emit: b, wait: 1] | 6 | selector: [wait: 1, emit: b] | 2
            the root             | wait: 1                             | 0 | emit: a                                | 0
            removed              | wait: 1, emit: a, wait: 2           | 1 | emit: a, wait: 2, wait: 3              |
            removed, twin stays  | wait: 1, emit: a, wait: 1           | 1 | emit: a, wait: 1                       |
            one of two twins     | wait: 1, wait: 1                    | 2 | wait: 1                                |
            another type         | wait: 1, wait: 2                    | 2 | wait: 1, emit: a                       |
            """)
    void aBreakpointFollowsItsNodeOrIsLost(String edit, String before, int node, String after, Integer moved) {
        start(before, node);

        revise(after);

        JsonNode list = read("/breakpoints");
        assertThat(list.get("breakpoints"))
                .hasToString(moved == null ? "[]" : "[{\"agent\":1,\"node\":" + moved + "}]");
        assertThat(list.has("lost")).isEqualTo(moved == null);
    }

    @Test
    void theHitMovesWithItsNodeAndTheBreakpointFiresThere() {
        start("wait_ticks: 2, wait: 9", 2);
        assertThat(step()).hasToString("{\"agent\":1,\"node\":2,\"tick\":3}");

        revise("wait_ticks: 2, wait_ticks: 4, wait: 9");
        read("/breakpoints");

        assertThat(read("").get("breakpoint")).hasToString("{\"agent\":1,\"node\":3,\"tick\":3}");
        assertThat(step()).hasToString("{\"agent\":1,\"node\":3,\"tick\":10}");
    }

    @Test
    void aLostBreakpointIsListedUntilTheyAreCleared() {
        start("wait_ticks: 2, wait: 9", 2);
        step();

        api.put(ARCHETYPE, "team: treeless").expect(200);

        assertThat(read("/breakpoints").get("lost"))
                .hasToString("[{\"agent\":1,\"type\":\"wait\",\"name\":null,\"detail\":\"9\"}]");
        assertThat(read("").get("breakpoint").isNull()).isTrue();
        assertThat(api.delete(WORLD + "/breakpoints").expect(200).json()).hasToString("{\"breakpoints\":[]}");
    }

    @Test
    void firesOnTheTickInWhichItsAgentDespawns() {
        start("wait_ticks: 2, emit: bye, despawn", 2);

        assertThat(step()).hasToString("{\"agent\":1,\"node\":2,\"tick\":3}");

        assertThat(read("").get("agent_count").asInt()).isZero();
        assertThat(step().isNull()).isTrue();
    }

    @Test
    void doesNotFireForANodeThatTheLastTickLeftOut() {
        start("selector: [despawn, wait: 1]", 3);

        assertThat(step().isNull()).isTrue();
    }

    private void start(String children, int node) {
        api.put(ARCHETYPE, "tree: {sequence: [" + children + "]}").expect(201);
        api.post("/worlds", "{name: stopped, clock: manual, durable: false, spawns: [{archetype: stopped}]}")
                .expect(201);
        api.put(WORLD + "/agents/1/breakpoints/" + node, "").expect(200);
    }

    private void revise(String children) {
        api.put(ARCHETYPE, "tree: {sequence: [" + children + "]}").expect(200);
    }

    private JsonNode read(String path) {
        return api.get(WORLD + path).expect(200).json();
    }

    /** Gives the hit. */
    private JsonNode step() {
        return api.post(WORLD + "/step", "ticks: 50").expect(200).json().get("breakpoint");
    }
}
