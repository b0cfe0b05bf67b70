package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * A benchmark, which only {@code ./mvnw test -Dtest=GodotFrameTimes} runs. It prints what the addon takes of each drawn
 * frame while it watches 1,000 grunts fight in real time.
 */
class GodotFrameTimes {
    private static final String BATTLE = """
            name: thousand
            durable: false
            spawns:
              - {archetype: grunt, count: 500, spread: 60, team: red, hp: 10000, max_hp: 10000}
              - {archetype: grunt, count: 500, spread: 60, team: blue, hp: 10000, max_hp: 10000}""";

    @Test
    void report() throws Exception {
        GodotProject.prepare();
        try (TestServer server = TestServer.start()) {
            String grunt = Files.readString(Path.of("config/archetypes/grunt.yaml"));
            server.api().yaml().put("/archetypes/grunt", grunt).expect(201);
            server.api().yaml().post("/worlds", BATTLE).expect(201);
            String times = GodotProject.run("test/benchmark.gd", server.uri("").toString(), "thousand");
            assertThat(times).contains("1000 agents");
            System.out.println(times);
        }
    }
}
