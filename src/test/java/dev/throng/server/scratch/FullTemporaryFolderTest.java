package dev.throng.server.scratch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestWorld;
import dev.throng.server.feed.Watcher;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A folder that does not exist stands in for one on a full disk. */
class FullTemporaryFolderTest {
    private final TestWorld world = TestWorld.create();
    private final Path usual = ScratchFolder.systemFolder();

    @BeforeEach
    void takeTheFolderAway() {
        System.setProperty(
                "java.io.tmpdir", usual.resolve("throng-no-such-folder").toString());
    }

    @AfterEach
    void giveItBack() {
        System.setProperty("java.io.tmpdir", usual.toString());
        world.close();
    }

    @Test
    void aLargeListingCanStillBeRead() {
        world.http()
                .yaml()
                .post("/agents", "{archetype: " + world.define("{}") + ", count: 3000}")
                .expect(201);

        assertThat(world.read("/agents?limit=10000").get("agents")).hasSize(3000);
    }

    @Test
    void aLargeMessageGetsAnErrorAndItsSocketStaysOpen() {
        try (Watcher game = new Watcher(world.http(), "")) {
            JsonNode error = game.send("{'type': 'ping', 'id': 4" + " ".repeat(200_000) + "}")
                    .reply();

            assertThat(error.get("status").asInt()).isEqualTo(503);
            assertThat(error.get("id").asInt()).isEqualTo(4);
            assertThat(game.send("{'type': 'ping'}").reply().get("type").asString())
                    .isEqualTo("pong");
        }
    }
}
