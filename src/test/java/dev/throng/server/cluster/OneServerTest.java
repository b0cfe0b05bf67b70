package dev.throng.server.cluster;

import static dev.throng.server.cluster.TestCluster.api;
import static dev.throng.server.cluster.TestCluster.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.Http;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.feed.TicketChecks;
import dev.throng.server.feed.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Seen from outside, a cluster is one server. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OneServerTest {
    private TestCluster cluster;
    private TestServer first;
    private TestServer second;

    @BeforeAll
    void start() {
        cluster = new TestCluster();
        first = cluster.add();
        second = cluster.add();
    }

    @BeforeEach
    void define() {
        api(first).put("/archetypes/post", "{}").expect(201);
    }

    @AfterAll
    void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    /** Makes a world, and gives the member that does not run it. */
    private TestServer strangerTo(String world, String keys) {
        api(second)
                .post("/worlds", "{name: " + world + ", clock: manual, spawns: [{archetype: post}], " + keys + "}")
                .expect(201);
        return cluster.otherThan(cluster.ownerOf(world));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWorldsRoutesWorkThroughAMemberThatDoesNotRunIt(boolean durable) {
        String name = "routes-" + durable;
        TestServer stranger = strangerTo(name, "durable: " + durable);
        Http far = world(stranger, name);
        Http near = world(cluster.otherThan(stranger), name);

        far.withHeader("Idempotency-Key", "100% once")
                .post("/agents/1/damage", "amount: 7")
                .expect(200);
        near.withHeader("Idempotency-Key", "100% once")
                .post("/agents/1/damage", "amount: 7")
                .expect(200);
        far.post("/step", "ticks: 3").expect(200);

        assertThat(far.get("/agents/1").json().get("hp").asInt()).isEqualTo(93);
        assertThat(far.get("/snapshot").expect(200).bytes())
                .isEqualTo(near.get("/snapshot").bytes());
        assertThat(far.post("/agents", "archetyp: post").faults())
                .isEqualTo(near.post("/agents", "archetyp: post").faults());
        assertThat(api(stranger).get("/worlds").json().get("worlds"))
                .contains(near.get("").json());
        far.withToken(TestServer.VIEWER).post("/step", "{}").expect(403);

        api(stranger)
                .post("/worlds", "{name: fork-" + durable + ", from: {world: " + name + "}}")
                .expect(201);
        assertThat(world(stranger, "fork-" + durable).get("/checksum").json())
                .isEqualTo(near.get("/checksum").json());

        far.delete("").expect(204);
        near.get("").expect(404);
        far.get("").expect(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void aSocketIsRelayedBothWays(String format) {
        Http far = world(strangerTo(format, ""), format);
        String ticket = far.post("/tickets", "{follow: 1, radius: 5}")
                .expect(200)
                .json()
                .get("ticket")
                .asString();
        Http anonymous = Http.at(far.base());

        try (Watcher game = new Watcher(anonymous, "format=" + format, "throng.v1", "bearer." + TestServer.ADMIN);
                Watcher player = new Watcher(anonymous, "format=" + format + "&ticket=" + ticket)) {
            assertThat(game.send(
                                    "{'type': 'commands', 'id': 1, 'commands': [{'op': 'damage', 'agent': 1, 'amount': 5}]}")
                            .reply()
                            .toString())
                    .contains("results");
            far.post("/step", "{}").expect(200);
            player.untilTick(1);

            assertThat(Watcher.refusal(anonymous, "ticket=" + ticket + "x")).isEqualTo(401);
            assertThat(Watcher.refusal(far, "follow=9&radius=1")).isEqualTo(404);
            far.delete("").expect(204);
            assertThat(player.ending()).contains("deleted");
        }
    }

    @Test
    void aTicketsLimitsHoldThroughAMemberThatDoesNotRunItsWorld() throws IOException {
        Http far = world(strangerTo("tickets", ""), "tickets");

        TicketChecks.assertAFifthSocketReplacesTheFirst(far);
        TicketChecks.assertLargeMessagesAreRefusedUnread(far);
        far.delete("").expect(204);
    }

    @Test
    void anArchetypeThatOneMemberSavesIsAtOnceEveryMembers() {
        api(first).put("/archetypes/imp", "description: \"a\\0b\"\nhealth: 10").expect(201);
        TestServer stranger = strangerTo("reloads", "");
        Http far = world(stranger, "reloads");
        far.post("/agents", "archetype: imp").expect(201);

        api(stranger).put("/archetypes/imp", "health: 20").expect(200);
        far.post("/agents", "archetype: imp").expect(201);

        assertThat(far.get("/agents/3").json().get("max_hp").asInt()).isEqualTo(20);
        assertThat(api(stranger).delete("/archetypes/imp").expect(409).detail()).contains("reloads");
    }

    @Test
    void membersThatRaceAgreeOnTheWinner() {
        for (int round = 0; round < 8; round++) {
            String name = "race-" + round;
            String world = "{name: " + name + ", durable: " + (round % 2 == 0) + "}";

            assertThat(race(api -> api.post("/worlds", world))).containsExactlyInAnyOrder(201, 409);
            assertThat(race(api -> api.withHeader("If-None-Match", "*").put("/archetypes/" + name, "{}")))
                    .containsExactlyInAnyOrder(201, 412);
            assertThat(race(api -> api.put(
                            "/archetypes/" + name, "description: " + api.base().getPort())))
                    .containsExactly(200, 200);

            assertThat(api(first).get("/archetypes/" + name).json())
                    .isEqualTo(api(second).get("/archetypes/" + name).json());
            assertThat(api(first)
                            .get("/archetypes/" + name)
                            .json()
                            .get("revision")
                            .asInt())
                    .isEqualTo(3);
            api(first).delete("/worlds/" + name).expect(204);
        }
    }

    private List<Integer> race(Function<Http, Reply> request) {
        CompletableFuture<Reply> rival = CompletableFuture.supplyAsync(() -> request.apply(api(second)));
        return List.of(request.apply(api(first)).status(), rival.join().status());
    }

    @Test
    void aCreationCanBeRetriedThroughAnotherMember() {
        JsonNode made = api(first)
                .withHeader("Idempotency-Key", "k")
                .post("/worlds", "{name: keyed, clock: manual}")
                .expect(201)
                .json();

        assertThat(api(second)
                        .withHeader("Idempotency-Key", "k")
                        .post("/worlds", "{name: keyed, clock: manual}")
                        .expect(201)
                        .json())
                .isEqualTo(made);
    }

    @Test
    void everyMemberListsTheMembers() {
        JsonNode members = api(second).get("/cluster").expect(200).json().get("members");

        assertThat(members.findValuesAsString("member"))
                .containsExactlyInAnyOrder(TestCluster.nameOf(first), TestCluster.nameOf(second));
        assertThat(members.findValuesAsString("status")).containsOnly("up");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/cluster.md", "docker/prometheus/alerts.yml", "docker/grafana/dashboards/throng.json"})
    void everyClusterSeriesThatAFileNamesIsServed(String file) throws IOException {
        String served = first.root()
                .withToken(TestServer.VIEWER)
                .get("/actuator/prometheus")
                .text();

        assertThat(Pattern.compile("throng_cluster_[a-z_]+")
                        .matcher(Files.readString(Path.of(file)))
                        .results())
                .isNotEmpty()
                .allSatisfy(series -> assertThat(served).containsPattern("\n" + series.group() + "[{ ]"));
    }

    @Test
    void aServerWithOtherTokensOrNoneOrNoClusterIsRefused() {
        assertThatThrownBy(() -> cluster.add("--throng.tokens.viewer=other")).hasStackTraceContaining("other tokens");
        assertThatThrownBy(() -> cluster.add("--throng.tokens.viewer=", "--throng.tokens.admin="))
                .hasStackTraceContaining("needs tokens");
        assertThatThrownBy(() -> cluster.add("--throng.cluster.url="))
                .hasStackTraceContaining("another Throng server is using it");
    }

    @Test
    void aStoreThatCannotBeOpenedIsNotReportedAsAFailureOfTheWebServer() {
        assertThatThrownBy(() -> cluster.add("--throng.cluster.url="))
                .hasStackTraceContaining("another Throng server is using it")
                .hasMessageNotContaining("web server");
    }
}
