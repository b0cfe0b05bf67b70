package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestWorld;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DormantFeedTest {
    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void restAndTheFeedShowWhoIsDormant(String format) {
        try (TestWorld world = TestWorld.create("dormancy: {distance: 10}")) {
            world.spawn("tree: wander");
            world.step(1);
            try (Watcher watcher = new Watcher(world.http(), "format=" + format)) {
                assertThat(watcher.stepAndCatchUp(world).agents.get(1L).path("dormant"))
                        .hasToString("true");
                assertThat(world.read("/agents/1").path("dormant")).hasToString("true");

                world.spawn("{}");
                Replica replica = watcher.stepAndCatchUp(world);
                assertThat(replica.agents.get(1L).path("dormant")).hasToString("false");
                assertThat(replica.agents.get(2L).has("dormant")).isFalse();
                assertThat(world.read("/agents/1").has("dormant")).isFalse();
            }
        }
    }
}
