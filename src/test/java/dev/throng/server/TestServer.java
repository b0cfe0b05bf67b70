package dev.throng.server;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.FileSystemUtils;

/**
 * A real server on a free port, with an empty config folder and a store of its own. Its replies must fit the OpenAPI
 * description. If it outlives a test, {@link ServerCleanup} empties it.
 */
public final class TestServer implements AutoCloseable {
    public static final String ADMIN = "admin-token";
    public static final String GAME = "game-token";
    public static final String VIEWER = "viewer-token";
    /** The one foreign origin that the shared servers allow. */
    public static final String ALLOWED_ORIGIN = "https://game.example";

    private static final Set<TestServer> RUNNING = new CopyOnWriteArraySet<>();
    private static TestServer shared;
    private static TestServer guarded;
    private static ApiDescription description;

    private final Path folder;
    private final ConfigurableApplicationContext context;

    private TestServer(String... settings) throws IOException {
        folder = Files.createTempDirectory("throng");
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(
                                "--server.port=0",
                                "--spring.config.location=classpath:/application.yaml",
                                "--throng.config-dir=" + Files.createDirectory(folder.resolve("config")),
                                "--throng.data-dir=" + folder.resolve("data")),
                        Stream.of(settings))
                .forEach(setting -> byName.put(setting.substring(0, setting.indexOf('=')), setting));
        context = ThrongServer.start(byName.values().toArray(String[]::new));
        // Now, so that the time it takes falls in no test's first request.
        description();
        RUNNING.add(this);
    }

    /** A server for the caller to close. {@code settings} are {@code --name=value}, and win over the fixture's own. */
    public static TestServer start(String... settings) {
        try {
            return new TestServer(settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The server with no tokens that all tests share. Each finds it empty. */
    public static synchronized TestServer shared() {
        if (!RUNNING.contains(shared)) {
            shared = startUntilExit();
        }
        return shared;
    }

    /** The shared server that asks for {@link #ADMIN}, {@link #GAME} or {@link #VIEWER}. */
    public static synchronized TestServer guarded() {
        if (!RUNNING.contains(guarded)) {
            guarded = startUntilExit(
                    "--throng.tokens.admin=" + ADMIN,
                    "--throng.tokens.game=" + GAME,
                    "--throng.tokens.viewer=" + VIEWER);
        }
        return guarded;
    }

    private static TestServer startUntilExit(String... settings) {
        TestServer server =
                start(Stream.concat(Stream.of(settings), Stream.of("--throng.allowed-origins=" + ALLOWED_ORIGIN))
                        .toArray(String[]::new));
        SpringApplication.getShutdownHandlers().add(server::close);
        return server;
    }

    static List<TestServer> running() {
        return List.copyOf(RUNNING);
    }

    /** What is in the fixture's own config folder. A folder that the caller named is left out. */
    List<File> configFiles() {
        return List.of(folder.resolve("config").toFile().listFiles());
    }

    /** All servers have the same, so only the first is asked. */
    public ApiDescription description() {
        synchronized (TestServer.class) {
            if (description == null) {
                description = new ApiDescription(
                        Http.at(uri("/v3/api-docs")).get("").expect(200).json());
            }
            return description;
        }
    }

    public int port() {
        return ((WebServerApplicationContext) context).getWebServer().getPort();
    }

    public URI uri(String path) {
        return URI.create("http://127.0.0.1:" + port() + path);
    }

    /** Requests whose paths start under /api/v1. */
    public Http api() {
        return Http.at(uri("/api/v1")).checkedBy(description()::check);
    }

    /** Requests whose paths start at the root. */
    public Http root() {
        return Http.at(uri("")).checkedBy(description()::check);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        RUNNING.remove(this);
        context.close();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
