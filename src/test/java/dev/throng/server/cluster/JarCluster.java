package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Ports;
import dev.throng.server.Program;
import dev.throng.server.Reply;
import dev.throng.server.TcpProxy;
import dev.throng.server.TestServer;
import dev.throng.server.store.TestPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.awaitility.Awaitility;

/** Three packaged jars on a PostgreSQL of their own. Cutting one off needs 127.0.0.2 and up, which Linux has. */
final class JarCluster implements AutoCloseable {
    final TestPostgres postgres = new TestPostgres();
    final List<Jar> jars = new ArrayList<>();

    private final String store = postgres.newDatabase();
    private final Path folder;
    private final boolean proxied;
    private final List<String> options;

    /** If {@code proxied}, all that passes between the members and to the store can be cut. Clients go direct. */
    JarCluster(Path folder, boolean proxied, String... javaOptions) throws IOException, InterruptedException {
        this.folder = folder;
        this.proxied = proxied;
        this.options = List.of(javaOptions);
        Files.createDirectories(folder.resolve("config"));
        for (int i = 0; i < 3; i++) {
            jars.add(new Jar("127.0.0." + (i + 2)));
        }
    }

    /** One member, through all its runs. */
    final class Jar {
        private final int apiPort = Ports.free();
        private final int clusterPort = Ports.free();
        private final TcpProxy toApi = new TcpProxy(apiPort);
        private final TcpProxy toCluster = new TcpProxy(clusterPort);
        private final TcpProxy toStore = new TcpProxy(postgres.port());
        private final String source;

        final Http api = Http.at(URI.create("http://127.0.0.1:" + apiPort + "/api/v1"))
                .withToken(TestServer.ADMIN)
                .yaml();
        Program program;

        private Jar(String source) throws IOException {
            this.source = source;
        }

        String name() {
            return "127.0.0.1:" + (proxied ? toCluster.port() : clusterPort);
        }

        void launch() throws IOException {
            List<String> command = new ArrayList<>(options);
            command.add(
                    0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
            if (proxied) {
                command.add("-Dpekko.remote.artery.bind.port=" + clusterPort);
                command.add("-Dpekko.remote.artery.advanced.tcp.outbound-client-hostname=" + source);
            }
            command.addAll(List.of(
                    "-jar",
                    System.getProperty("throng.jar"),
                    "--server.port=" + apiPort,
                    "--throng.tokens.admin=" + TestServer.ADMIN,
                    "--throng.store.url=" + (proxied ? postgres.through(toStore, store) : store),
                    "--throng.cluster.url=http://127.0.0.1:" + (proxied ? toApi.port() : apiPort),
                    "--throng.cluster.port=" + (proxied ? toCluster.port() : clusterPort)));
            program = Program.start(folder, command.toArray(String[]::new));
        }

        /** For those that Java has no call for, such as STOP and CONT. */
        void signal(String signal) throws IOException, InterruptedException {
            long pid = process().orElseThrow().pid();
            assertThat(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid)
                            .start()
                            .waitFor())
                    .isZero();
        }

        boolean isRunning() {
            return process().isPresent();
        }

        private Optional<ProcessHandle> process() {
            return ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains("--server.port=" + apiPort + " "))
                    .findAny();
        }

        void cutFromMembers() {
            toApi.hold(any -> true);
            toCluster.hold(any -> true);
            othersThan(this).forEach(other -> other.toCluster.hold(source::equals));
        }

        void cutFromStore() {
            toStore.hold(any -> true);
        }
    }

    /** Starts the members that are not running, and waits until each sees all three. */
    void startAll() throws IOException, InterruptedException {
        List<Jar> stopped = jars.stream().filter(jar -> !jar.isRunning()).toList();
        for (Jar jar : stopped) {
            jar.launch();
        }
        for (Jar jar : stopped) {
            Awaitility.await(jar.name() + " has started")
                    .pollInterval(Duration.ofMillis(200))
                    .atMost(Duration.ofMinutes(5))
                    .until(() -> jar.program.output().contains("Throng is ready") || !jar.isRunning());
            assertThat(jar.isRunning()).as(jar.program::output).isTrue();
        }
        for (Jar jar : jars) {
            await(
                    "all members are up",
                    () -> answered(() -> jar.api.get("/cluster"))
                            .json()
                            .findValuesAsString("status")
                            .equals(List.of("up", "up", "up")));
        }
    }

    void heal() {
        jars.forEach(jar -> List.of(jar.toApi, jar.toCluster, jar.toStore).forEach(TcpProxy::heal));
    }

    List<Jar> othersThan(Jar jar) {
        return jars.stream().filter(other -> !other.equals(jar)).toList();
    }

    /** The member that runs the sharding's coordinator. */
    Jar oldest() {
        String name = query("SELECT name FROM member ORDER BY joined DESC, id").get(0);
        return jars.stream().filter(jar -> jar.name().equals(name)).findAny().orElseThrow();
    }

    List<String> worldsOf(Jar jar) {
        return query("SELECT w.name FROM world w JOIN member m ON m.id = w.member_id WHERE m.name = '" + jar.name()
                + "' ORDER BY 1");
    }

    /** The first column. */
    List<String> query(String sql) {
        return TestPostgres.firstColumn(store, sql);
    }

    /** Null if the request is to be sent again, as a client must after a 503 or a broken connection. */
    static Reply attempt(Supplier<Reply> request) {
        try {
            Reply reply = request.get();
            return reply.status() == 503 ? null : reply;
        } catch (UncheckedIOException cutOff) {
            return null;
        }
    }

    static Reply answered(Supplier<Reply> request) {
        return Awaitility.await("an answer")
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofMinutes(2))
                .until(() -> attempt(request), Objects::nonNull);
    }

    static void await(String what, Callable<Boolean> condition) {
        Awaitility.await(what)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(200))
                .atMost(Duration.ofMinutes(1))
                .until(condition);
    }

    String logs() {
        StringBuilder logs = new StringBuilder();
        jars.stream()
                .filter(jar -> jar.program != null)
                .forEach(jar -> logs.append("== %s%n%s%n".formatted(jar.name(), jar.program.output())));
        return logs.toString();
    }

    @Override
    public void close() throws IOException {
        try (postgres) {
            for (Jar jar : jars) {
                if (jar.program != null) {
                    jar.program.close();
                }
                jar.toApi.close();
                jar.toCluster.close();
                jar.toStore.close();
            }
        }
    }
}
