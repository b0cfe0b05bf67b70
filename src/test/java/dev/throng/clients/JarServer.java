package dev.throng.clients;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/** The packaged jar with its sample archetypes and tokens in force. A restart keeps its port and its store. */
final class JarServer implements AutoCloseable {
    static final String GAME_TOKEN = "game-token-for-the-clients";
    private static final String ADMIN_TOKEN = "admin-token-for-the-clients";

    private final Path folder;
    private Program program;
    private URI root;

    JarServer(Path folder) throws IOException, InterruptedException {
        this.folder = Files.createDirectories(folder);
        start(0);
        api().delete("/worlds/demo").expect(204);
    }

    URI root() {
        return root;
    }

    Http api() {
        return Http.at(root.resolve("/api/v1")).withToken(ADMIN_TOKEN);
    }

    JsonNode get(String path) {
        return api().get(path).expect(200).json();
    }

    /** Sends a file of src/test/resources/clients. */
    void create(String method, String path, String file) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/clients", file));
        (method.equals("PUT") ? api().yaml().put(path, text) : api().yaml().post(path, text)).expect(201);
    }

    /** Gives the tick that the world has reached. */
    long step(String world, int ticks) {
        return api().post("/worlds/" + world + "/step", "{\"ticks\": " + ticks + "}")
                .expect(200)
                .json()
                .get("tick")
                .asLong();
    }

    void stop() throws IOException, InterruptedException {
        program.stop();
    }

    void startAgain() throws IOException, InterruptedException {
        start(root.getPort());
    }

    private void start(int port) throws IOException, InterruptedException {
        program = Program.throng(
                folder,
                "--server.port=" + port,
                "--throng.tokens.game=" + GAME_TOKEN,
                "--throng.tokens.admin=" + ADMIN_TOKEN);
        root = program.awaitServer();
    }

    @Override
    public void close() {
        program.close();
    }
}
