package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compares an agent's scene in Godot, its node and its real AnimationPlayer, with the agent over REST. */
final class GodotScenes {
    private GodotScenes() {}

    static void assertShows(JsonNode scene, JsonNode agent) {
        ObjectNode drawn = ((ObjectNode) scene.deepCopy()).set("id", agent.get("id"));
        ObjectNode placed = ((ObjectNode) agent.deepCopy()).retain("id", "position", "facing");
        Likeness.assertAlike("scenes", List.of(drawn), List.of(placed), "id");
        if (agent.get("action").isNull()) {
            return;
        }
        String what = scene + " for " + agent;
        assertThat(scene.path("clip").asString())
                .as(what)
                .isEqualTo(agent.get("action").asString());
        JsonNode shown = agent.get("animations")
                .valueStream()
                .filter(layer -> layer.get("action").equals(agent.get("action")))
                .reduce((lower, upper) -> covers(upper, lower) ? upper : lower)
                .orElseThrow();
        assertThat(scene.get("seconds").asDouble())
                .as(what)
                .isCloseTo(shown.get("frame").asDouble() / shown.get("fps").asDouble(), within(0.0003));
    }

    private static boolean covers(JsonNode upper, JsonNode lower) {
        return upper.get("playing").asBoolean()
                || (!lower.get("playing").asBoolean()
                        && upper.get("playback").asInt() > lower.get("playback").asInt());
    }
}
