package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an operator's Prometheus sees. */
class MonitoringTest {
    /** OneServerTest looks for a cluster's. */
    private static final Pattern SERIES = Pattern.compile("\\bthrong_(?!cluster_)[a-z_]+");

    @Test
    void aWorldsSeriesCountWhatItDidAndGoWithIt() {
        String label;
        try (TestWorld world = TestWorld.create()) {
            label = "{world=\"" + world.name() + "\"}";
            world.spawn("tree: wander");
            world.spawn("{}");
            world.step(3);
            assertThat(scrape())
                    .contains(
                            "throng_tick_seconds_count" + label + " 3",
                            "throng_agents" + label + " 2.0",
                            "throng_world_fault" + label + " 0.0",
                            "throng_agents_awake" + label + " 2.0",
                            "throng_commands_total" + label + " 2.0",
                            "throng_tick_overruns_total" + label + " 0.0");
        }
        assertThat(scrape()).noneMatch(line -> line.contains(label.substring(1, label.length() - 1)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"docs/operations.md", "docker/prometheus/alerts.yml", "docker/grafana/dashboards/throng.json"})
    void everySeriesThatAFileNamesIsServed(String file) throws IOException {
        try (TestWorld world = TestWorld.create()) {
            List<String> served = scrape().stream()
                    .filter(line -> !line.contains("world=") || line.contains("world=\"" + world.name() + "\""))
                    .toList();
            assertThat(SERIES.matcher(Files.readString(Path.of(file))).results().map(MatchResult::group))
                    .isNotEmpty()
                    .allSatisfy(series ->
                            assertThat(served).as(series).anyMatch(line -> line.matches(series + "(_count)?[{ ].*")));
        }
    }

    private static List<String> scrape() {
        return TestServer.shared()
                .root()
                .get("/actuator/prometheus")
                .expect(200)
                .text()
                .lines()
                .toList();
    }
}
