package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.worlds.Worlds;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A server with little room says which limit it has reached, and recovers. */
class OverloadTest {
    private static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "--throng.stall-after=200ms",
                "--throng.limits.queued-requests=1",
                "--throng.limits.worlds=2",
                "--throng.limits.memory=2MB",
                "--throng.limits.snapshot=1KB");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aStalledWorldTurnsHealthDownAndRefusesWhatItsQueueCannotHold() {
        try (TestWorld world = create("stuck")) {
            CompletableFuture<Boolean> release = new CompletableFuture<>();
            CompletableFuture<Boolean> stall =
                    server.bean(Worlds.class).get("stuck").read(state -> release.join());
            try {
                awaitHealth(503, "DOWN");
                Reply refused = world.http().get("/agents").expect(429);
                assertThat(refused.detail()).contains("throng.limits.queued-requests");
                assertThat(refused.header("Retry-After")).isEqualTo("1");
                server.api().get("/worlds").expect(200);
            } finally {
                release.complete(true);
            }
            stall.join();
            awaitHealth(200, "UP");
            world.http().get("/agents").expect(200);
        }
    }

    @Test
    void aDeletedWorldMakesRoomForAnother() {
        try (TestWorld first = create("first")) {
            TestWorld second = create("second");
            assertThat(first.api()
                            .post("/worlds", "{\"name\": \"third\"}")
                            .expect(409)
                            .detail())
                    .contains("throng.limits.worlds");
            second.close();
            create("third").close();
        }
    }

    @Test
    void theMemoryBudgetRefusesASpawnThatWouldNotFit() {
        try (TestWorld world = create("crowded")) {
            String spawn = "{archetype: " + world.define("tree: wander") + ", count: %d}";
            assertThat(world.http()
                            .yaml()
                            .post("/agents", spawn.formatted(100_000))
                            .expect(409)
                            .detail())
                    .contains("throng.limits.memory");
            assertThat(world.http()
                            .yaml()
                            .post("/agents", spawn.formatted(10))
                            .expect(201)
                            .json()
                            .at("/ids/0")
                            .asInt())
                    .isEqualTo(1);
        }
    }

    @Test
    void aSnapshotOfUnstatedLengthIsHeldToItsLimit() {
        try (TestWorld world = create("large")) {
            world.http()
                    .yaml()
                    .post("/agents", "{archetype: " + world.define("{}") + ", count: 500, spread: 99}")
                    .expect(201);
            byte[] snapshot = world.http().get("/snapshot").expect(200).bytes();
            Reply refused = server.api()
                    .send(
                            "PUT",
                            "/worlds/copy/snapshot",
                            BodyPublishers.fromPublisher(BodyPublishers.ofByteArray(snapshot)));
            assertThat(refused.expect(413).detail()).contains("throng.limits.snapshot");
        }
    }

    private static TestWorld create(String name) {
        server.api()
                .yaml()
                .post("/worlds", "{name: " + name + ", clock: manual, durable: false}")
                .expect(201);
        return new TestWorld(server.api(), name);
    }

    private static void awaitHealth(int status, String word) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(server.root()
                                .get("/actuator/health")
                                .expect(status)
                                .json()
                                .get("status")
                                .asString())
                        .isEqualTo(word));
    }
}
