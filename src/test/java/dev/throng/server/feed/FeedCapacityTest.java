package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Who gives way on a server with 10 sockets, and memory for about 21,000 agents in view. */
class FeedCapacityTest {
    private static final String SMALL = "{x: 900, y: 0, radius: 1}";
    private static final String CROWD = "{x: 0, y: 0, radius: 10}";

    private static TestServer server;

    private final List<Watcher> watchers = new ArrayList<>();
    private final TestWorld world = new TestWorld(server.api().withToken(TestServer.ADMIN), "crowded");

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "--throng.limits.feed-clients=10",
                "--throng.limits.memory=16MB",
                // Fewer than the sockets, as Tomcat's 8,192 are for a large feed.
                "--server.tomcat.max-connections=5",
                "--throng.tokens.admin=" + TestServer.ADMIN,
                "--throng.tokens.viewer=" + TestServer.VIEWER);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void createWorld() {
        world.api()
                .yaml()
                .post("/worlds", "{name: crowded, clock: manual, durable: false}")
                .expect(201);
    }

    @AfterEach
    void leave() {
        watchers.forEach(Watcher::close);
        world.close();
        await().until(() -> server.bean(Feeds.class).clients().isEmpty());
    }

    private Watcher connect(Http as, String query) {
        Watcher watcher = new Watcher(as, query + "&format=protobuf");
        watchers.add(watcher);
        return watcher;
    }

    private Watcher game() {
        return connect(world.http(), "rate=30");
    }

    private Watcher player(String ticket) {
        return connect(Http.at(world.http().base()), ticket);
    }

    private String ticket(String view) {
        return TicketChecks.issue(world.http(), view);
    }

    private List<Watcher> players(int count) {
        return Stream.generate(() -> player(ticket(SMALL))).limit(count).toList();
    }

    /** The game sees {@code near + far} agents, and a view of the crowd sees {@code near}. */
    private void spawn(int near, int far) {
        String batch = """
                commands:
                  - {op: spawn, archetype: %1$s, count: %2$d}
                  - {op: spawn, archetype: %1$s, count: %3$d, position: {x: 500, y: 0}}
                """;
        world.http()
                .yaml()
                .post("/commands", batch.formatted(world.define("{}"), near, far))
                .expect(200);
    }

    @Test
    void ticketsLeaveATenthOfTheSocketsToTokens() {
        List<Watcher> players = players(9);

        assertThat(world.http().get("/feed?" + ticket(SMALL)).expect(429).detail())
                .contains("throng.limits.feed-clients", "token holders");
        TicketChecks.assertAnswers(game());
        players.forEach(TicketChecks::assertAnswers);
    }

    @Test
    void aTokenTakesTheNewestTicketsPlaceInAFullFeed() {
        List<Watcher> players = players(9);
        Watcher first = game();

        TicketChecks.assertAnswers(game());

        assertThat(players.get(8).reply().get("status").asInt()).isEqualTo(429);
        assertThat(players.get(8).ending()).startsWith("1013 the feed is full");
        players.subList(0, 8).forEach(TicketChecks::assertAnswers);
        TicketChecks.assertAnswers(first);
    }

    @Test
    void aPlayerWhoReturnsToAFullFeedTakesThePlaceOfTheirOwnSocket() {
        String ticket = ticket(SMALL);
        List<Watcher> others = players(8);
        Watcher lost = player(ticket);

        TicketChecks.assertAnswers(player(ticket));

        assertThat(lost.ending()).startsWith("1008");
        others.forEach(TicketChecks::assertAnswers);
    }

    @Test
    void ticketsAreShedBeforeTheGameThoughItsViewIsTheLargest() {
        Watcher game = game();
        Watcher small = player(ticket(SMALL));
        Watcher kept = player(ticket(CROWD));
        List<Watcher> shed = List.of(player(ticket(CROWD)), player(ticket(CROWD)));

        spawn(7000, 1000);

        shed.forEach(player -> assertThat(player.ending()).startsWith("1013").contains("throng.limits.memory"));
        assertThat(game.stepAndCatchUp(world).agents).hasSize(8000);
        assertThat(kept.stepAndCatchUp(world).agents).hasSize(7000);
        TicketChecks.assertAnswers(small);
    }

    @Test
    void aViewerIsShedBeforeTheGameAndTakesNoTicketWithIt() {
        Watcher viewer = connect(world.http().withToken(TestServer.VIEWER), "x=500&y=0&radius=1");
        Watcher game = game();
        Watcher player = player(ticket(CROWD));

        spawn(100, 11_000);

        assertThat(viewer.ending()).startsWith("1013");
        assertThat(game.stepAndCatchUp(world).agents).hasSize(11_100);
        assertThat(player.stepAndCatchUp(world).agents).hasSize(100);
    }
}
