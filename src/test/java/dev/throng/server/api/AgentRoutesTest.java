package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestWorld;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AgentRoutesTest {
    private final TestWorld world = TestWorld.create("max_agents: 50");
    private final Http http = world.http().yaml();

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    @Test
    void spawnsChangesAndDespawns() {
        String kind = world.define("blackboard: {speed: 1, mood: calm}");
        assertThat(http.post("/agents", "{archetype: %s, position: {x: 1.5, y: 0}, team: red, hp: 90}".formatted(kind))
                        .expect(201)
                        .text())
                .isEqualTo("{\"ids\":[1],\"tick\":0}");
        assertThat(world.read("/agents/1").toString())
                .contains(
                        "\"position\":{\"x\":1.5,\"y\":0}",
                        "\"hp\":90,\"max_hp\":100",
                        "\"dead\":false",
                        "\"state\":null",
                        "\"team\":\"red\"");

        JsonNode changed = http.patch("/agents/1", "{facing: 2, blackboard: {speed: 3}}")
                .expect(200)
                .json();
        assertThat(changed.get("facing").asDouble()).isEqualTo(2);
        assertThat(changed.get("blackboard").toString()).contains("\"speed\":3", "\"mood\":\"calm\"");

        http.delete("/agents/1").expect(204);
        http.get("/agents/1").expect(404);
        http.delete("/agents/1").expect(404);
        assertThat(world.spawn("{}")).isEqualTo("/agents/2");
    }

    @Test
    void aFieldWithNoEffectEarnsAWarning() {
        String kind = world.define("{blackboard: {leader: {type: agent}}, tree: {wait: 1}}");
        assertThat(warningsOf(http.post("/agents", "archetype: " + kind + "\nblackboard: {leader: 22}")
                        .expect(201)
                        .json()))
                .containsExactly("blackboard.leader:2: there is no agent 22, so 'leader' is null");

        JsonNode changed = http.patch("/agents/1", "hp: 5\nvelocity: {x: 1, y: 0}")
                .expect(200)
                .json();
        assertThat(changed.get("hp").asInt()).isEqualTo(5);
        assertThat(warningsOf(changed)).singleElement().asString().startsWith("velocity:2: agent 1 is no puppet");

        String blast = "amount: 1, center: {x: 90, y: 0}, radius: 1, team: ";
        assertThat(warningsOf(http.post("/damage", "{" + blast + "defualt}")
                        .expect(200)
                        .json()))
                .containsExactly("team:1: no agent is on the team 'defualt', so nobody was hit");
        JsonNode results = http.post(
                        "/commands",
                        "commands: [{op: update, agent: 1, blackboard: {leader: 22}},"
                                + " {op: update, agent: 1, blackboard: {leader: 1}}, {op: area_damage, " + blast
                                + "default}]")
                .expect(200)
                .json()
                .get("results");
        assertThat(results.valueStream().map(result -> result.has("warnings"))).containsExactly(true, false, false);
    }

    @Test
    void onlyTenVariablesAreWarnedOf() {
        String template = IntStream.range(0, 30)
                .mapToObj(i -> "v" + i + ": %1$s")
                .collect(Collectors.joining(", ", "blackboard: {", "}"));
        String agent = world.spawn(template.formatted("{type: agent}"));

        assertThat(warningsOf(
                        http.patch(agent, template.formatted(22)).expect(200).json()))
                .hasSize(10);
    }

    private static List<String> warningsOf(JsonNode reply) {
        return reply.path("warnings")
                .valueStream()
                .map(it -> it.get("path").asString() + ":" + it.get("line") + ": "
                        + it.get("message").asString())
                .toList();
    }

    @Test
    void aRefusedChangeChangesNothing() {
        String agent = world.spawn("blackboard: {speed: 1}");
        JsonNode before = world.read("/checksum");
        assertThat(http.patch(agent, "hp: 5\nblackboard:\n  sped: 2").faults())
                .singleElement()
                .asString()
                .startsWith("blackboard.sped:3:")
                .contains("'speed'");
        assertThat(http.post("/agents", "count: 1\narchetype: no-such-kind").faults())
                .singleElement()
                .asString()
                .startsWith("archetype:2:");
        assertThat(world.read("/checksum")).isEqualTo(before);
    }

    @Test
    void anUnknownArchetypeIsReportedWithTheSpawnsOtherFaults() {
        assertThat(http.post("/agents", "cont: 2\narchetype: no-such-kind\nhp: -1")
                        .faults())
                .map(fault -> fault.substring(0, fault.indexOf(' ')))
                .containsExactly("cont:1:", "archetype:2:", "hp:3:");
        assertThat(http.post("/agents", "{cont: 2, archetype: %s}".formatted(world.define("{}")))
                        .faults())
                .hasSize(1);
        assertThat(http.post("/agents", "archetype: two words").faults()).hasSize(1);
    }

    @Test
    void aFullWorldRefusesASpawn() {
        assertThat(http.post("/agents", "{archetype: %s, count: 51}".formatted(world.define("{}")))
                        .expect(409)
                        .detail())
                .contains("max_agents");
        assertThat(world.read("").get("agent_count").asInt()).isZero();
    }

    @Test
    void damagesHealsAndNeverRevivesByHealing() {
        String agent = world.spawn("health: 50");
        assertThat(http.post(agent + "/damage", "amount: 20")
                        .expect(200)
                        .json()
                        .get("hp")
                        .asInt())
                .isEqualTo(30);
        assertThat(http.post(agent + "/heal", "amount: 5")
                        .expect(200)
                        .json()
                        .get("hp")
                        .asInt())
                .isEqualTo(35);
        http.post(agent + "/damage", "amount: 999").expect(200);
        assertThat(http.post(agent + "/heal", "amount: 5").expect(200).text()).contains("\"hp\":0", "\"dead\":true");
        assertThat(http.patch(agent, "hp: 10").expect(200).text()).contains("\"hp\":10", "\"dead\":false");
    }

    @Test
    void areaDamageSparesItsSourceAndOtherTeams() {
        String kind = world.define("{}");
        http.post("/agents", "{archetype: %s, count: 3, team: red}".formatted(kind))
                .expect(201);
        http.post("/agents", "{archetype: %s, team: blue}".formatted(kind)).expect(201);
        assertThat(http.post("/damage", "{amount: 5, center: {x: 0, y: 0}, radius: 3, team: red, source: 2}")
                        .expect(200)
                        .text())
                .isEqualTo("{\"ids\":[1,3],\"tick\":0}");
    }

    @Test
    void pagesInIdOrderUntilNextIsNull() {
        String kind = world.define("{}");
        for (String team : List.of("red", "équipe bleue", "red")) {
            http.post("/agents", "{archetype: %s, count: 2, team: %s}".formatted(kind, team))
                    .expect(201);
        }
        JsonNode first = world.read("/agents?team=red&limit=2");
        assertThat(first.findValuesAsString("id")).containsExactly("1", "2");
        JsonNode last = world.read("/agents?team=red&limit=2&after=" + first.get("next"));
        assertThat(last.findValuesAsString("id")).containsExactly("5", "6");
        assertThat(last.get("next").isNull()).isTrue();
        assertThat(world.read("/agents?team=%C3%A9quipe+bleue").findValuesAsString("id"))
                .containsExactly("3", "4");
        assertThat(world.read("/agents?team=&archetype=&after=&limit=100").get("agents"))
                .hasSize(6);
    }

    @Test
    void showsTheTreeAndWhatTheAgentSenses() {
        String agent = world.spawn(
                "{modules: {perception: {view_distance: 12}}, tree: {sequence: [succeed, {wait: 5}, fail]}}");
        world.step(3);
        assertThat(world.read(agent + "/tree").findValuesAsString("status"))
                .containsExactly("running", "success", "running", "fresh");
        assertThat(world.read(agent + "/inspection").at("/sight/view_distance").asInt())
                .isEqualTo(12);
        assertThat(http.get(world.spawn("{}") + "/tree").expect(404).detail()).contains("has no tree");
    }

    @Test
    void aRemoteTaskIsListedUntilItIsAnsweredAndALateAnswerIsHarmless() {
        String agent = world.spawn("tree: {sequence: [{remote_task: open_door}, {wait: 60}]}");
        String idle = world.spawn("{}");
        world.step(1);
        JsonNode task = world.read(agent + "/tasks").at("/tasks/0");
        assertThat(task.get("task").asString()).isEqualTo("open_door");
        assertThat(world.read("/tasks").get("tasks")).containsExactly(task);
        assertThat(world.read(idle + "/tasks").get("tasks")).isEmpty();

        String answer = "{op: complete_task, request: %s, status: success}".formatted(task.get("request"));
        assertThat(http.post("/commands", "commands: [%s, %s]".formatted(answer, answer))
                        .expect(200)
                        .json()
                        .findValuesAsString("ok"))
                .containsExactly("true", "false");
        assertThat(world.read("/tasks").get("tasks")).isEmpty();
    }

    @Test
    void aFailedCommandDoesNotStopItsBatch() {
        JsonNode results = http.post("/commands", """
                commands:
                  - {op: spawn, archetype: %s, count: 2}
                  - {op: damage, agent: 99, amount: 1}
                  - {op: spawn, archetype: no-such-kind}
                  - {op: damage, agent: 1, amount: 30}
                  - {op: heal, agent: 1, amount: 5}
                  - {op: update, agent: 2, position: {x: 20, y: 0}}
                  - {op: area_damage, center: {x: -20, y: 0}, radius: 1, amount: 1}
                  - {op: despawn, agent: 2}
                """.formatted(world.define("{}")))
                .expect(200)
                .json()
                .get("results");
        assertThat(results.findValuesAsString("ok"))
                .containsExactly("true", "false", "false", "true", "true", "true", "true", "true");
        assertThat(results.findValuesAsString("status")).containsExactly("404", "400");
        assertThat(results.get(0)).hasToString("{\"ok\":true,\"ids\":[1,2]}");
        assertThat(results.get(3)).hasToString("{\"ok\":true}");
        assertThat(results.get(6)).hasToString("{\"ok\":true,\"ids\":[]}");
        assertThat(world.read("/agents").findValuesAsString("hp")).containsExactly("75");
    }

    @Test
    void aBatchThatCannotBeReadAppliesNothing() {
        String agent = world.spawn("{}");
        List<String> faults = http.post(
                        "/commands", "commands:\n- {op: despawn, agent: 1}\n- {op: damge}\n- {op: heal, agent: 1}")
                .faults();
        assertThat(faults).hasSize(2);
        assertThat(faults.get(0)).startsWith("commands[1].op:3:").contains("'damage'");
        assertThat(faults.get(1)).startsWith("commands[2].amount:4:");
        http.get(agent).expect(200);
    }

    @Test
    void aRetryWithTheSameKeyAppliesOnce() {
        String spawn = "archetype: " + world.define("{}");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(keyed("a").post("/agents", spawn).expect(201).text()).isEqualTo("{\"ids\":[1],\"tick\":0}");
            assertThat(keyed("b")
                            .post("/agents/1/damage", "amount: 10")
                            .expect(200)
                            .json()
                            .get("hp")
                            .asInt())
                    .isEqualTo(90);
            keyed("c")
                    .post("/commands", "commands: [{op: damage, agent: 1, amount: 0}]")
                    .expect(200);
            assertThat(keyed("d")
                            .post("/step", "ticks: 3")
                            .expect(200)
                            .json()
                            .get("tick")
                            .asInt())
                    .isEqualTo(3);
        }
        keyed("b").post("/agents/1/damage", "amount: 11").expect(409);
        keyed("e").delete("/agents/1").expect(204);
        keyed("e").delete("/agents/1").expect(204);
    }

    @Test
    void aRetrySucceedsAlsoOnceItsAgentIsGone() {
        String agent = world.spawn("{}");
        keyed("blow").post(agent + "/damage", "amount: 100").expect(200);
        http.delete(agent).expect(204);

        keyed("blow").post(agent + "/damage", "amount: 100").expect(204);
        keyed("another").post(agent + "/damage", "amount: 100").expect(404);
    }

    private Http keyed(String key) {
        return http.withHeader("Idempotency-Key", key);
    }
}
