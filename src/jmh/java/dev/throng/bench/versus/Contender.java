package dev.throng.bench.versus;

import dev.throng.bench.Armies;
import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.spec.WorldSpec;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One build's server in a process of its own, with the battle on a manual clock. */
final class Contender implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("Console: (http://[^/]+)/");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder = Files.createTempDirectory("throng-versus");
    private final Process process;
    private final String worlds;
    private final Armies armies;
    private int agents;

    /** {@code program} follows {@code java} on the command line. */
    Contender(List<String> program, Path archetypes, int strength) throws IOException, InterruptedException {
        FileSystemUtils.copyRecursively(archetypes, folder.resolve("config/archetypes"));
        List<String> command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow(), "-Xmx3g"));
        command.addAll(program);
        command.addAll(List.of(
                "--server.port=0",
                "--throng.threads=2",
                "--throng.config-dir=" + folder.resolve("config"),
                "--throng.data-dir=" + folder.resolve("data")));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        BufferedReader log = process.inputReader();
        worlds = log.lines()
                        .map(READY::matcher)
                        .filter(Matcher::find)
                        .findFirst()
                        .orElseThrow()
                        .group(1) + "/api/v1/worlds";
        var unused = CompletableFuture.runAsync(
                () -> log.lines().forEach(System.err::println), work -> new Thread(work).start());
        armies = new Armies(strength, 1);
        WorldSpec level = armies.level("battle", false);
        ObjectNode world = JsonMapper.shared()
                .createObjectNode()
                .put("name", level.name())
                .put("seed", level.seed())
                .put("clock", "manual")
                .put("durable", false);
        world.putPOJO("bounds", level.level().bounds())
                .putPOJO("walls", level.level().walls());
        try {
            call("", world);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Replaces the dead and steps, so many times. Gives the ticks' times in milliseconds, as the server took them. */
    double[] run(int ticks) throws IOException, InterruptedException {
        for (int tick = 0; tick < ticks; tick++) {
            ObjectNode batch = JsonMapper.shared().createObjectNode();
            ArrayNode commands = batch.putArray("commands");
            for (Command command : armies.reinforcements(agents)) {
                SpawnCommand squad = (SpawnCommand) command;
                commands.addObject()
                        .put("op", "spawn")
                        .put("archetype", squad.archetype())
                        .put("count", squad.count())
                        .put("spread", squad.spread())
                        .put("team", squad.team())
                        .putPOJO("position", squad.position());
            }
            if (!commands.isEmpty()) {
                for (JsonNode result : call("/battle/commands", batch).get("results")) {
                    if (!result.get("ok").asBoolean()) {
                        throw new IOException("a spawn was refused, so the two battles would differ: " + result);
                    }
                }
            }
            agents = call("/battle/step", JsonMapper.shared().createObjectNode())
                    .get("agent_count")
                    .asInt();
        }
        double[] recent = call("/battle/stats", null)
                .get("recent_seconds")
                .valueStream()
                .mapToDouble(seconds -> 1000 * seconds.asDouble())
                .toArray();
        return Arrays.copyOfRange(recent, recent.length - ticks, recent.length);
    }

    int replaced() {
        return armies.replaced();
    }

    private JsonNode call(String path, @Nullable JsonNode body) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(worlds + path));
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        }
        HttpResponse<String> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) {
            throw new IOException(path + ": " + reply.body());
        }
        return JsonMapper.shared().readTree(reply.body());
    }

    @Override
    public void close() throws IOException {
        process.toHandle().destroyForcibly();
        process.onExit().join();
        FileSystemUtils.deleteRecursively(folder);
    }
}
