package dev.throng.bench.versus;

import dev.throng.bench.Cpu;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A build's server in a process of its own, with no world and an empty store. Paths are those under /api/v1. */
public final class ServerProcess implements Closeable {
    private static final Pattern READY = Pattern.compile("Console: http://([^/]+)/");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder = Files.createTempDirectory("throng-versus");
    private final Process process;
    private final String address;

    /** {@code archetypes} are folders. */
    public ServerProcess(Build build, List<Path> archetypes) throws IOException {
        for (Path source : archetypes) {
            FileSystemUtils.copyRecursively(source, folder.resolve("config/archetypes"));
        }
        List<String> command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow(), "-Xmx3g"));
        command.addAll(build.program());
        command.addAll(List.of(
                "--server.port=0",
                "--throng.threads=2",
                "--throng.config-dir=" + folder.resolve("config"),
                "--throng.data-dir=" + folder.resolve("data")));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        BufferedReader log = process.inputReader();
        address = awaitAddress(log);
        var unused = CompletableFuture.runAsync(
                () -> log.lines().filter(line -> !line.contains(" INFO ")).forEach(System.err::println),
                work -> new Thread(work).start());
    }

    private String awaitAddress(BufferedReader log) throws IOException {
        StringBuilder printed = new StringBuilder();
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            Matcher ready = READY.matcher(line);
            if (ready.find()) {
                return ready.group(1);
            }
            printed.append(line).append('\n');
        }
        close();
        throw new IOException("the server did not start:\n" + printed);
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        return call(request(path));
    }

    public JsonNode post(String path, JsonNode body) throws IOException, InterruptedException {
        return call(request(path).POST(HttpRequest.BodyPublishers.ofString(body.toString())));
    }

    public JsonNode send(String method, String path, String yaml) throws IOException, InterruptedException {
        return call(request(path)
                .header("Content-Type", "application/yaml")
                .method(method, HttpRequest.BodyPublishers.ofString(yaml)));
    }

    public URI socket(String path) {
        return URI.create("ws://" + address + "/api/v1" + path);
    }

    /** Its worlds drop the ticks that they miss, as after a laptop's sleep. */
    public void suspend() throws IOException, InterruptedException {
        signal("STOP");
    }

    public void resume() throws IOException, InterruptedException {
        signal("CONT");
    }

    private void signal(String name) throws IOException, InterruptedException {
        if (new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("the server did not take SIG" + name);
        }
    }

    public long cpuNanos() {
        return Cpu.nanosOf(process.toHandle());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://" + address + "/api/v1" + path));
    }

    private JsonNode call(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) {
            throw new IOException(reply.uri().getPath() + ": " + reply.body());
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
