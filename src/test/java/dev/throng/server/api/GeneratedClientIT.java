package dev.throng.server.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Program;
import dev.throng.server.TestServer;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Java client that openapi-generator makes from the description compiles, and drives a real server. */
class GeneratedClientIT {
    /** Maven copies the generator here. It bundles many libraries, so it stays off the tests' class path. */
    private static final String TOOLS = System.getProperty("openapi.tools");

    private static final String GAME = """
            import java.math.BigDecimal;
            import java.util.List;
            import java.util.Map;
            import org.openapitools.client.ApiClient;
            import org.openapitools.client.api.*;
            import org.openapitools.client.model.*;

            public class Game {
                public static void main(String[] arguments) throws Exception {
                    ApiClient client = new ApiClient();
                    client.updateBaseUri(arguments[0]);
                    AgentsApi agents = new AgentsApi(client);
                    String name = "generated";

                    new ArchetypesApi(client).putArchetype(name, %sMap.of("health", 40, "tree", "wander"));
                    World world = new World().name(name).seed(5_000_000_000L).clock(World.ClockEnum.MANUAL);
                    CreatedWorld status = new WorldsApi(client).createWorld(%snew CreateWorldRequest(world));
                    long id = agents.spawn(name, null, new Spawn().archetype(name).team("red")).getIds().get(0);
                    AgentView agent = agents.damageAgent(name, id, null, new Damage().amount(BigDecimal.TEN));

                    System.out.println(List.of(
                            "seed " + status.getSeed(), "fault " + status.getFault(), "agent " + id,
                            "team " + agent.getTeam(), "hp " + agent.getHp(), "state " + agent.getState()));
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aGeneratedClientSpawnsAnAgent() throws Exception {
        String need = "this test needs the generator, which ./mvnw verify fetches";
        assumeTrue(TOOLS != null || Boolean.parseBoolean(System.getenv("CI")), need);
        assertThat(TOOLS).as(need).isNotNull();
        TestServer server = TestServer.shared();
        String generator = Path.of(TOOLS, "openapi-generator-cli.jar").toString();
        String classPath = String.join(
                File.pathSeparator,
                folder.toString(),
                System.getProperty("java.class.path"),
                Path.of(TOOLS, "httpmime.jar").toString(),
                generator);

        Files.writeString(
                folder.resolve("api.json"), server.description().document().toString());
        run(
                "-jar",
                generator,
                "generate",
                "-i",
                "api.json",
                "-g",
                "java",
                "--library=native",
                "--additional-properties=useJakartaEe=true,openApiNullable=false",
                "--global-property=apis,models,supportingFiles,apiTests=false,modelTests=false,apiDocs=false,modelDocs=false");
        Files.writeString(
                folder.resolve("Game.java"),
                GAME.formatted(noOptions(server, "PUT /archetypes/{name}"), noOptions(server, "POST /worlds")));
        compile(classPath);

        assertThat(run("-cp", classPath, "Game", server.uri("").toString()))
                .contains("[seed 5000000000, fault null, agent 1, team red, hp 30.0, state null]");
    }

    /** The generator makes an argument of each optional header and query parameter. */
    private static String noOptions(TestServer server, String route) {
        long options = server.description()
                .routes()
                .get(route)
                .path("parameters")
                .valueStream()
                .filter(parameter -> !parameter.path("required").asBoolean(false))
                .count();
        return "null, ".repeat((int) options);
    }

    private void compile(String classPath) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            String[] arguments = Stream.concat(
                            Stream.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", folder.toString()),
                            files.map(Path::toString).filter(file -> file.endsWith(".java")))
                    .toArray(String[]::new);
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
            assertThat(status).as(() -> errors.toString(StandardCharsets.UTF_8)).isZero();
        }
    }

    private String run(String... arguments) throws IOException, InterruptedException {
        try (Program program = Program.java(folder, arguments)) {
            assertThat(program.awaitExit()).as(program::output).isZero();
            return program.output();
        }
    }
}
