package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestWorld;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AgentEventsTest {
    @AutoClose
    private final TestWorld world = TestWorld.create();

    @Test
    void givesOneAgentsLatestEventsEvenAfterItDespawns() {
        String agent = world.spawn("health: 10");
        String other = world.spawn("health: 10");
        world.http().post(agent + "/damage", "{\"amount\": 10}").expect(200);
        world.http().post(other + "/damage", "{\"amount\": 1}").expect(200);
        assertThat(world.read(agent + "/events").findValuesAsString("type"))
                .containsExactly("spawned", "damaged", "died");

        JsonNode latest = world.read(agent + "/events?limit=2");
        assertThat(latest.findValuesAsString("type")).containsExactly("damaged", "died");
        assertThat(latest.get("next")).isEqualTo(world.read("/events").get("next"));

        world.http().delete(agent).expect(204);
        assertThat(world.read(agent + "/events?after=" + latest.get("next")).findValuesAsString("type"))
                .containsExactly("despawned");
        assertThat(world.read("/agents/99/events").get("events")).isEmpty();
    }

    @Test
    void aReaderAheadOfTheLogIsToldThatItMissedEvents() {
        String agent = world.spawn("{}");

        for (String route : List.of("/events", agent + "/events")) {
            assertThat(world.read(route + "?after=1").toString())
                    .isEqualTo("{\"events\":[],\"next\":1,\"missed\":false}");
            assertThat(world.read(route + "?after=2").toString())
                    .isEqualTo("{\"events\":[],\"next\":1,\"missed\":true}");
        }
    }
}
