package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Published variables over real sockets, on an archetype that inherits them. */
class PublishedTest {
    private static final String BLACKBOARD = "blackboard: {rage: 1, secret: 2, words: [a]}\n";

    private final TestWorld world = TestWorld.create();
    private final Http api = TestServer.shared().api().yaml();
    private final String base = world.define(BLACKBOARD + "publish: [rage, words]");
    private final String child = world.define("extends: " + base);

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    private void set(String variables) {
        world.http()
                .yaml()
                .patch("/agents/1", "blackboard: {" + variables + "}")
                .expect(200);
    }

    private String seen(Watcher watcher) {
        Replica replica = watcher.stepAndCatchUp(world);
        replica.assertMirrors(world.read("/agents").get("agents"), 10);
        return replica.agents.get(1L).path("published").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void theyFollowChangesAndReloadsOfTheBase(String format) {
        world.http().yaml().post("/agents", "archetype: " + child).expect(201);
        world.http()
                .yaml()
                .post("/agents", "archetype: " + world.define(BLACKBOARD))
                .expect(201);
        try (Watcher watcher = new Watcher(world.http(), "format=" + format)) {
            assertThat(seen(watcher)).isEqualTo("{\"rage\":1,\"words\":[\"a\"]}");
            assertThat(watcher.replica.agents.get(2L).has("published")).isFalse();
            assertThat(world.read("/agents/2").has("published")).isFalse();

            watcher.replica.agents.get(1L).remove("published");
            set("secret: 5");
            assertThat(watcher.stepAndCatchUp(world).agents.get(1L).has("published"))
                    .as("sent again")
                    .isFalse();

            set("rage: 2.5, words: [" + ("x".repeat(1000) + ",").repeat(100) + "y]");
            assertThat(seen(watcher)).isEqualTo("{\"rage\":2.5,\"words\":null}");

            api.put("/archetypes/" + base, BLACKBOARD).expect(200);
            assertThat(seen(watcher)).isEqualTo("{}");
        }
    }

    @Test
    void aBaseIsInUse() {
        assertThat(api.get("/archetypes/" + base).expect(200).text()).contains("\"used_by\":[\"" + child + "\"]");
        assertThat(api.delete("/archetypes/" + base).expect(409).text()).contains(child);
    }
}
