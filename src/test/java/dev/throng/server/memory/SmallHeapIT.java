package dev.throng.server.memory;

import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.floors.Meshes;
import dev.throng.server.Http;
import dev.throng.server.Program;
import dev.throng.server.Reply;
import dev.throng.server.feed.Watcher;
import dev.throng.server.store.Rig;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Plays worlds that are too large, too slow or endless in a jar with 256 MB, beside one that must not notice. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SmallHeapIT {
    private InnocentWorld innocent;
    private Path folder;
    private Program server;
    private Http root;
    private Http api;

    @BeforeAll
    void startInAnEmptyFolder(@TempDir Path temp) throws Exception {
        folder = temp;
        Files.createDirectory(folder.resolve("config"));
        start();
    }

    private void start() throws Exception {
        // The limit on a tick is out of the way, so that nothing but a request or a signal ends a slow one.
        server = Program.java(
                folder,
                "-Xmx256m",
                "-jar",
                System.getProperty("throng.jar"),
                "--server.port=0",
                "--throng.limits.tick-time=1h",
                "--throng.stall-after=1h");
        root = Http.at(server.awaitServer());
        api = Http.at(root.base().resolve("/api/v1"));
    }

    @BeforeEach
    void play() {
        innocent = new InnocentWorld();
        innocent.create(api);
        define("post", "{}");
        innocent.play(api);
    }

    @AfterEach
    void assertThatNobodyElseSuffered() {
        try {
            innocent.rest(api);
            root.get("/actuator/health").expect(200);
            assertThat(server.output()).doesNotContain("OutOfMemoryError", "ERROR");
        } finally {
            deleteAll("worlds");
            deleteAll("archetypes");
        }
    }

    private void deleteAll(String kind) {
        for (JsonNode each : api.get("/" + kind).expect(200).json().get(kind)) {
            api.delete("/" + kind + "/" + each.get("name").asString()).expect(204);
        }
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private void restart(boolean cleanly) throws Exception {
        innocent.rest(api);
        if (cleanly) {
            server.stop();
        }
        server.close();
        assertThat(server.output()).doesNotContain("OutOfMemoryError", "ERROR");
        start();
        innocent.play(api);
    }

    @Test
    void aSharedListStaysSharedInARestoreAndAFork() throws Exception {
        define("pilgrim", "blackboard: {road: [" + joined(500, i -> "{x: " + i + ", y: 1}") + "]}");
        create("clock: manual, spawns: [{archetype: pilgrim, count: 20000, spread: 300}]");
        String before = checksum("bad");

        restart(true);
        api.yaml().post("/worlds", "{name: copy, from: {world: bad}}").expect(201);

        assertThat(checksum("bad")).isEqualTo(before).isEqualTo(checksum("copy"));
        api.delete("/worlds/copy").expect(204);
    }

    @Test
    void aWorldThatIsFilledToItsLimitCanStillBeCopiedAndRestored() throws Exception {
        define("brawler", Rig.BRAWLER);
        create("clock: manual");
        fillUntilRefused(i -> "{archetype: brawler, count: 10000, spread: 9000}");
        api.post("/worlds/bad/step", "{}").expect(200);
        String before = checksum("bad");

        restart(true);

        assertThat(checksum("bad")).isEqualTo(before);
        api.get("/worlds/bad/snapshot").expect(200);
        assertThat(api.yaml()
                        .post("/worlds", "{name: copy, from: {world: bad}}")
                        .expect(409)
                        .detail())
                .contains("throng.limits.memory");
    }

    @Test
    void meshesTakeTurnsInTheHeapAndOneThatCannotFitIsRefused() {
        IntFunction<String> world = side -> "{\"name\": \"bad\", \"navmesh\": " + Meshes.hills(side) + "}";
        assertThat(api.post("/worlds", world.apply(440)).expect(413).detail()).contains("-Xmx");
        assertThat(api.yaml().post("/worlds", world.apply(230)).expect(413).detail())
                .contains("send JSON");

        api.yaml().post("/worlds", world.apply(150)).expect(201);
        String level = "{\"navmesh\": " + Meshes.hills(200) + "}";
        atOnce(3, i -> api.put("/worlds/bad/level", level))
                .forEach(reply -> assertThat(reply.join().status()).isIn(200, 429));
        api.put("/worlds/bad/level", level).expect(200);
    }

    @Test
    void aMeshOf117000TrianglesLoadsHoweverItIsSpaced() {
        api.post("/worlds", "{\"name\": \"bad\", \"navmesh\": " + Meshes.hills(242) + " ".repeat(12 << 20) + "}")
                .expect(201);
    }

    @Test
    void fortyLargeBatchesAtOnceAreEachAppliedOrTurnedAway() {
        create("clock: manual, spawns: [{archetype: post}]");
        String batch = largeBatch();
        assertThat(batch.length()).isGreaterThan(1_400_000);

        // Every other one states no length.
        List<Integer> statuses = atOnce(
                        40,
                        i -> i % 2 == 0
                                ? api.post("/worlds/bad/commands", batch)
                                : api.send(
                                        "POST",
                                        "/worlds/bad/commands",
                                        BodyPublishers.fromPublisher(BodyPublishers.ofString(batch))))
                .stream()
                .map(reply -> reply.join().status())
                .toList();

        assertThat(statuses).contains(200).isSubsetOf(200, 429);
    }

    @Test
    void largeBatchesOnManySocketsAreEachAppliedOrTurnedAway() {
        create("clock: manual, spawns: [{archetype: post}]");
        Http world = Http.at(root.base().resolve("/api/v1/worlds/bad"));
        String message = "{'type': 'commands', 'id': 7, " + largeBatch().substring(1);

        List<JsonNode> replies = atOnce(20, i -> {
                    try (Watcher game = new Watcher(world, "rate=1")) {
                        return game.send(message).reply();
                    }
                })
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(replies).allMatch(reply -> reply.get("id").asInt() == 7);
        assertThat(replies.stream().map(reply -> reply.path("status").asInt(200)))
                .contains(200)
                .isSubsetOf(200, 429);
    }

    @Test
    void clientsThatVanishInTheMiddleOfAFrameLeaveNoErrorInTheLog() {
        create("clock: manual, spawns: [{archetype: post, count: 1000}]");
        Http world = Http.at(root.base().resolve("/api/v1/worlds/bad"));

        for (int round = 0; round < 100; round++) {
            atOnce(8, i -> vanishAfter(world, 2 + i)).forEach(CompletableFuture::join);
        }

        assertThat(server.output()).doesNotContain("ERROR");
    }

    private static int vanishAfter(Http world, int pieces) {
        CompletableFuture<Integer> gone = new CompletableFuture<>();
        var unused = Watcher.connect(world, "rate=1", new WebSocket.Listener() {
            private int taken;

            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence piece, boolean isLast) {
                if (++taken == pieces) {
                    socket.abort();
                    gone.complete(taken);
                }
                socket.request(1);
                return null;
            }
        });
        return gone.orTimeout(30, TimeUnit.SECONDS).join();
    }

    private static String largeBatch() {
        String update = "{\"op\": \"update\", \"agent\": 1, \"position\": {\"x\": %d.123456789, \"y\": 2.123456789},"
                + " \"facing\": 90.123456789, \"team\": \"red\", \"invulnerable\": false}";
        return "{\"commands\": [" + joined(10_000, update::formatted) + "]}";
    }

    @Test
    void sendersThatStallHoldNoMemory() throws IOException {
        create("clock: manual, spawns: [{archetype: post}]");
        String request =
                "POST /api/v1/worlds/bad/commands HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000000\r\n\r\n";
        byte[] allButTheEnd = (request + " ".repeat(3_999_999)).getBytes(StandardCharsets.UTF_8);
        whileSending(
                70,
                allButTheEnd,
                () -> api.post("/worlds/bad/commands", largeBatch()).expect(200));
    }

    @Test
    void aCrowdOfRequestsForAWorldThatIsStuckIsTurnedAway() throws IOException {
        defineSnoop();
        create(heapOf("snoop", 6000));
        String request = "GET /api/v1/worlds/bad/agents/1 HTTP/1.1\r\nHost: localhost\r\n\r\n";

        whileSending(2000, request.getBytes(StandardCharsets.UTF_8), () -> {
            assertThat(api.get("/worlds/bad/agents/1").expect(429).detail()).contains("queued-requests");
            api.get("/worlds/innocent/agents").expect(200);
        });
    }

    @Test
    void batchesForAWorldThatIsStuckLeaveMemoryForTheOthers() {
        defineSnoop();
        create(heapOf("snoop", 6000));
        String heal = "{\"op\": \"heal\", \"agent\": 999999, \"amount\": 1}";
        String batch = "{\"commands\": [" + joined(1000, i -> heal) + "]}";

        List<CompletableFuture<Reply>> replies = atOnce(200, i -> api.post("/worlds/bad/commands", batch));

        eventually(() -> replies.stream().filter(CompletableFuture::isDone).count() >= 170);
        api.post("/worlds/innocent/commands", batch).expect(200);
        api.delete("/worlds/bad").expect(204);
        // A few may come before its first tick.
        assertThat(replies.stream().map(reply -> reply.join().status()))
                .contains(404, 429)
                .isSubsetOf(200, 404, 429);
    }

    private void whileSending(int clients, byte[] request, Runnable check) throws IOException {
        List<Socket> sockets = new ArrayList<>();
        try {
            while (sockets.size() < clients) {
                Socket socket = new Socket(root.base().getHost(), root.base().getPort());
                sockets.add(socket);
                socket.getOutputStream().write(request);
            }
            check.run();
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    @Test
    void matchesGoOnBesideWorldsThatTookAllTheyWereGranted() {
        define("brawler", Rig.BRAWLER + "health: 1000000");
        String team = "{archetype: brawler, count: 20, spread: 3, team: %s}";
        create("clock: manual, bounds: {min: {x: -4, y: -4}, max: {x: 4, y: 4}}, spawns: [" + team.formatted("red")
                + ", " + team.formatted("blue") + "]");
        for (String name : List.of("large", "rest")) {
            api.yaml()
                    .post("/worlds", "{name: " + name + ", clock: manual, durable: false}")
                    .expect(201);
        }
        for (String name : List.of("large", "rest")) {
            for (int count = 20_000; count > 0; ) {
                Reply reply = api.yaml()
                        .post("/worlds/" + name + "/agents", "{archetype: post, spread: 9000, count: " + count + "}");
                count = reply.status() == 201 ? count : count / 4;
            }
        }
        assertThat(memoryUsed()).isGreaterThan(75e6);

        api.yaml().post("/worlds/bad/step", "ticks: 60000").expect(200);

        assertThat(api.get("/worlds/bad/events?limit=1").json().get("next").asLong())
                .as("the events that its log has dropped")
                .isGreaterThan(100_000);
        api.yaml().post("/worlds/large/step", "ticks: 40").expect(200);
        api.yaml().post("/worlds/rest/step", "ticks: 40").expect(200);
    }

    @Test
    void aLargeWorldWithForksWideViewsListingsAndLargeBodiesAllAtOnce() throws Exception {
        create("clock: manual, spawns: [{archetype: post}]");
        Http world = Http.at(root.base().resolve("/api/v1/worlds/bad"));
        String batch = largeBatch();
        List<Supplier<Reply>> requests = List.of(
                () -> world.post("/commands", batch),
                () -> world.get("/agents?limit=10000"),
                () -> world.get("/snapshot"),
                () -> world.post("/step", "{}"));
        // They read nothing meanwhile, and only the narrower half of them can stay.
        List<Watcher> views = IntStream.range(0, 8)
                .mapToObj(i -> new Watcher(world, "x=" + i + "&y=0&radius=" + (i < 4 ? 500 : 2000)))
                .toList();
        try {
            world.yaml()
                    .post("/agents", "{archetype: post, count: 60000, spread: 900}")
                    .expect(201);
            List<CompletableFuture<Reply>> forks =
                    atOnce(4, i -> api.yaml().post("/worlds", "{name: fork" + i + ", from: {world: bad}}"));
            List<CompletableFuture<Reply>> others =
                    atOnce(40, i -> requests.get(i % 4).get());

            assertThat(forks.stream().map(reply -> reply.join().status()))
                    .contains(409)
                    .isSubsetOf(201, 409, 429);
            assertThat(others.stream().map(reply -> reply.join().status()))
                    .contains(200)
                    .isSubsetOf(200, 409, 429);
            assertThat(views.get(7).ending()).startsWith("1013").contains("throng.limits.memory");
        } finally {
            views.forEach(Watcher::close);
        }
        String before = checksum("bad");

        restart(false);

        assertThat(checksum("bad")).isEqualTo(before);
    }

    @Test
    void socketsPastTheHeapAreTurnedAwayAndACrowdThatAppearsInAllViewsClosesThem() {
        create("clock: manual");
        Http world = Http.at(root.base().resolve("/api/v1/worlds/bad"));
        List<Watcher> views = new ArrayList<>();
        try {
            while (views.size() < 600 && world.get("/feed").status() != 429) {
                views.add(new Watcher(world, "y=0&radius=900&x=" + views.size() / 100.0));
            }
            assertThat(views).hasSizeBetween(350, 450);

            world.yaml()
                    .post("/agents", "{archetype: post, count: 100000, spread: 500}")
                    .expect(201);

            assertThat(views.get(views.size() - 1).ending()).startsWith("1013");
            eventually(() -> world.get("/stats").json().get("feed_clients").asInt() <= 1);
        } finally {
            views.forEach(Watcher::close);
        }
    }

    private static <T> List<CompletableFuture<T>> atOnce(int count, IntFunction<T> request) {
        return IntStream.range(0, count)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> request.apply(i), task -> new Thread(task).start()))
                .toList();
    }

    @Test
    void longStringsCountTowardTheLimit() throws Exception {
        define("scribe", "blackboard: {pages: []}");
        create("clock: manual");
        fillUntilRefused(i -> "{archetype: scribe, blackboard: {pages: ["
                + joined(1000, page -> "p" + i + "-" + page + "x".repeat(990)) + "]}}");
        String before = checksum("bad");

        restart(false);

        assertThat(checksum("bad")).isEqualTo(before);
    }

    @Test
    void aWorldThatGrowsWithoutEndIsStoppedComesBackAsItStoodAndCanBeMended() throws Exception {
        define("slime", "{blackboard: {" + joined(40, i -> "v" + i + ": 0") + "}, tree: {spawn: slime}}");
        create("spawns: [{archetype: slime}]");
        eventually(() -> !status().get("fault").isNull());
        String before = checksum("bad");
        JsonNode stopped = status();

        assertThat(stopped.get("fault").asString()).contains("outgrew its share", "throng.limits.memory");
        assertThat(stopped.get("clock").asString()).isEqualTo("manual");
        api.yaml()
                .post("/worlds/innocent/agents", "{archetype: post, count: 100, spread: 50}")
                .expect(201);

        restart(false);

        assertThat(checksum("bad")).isEqualTo(before);
        assertThat(status().get("fault")).isEqualTo(stopped.get("fault"));

        api.post("/worlds/bad/step", "{}").expect(409);
        api.yaml()
                .put("/archetypes/slime", "blackboard: {" + joined(40, i -> "v" + i + ": 0") + "}")
                .expect(200);
        api.yaml().patch("/worlds/bad", "clock: realtime").expect(200);
        eventually(() -> status().get("tick").asLong() > stopped.get("tick").asLong() + 60);
        assertThat(status().get("fault").isNull()).isTrue();
    }

    @Test
    void wallsThatAllCrossAreRefused() {
        define("walker", "tree: {move_to: {target: {x: 5, y: 5}}}");
        String rows = joined(1000, i -> wall(0, 4 * i, 4000, 4 * i + 1));
        String columns = joined(1000, i -> wall(4 * i, 0, 4 * i + 1, 4000));

        Reply reply = api.yaml()
                .post("/worlds", "{name: bad, walls: [" + rows + ", " + columns + "], spawns: [{archetype: walker}]}");

        assertThat(reply.status()).isIn(400, 409);
        assertThat(reply.detail()).contains("throng.limits.");
    }

    @Test
    void aBodyThatWouldFillTheHeapOnceParsedIsRefused() {
        String zeros = "{\"commands\": [" + "0,".repeat(2_000_000) + "0]}";

        assertThat(api.post("/worlds/innocent/commands", zeros).expect(413).detail())
                .contains("-Xmx");
    }

    private static String wall(int left, int top, int right, int bottom) {
        return "[{x: %d, y: %d}, {x: %d, y: %2$d}, {x: %3$d, y: %d}, {x: %1$d, y: %4$d}]"
                .formatted(left, top, right, bottom);
    }

    @Test
    void blastsInAHeapOfAgentsAreReplayedAfterAKill() throws Exception {
        define("bomber", "tree: {deal_damage: {target: self, radius: 50}}");
        create("tick_rate: 60, " + heapOf("bomber", 2000));
        eventually(() -> status().get("tick").asLong() > 10);

        restart(false);

        assertThat(api.get("/worlds/bad/agents/1").expect(200).json().get("hp").asInt())
                .isEqualTo(100);
        assertThat(status().get("tick").asLong()).isGreaterThan(10);
    }

    @Test
    void nothingWaitsForATickThatDoesNotEnd() throws Exception {
        defineSnoop();
        create(heapOf("snoop", 6000));
        api.yaml()
                .post("/worlds", "{name: worse, " + heapOf("snoop", 6000) + "}")
                .expect(201);
        api.yaml()
                .post("/worlds", "{name: tiny, clock: manual, spawns: [{archetype: post}]}")
                .expect(201);

        define("unrelated", "{}");
        api.post("/worlds/tiny/step", "{}").expect(200);
        assertThat(api.get("/worlds/worse").expect(200).json().get("tick").asInt())
                .isZero();
        api.delete("/worlds/worse").expect(204);
        restart(true);

        assertThat(status().get("tick").asInt()).isZero();
        api.delete("/worlds/bad").expect(204);
        api.delete("/worlds/tiny").expect(204);
    }

    @Test
    void namesOfTeamsThatNobodyIsOnAreFreed() {
        create("clock: manual, durable: false, spawns: [{archetype: post}]");
        double before = memoryUsed();

        for (int batch = 0; batch < 10; batch++) {
            int first = batch * 10_000;
            String commands =
                    joined(10_000, i -> "{\"op\": \"update\", \"agent\": 1, \"team\": \"t" + (first + i) + "\"}");
            api.post("/worlds/bad/commands", "{\"commands\": [" + commands + "]}")
                    .expect(200);
        }

        assertThat(api.get("/worlds/bad/agents/1").json().get("team").asString())
                .isEqualTo("t99999");
        assertThat(memoryUsed() - before).isLessThan(1e6);
    }

    private void defineSnoop() {
        String search = "{find_agent: {variable: foe, radius: 99, order_by: 'distance(self, it)'}}";
        define("snoop", "{blackboard: {foe: {type: agent}}, tree: {sequence: [" + joined(40, i -> search) + "]}}");
    }

    private double memoryUsed() {
        return root.get("/actuator/prometheus")
                .text()
                .lines()
                .filter(line -> line.startsWith("throng_memory_used_bytes"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .findFirst()
                .orElseThrow();
    }

    private void fillUntilRefused(IntFunction<String> spawn) {
        Reply reply;
        int requests = 0;
        do {
            reply = api.yaml().post("/worlds/bad/agents", spawn.apply(requests++));
        } while (reply.status() == 201 && requests < 120);
        assertThat(reply.expect(409).detail()).contains("throng.limits.memory");
        assertThat(requests).isGreaterThan(5);
    }

    private static String heapOf(String archetype, int eachTeam) {
        String team =
                "{archetype: " + archetype + ", count: " + eachTeam + ", spread: 5, invulnerable: true, team: %s}";
        return "spawns: [" + team.formatted("red") + ", " + team.formatted("blue") + "]";
    }

    private static String joined(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private void define(String archetype, String yaml) {
        api.yaml().put("/archetypes/" + archetype, yaml).expect(201);
    }

    private void create(String keys) {
        api.yaml().post("/worlds", "{name: bad, " + keys + "}").expect(201);
    }

    private JsonNode status() {
        return api.get("/worlds/bad").expect(200).json();
    }

    private String checksum(String world) {
        return api.get("/worlds/" + world + "/checksum").expect(200).text();
    }
}
