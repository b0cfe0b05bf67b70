package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.server.Http;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.Rig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SafeWorldEditsTest {
    private final Http api = TestServer.shared().api().yaml();

    @Test
    void aRetriedCreationGivesTheSameInstanceAndARemadeWorldAnother() {
        Http keyed = api.withHeader("Idempotency-Key", "match-1");
        String first = instance(keyed.post("/worlds", "name: retried"));

        assertThat(instance(keyed.post("/worlds", "name: retried"))).isEqualTo(first);
        keyed.post("/worlds", "{name: retried, seed: 2}").expect(409);
        api.post("/worlds", "name: retried").expect(409);

        api.delete("/worlds/retried").expect(204);
        assertThat(instance(api.post("/worlds", "name: retried"))).isNotEqualTo(first);
        api.delete("/worlds/retried").expect(204);
    }

    private static String instance(Reply created) {
        return created.expect(201).json().get("instance").asString();
    }

    @Test
    void aWorldWithoutHotReloadKeepsItsRevisionsUntilItIsSwitchedOn() {
        try (TestWorld world = TestWorld.create("hot_reload: false")) {
            String held = world.define("health: 10");
            String lacked = world.define("health: 10");
            assertThat(healthOfANew(held, world)).isEqualTo(10);

            api.put("/archetypes/" + held, "health: 20").expect(200);
            api.put("/archetypes/" + lacked, "health: 20").expect(200);

            assertThat(healthOfANew(held, world)).isEqualTo(10);
            assertThat(healthOfANew(lacked, world)).isEqualTo(20);
            api.post("/worlds", "{name: spared, from: {world: " + world.name() + "}}")
                    .expect(201);
            try (TestWorld fork = new TestWorld(api, "spared")) {
                assertThat(healthOfANew(held, fork)).isEqualTo(10);
            }

            assertThat(world.http()
                            .yaml()
                            .patch("", "hot_reload: true")
                            .expect(200)
                            .json()
                            .get("hot_reload")
                            .asBoolean())
                    .isTrue();
            assertThat(healthOfANew(held, world)).isEqualTo(20);
        }
    }

    @Test
    void aNewArchetypeDoesNotReloadTheSubtreesThatSuchAWorldHolds() {
        try (TestWorld world = TestWorld.create("hot_reload: false")) {
            String held = world.define("{health: 10, tree: succeed}");
            healthOfANew(held, world);
            api.put("/archetypes/" + held, "{health: 20, tree: succeed}").expect(200);

            healthOfANew(world.define("tree: {subtree: " + held + "}"), world);

            assertThat(healthOfANew(held, world)).isEqualTo(10);
        }
    }

    private static int healthOfANew(String archetype, TestWorld world) {
        JsonNode id = world.http()
                .yaml()
                .post("/agents", "archetype: " + archetype)
                .expect(201)
                .json()
                .at("/ids/0");
        return world.read("/agents/" + id).get("max_hp").asInt();
    }

    @Test
    void theInstanceTheKeyAndTheSettingSurviveACrash(@TempDir Path temp) {
        RequestKey key = new RequestKey("match-1", "print");
        WorldSpec spec = WorldReader.read(
                Format.YAML.parse("clock: manual", Limits.DEFAULT), "arena", List.of(), Limits.DEFAULT);
        try (Rig rig = new Rig(temp.resolve("data"))) {
            rig.factory.create(spec, key);
            WorldStatus before = LiveWorld.await(rig.worlds.get("arena").configure(null, null, false));

            try (Rig after = new Rig(rig.crashInto(temp.resolve("crash")))) {
                assertThat(after.factory.create(spec, key)).isEqualTo(before);
            }
        }
    }
}
