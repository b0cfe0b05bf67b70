package dev.throng.bench.server;

import dev.throng.engine.spec.WorldSpec;
import dev.throng.server.ThrongServer;
import dev.throng.server.worlds.SnapshotFile;
import dev.throng.server.worlds.WorldCopier;
import dev.throng.server.worlds.WorldFactory;
import dev.throng.server.worlds.Worlds;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.FileSystemUtils;

/** A server in this process, with the shipped archetypes, no world and a store of its own. */
public final class BenchServer implements AutoCloseable {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder = Files.createTempDirectory("throng-bench");
    private final ConfigurableApplicationContext context;

    public BenchServer() throws IOException {
        FileSystemUtils.copyRecursively(
                new ClassPathResource("samples/archetypes").getFilePath(), folder.resolve("config/archetypes"));
        context = ThrongServer.start(
                "--server.port=0",
                "--spring.main.banner-mode=off",
                "--logging.level.root=warn",
                "--logging.level.dev.throng=warn",
                "--throng.config-dir=" + folder.resolve("config"),
                "--throng.data-dir=" + folder.resolve("data"));
    }

    public Worlds worlds() {
        return context.getBean(Worlds.class);
    }

    public void create(WorldSpec world) {
        context.getBean(WorldFactory.class).create(world, null);
    }

    public long snapshotBytes(String world) throws IOException {
        try (SnapshotFile file = context.getBean(WorldCopier.class).export(worlds().get(world))) {
            return file.size();
        }
    }

    public URI feed(String world, String query) {
        return uri("ws", "/worlds/" + world + "/feed?" + query);
    }

    /** Sends YAML to a route under /api/v1, which must accept it. */
    public void send(String method, String path, String yaml) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(uri("http", path))
                .header("Content-Type", "application/yaml")
                .method(method, HttpRequest.BodyPublishers.ofString(yaml))
                .build();
        HttpResponse<String> reply = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) {
            throw new IllegalStateException(method + " " + path + ": " + reply.body());
        }
    }

    private URI uri(String scheme, String path) {
        int port = Objects.requireNonNull(((WebServerApplicationContext) context).getWebServer())
                .getPort();
        return URI.create(scheme + "://127.0.0.1:" + port + "/api/v1" + path);
    }

    @Override
    public void close() throws IOException {
        context.close();
        FileSystemUtils.deleteRecursively(folder);
    }
}
