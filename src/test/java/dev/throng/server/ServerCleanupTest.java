package dev.throng.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.feed.FeedClients;
import dev.throng.server.feed.Watcher;
import dev.throng.server.loop.WorldServices;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.springframework.core.env.Environment;

class ServerCleanupTest {
    /** The second run finds whatever is left of the first. */
    @RepeatedTest(2)
    void aTestFindsNothingOfWhatAnotherLeft() throws IOException {
        for (TestServer server : List.of(TestServer.shared(), TestServer.guarded())) {
            Http api = server.api().withToken(TestServer.ADMIN).yaml();
            Path config = Path.of(server.bean(Environment.class).getProperty("throng.config-dir"));
            assertThat(api.get("/worlds").json().get("worlds")).isEmpty();
            assertThat(api.get("/archetypes").json()).hasToString("{\"archetypes\":[],\"file_faults\":[]}");
            assertThat(config).isEmptyDirectory();
            assertThat(FeedClients.count(server)).isZero();
            assertThat(server.bean(WorldServices.class).memory().reserved()).isZero();

            assertThat(api.put("/archetypes/base", "{}")
                            .expect(201)
                            .json()
                            .get("revision")
                            .asInt())
                    .isOne();
            api.put("/archetypes/base", "health: 5").expect(200);
            api.put("/archetypes/heir", "extends: base").expect(201);
            api.post("/worlds", "{name: left, spawns: [{archetype: heir}]}").expect(201);
            api.post("/worlds", "{name: fork, from: {world: left}, temporary: true}")
                    .expect(201);
            Http world = new Http(URI.create(api.base() + "/worlds/left"), api.headers(), api.check());
            new Watcher(world, "");
            assertThat(FeedClients.count(server)).isOne();
            Files.writeString(
                    Files.createDirectory(config.resolve("archetypes")).resolve("faulty.yaml"), "helth: 1");
            await().until(() -> api.get("/archetypes").json().get("file_faults").size() == 1);
        }
    }
}
