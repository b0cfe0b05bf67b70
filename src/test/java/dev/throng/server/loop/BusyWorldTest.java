package dev.throng.server.loop;

import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.worlds.Worlds;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class BusyWorldTest {
    /** More than a web server has threads by default. */
    private static final int WAITING_CLIENTS = 250;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void clientsThatWaitForOneWorldLeaveTheApiFreeForTheOthers() {
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        try (TestWorld busy = TestWorld.create("durable: false");
                TestWorld other = TestWorld.create()) {
            String post = other.define("{}");
            List<CompletableFuture<Integer>> statuses;
            try {
                stallAndNearlyFill(TestServer.shared().bean(Worlds.class).get(busy.name()), release);
                statuses = Stream.generate(() -> statusOf(busy.http().base() + "/agents"))
                        .limit(WAITING_CLIENTS + 1)
                        .toList();

                assertThat(CompletableFuture.anyOf(statuses.toArray(CompletableFuture[]::new)))
                        .succeedsWithin(Duration.ofMinutes(1))
                        .isEqualTo(429);
                other.http()
                        .post("/agents", "{\"archetype\": \"" + post + "\"}")
                        .expect(201);
            } finally {
                release.complete(true);
            }
            assertThat(statuses)
                    .map(CompletableFuture::join)
                    .containsOnly(200, 429)
                    .containsOnlyOnce(429);
        }
    }

    /** Stalls it in the middle of a step, and leaves room in its queue for just the waiting clients. */
    private static void stallAndNearlyFill(LiveWorld world, CompletableFuture<Boolean> release) {
        List<CompletableFuture<?>> queued = new ArrayList<>(List.of(world.step(Integer.MAX_VALUE, null)));
        eventually(() -> world.status().tick() > 0);
        int queue = TestServer.shared().bean(ServerLimits.class).queuedRequests();
        while (queued.size() < queue - WAITING_CLIENTS) {
            queued.add(world.read(ignored -> release.join()));
        }
    }

    private CompletableFuture<Integer> statusOf(String address) {
        return client.sendAsync(
                        HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.discarding())
                .thenApply(HttpResponse::statusCode);
    }
}
