package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Compares what a client holds with what REST gives, within the rounding that docs/feed.md states. */
final class Likeness {
    private static final double EXACT = 1e-6;
    private static final Map<String, Double> ROUNDED = Map.of("position", 0.0051, "velocity", 0.26, "facing", 0.056);

    private Likeness() {}

    /** The client may hold more fields than REST gives, but no more items. */
    static void assertAlike(String what, List<JsonNode> held, List<JsonNode> truth, String key) {
        assertThat(keys(held, key)).as(what).isEqualTo(keys(truth, key));
        for (int i = 0; i < truth.size(); i++) {
            compare(what + "[" + key + " " + truth.get(i).get(key) + "]", held.get(i), truth.get(i), EXACT);
        }
    }

    private static List<Long> keys(List<JsonNode> items, String key) {
        return items.stream().map(item -> item.get(key).asLong()).toList();
    }

    private static void compare(String path, JsonNode held, JsonNode truth, double slack) {
        if (truth.isObject()) {
            if (!truth.has("effects")) {
                assertThat(held.path("effects").size()).as(path + ".effects").isZero();
            }
            truth.forEachEntry((name, value) -> {
                if (!name.equals("blackboard")) {
                    compare(path + "." + name, held.path(name), value, ROUNDED.getOrDefault(name, slack));
                }
            });
        } else if (truth.isArray()) {
            assertThat(held.size())
                    .as("the size of %s: %s for %s", path, held, truth)
                    .isEqualTo(truth.size());
            for (int i = 0; i < truth.size(); i++) {
                compare(path + "[" + i + "]", held.get(i), truth.get(i), slack);
            }
        } else if (truth.isNumber() && held.isNumber()) {
            double off = held.asDouble() - truth.asDouble();
            assertThat(path.endsWith(".facing") ? Math.IEEEremainder(off, 2 * Math.PI) : off)
                    .as("%s: %s for %s", path, held, truth)
                    .isCloseTo(0, within(slack));
        } else {
            assertThat((Object) held).as(path).isEqualTo(truth);
        }
    }
}
