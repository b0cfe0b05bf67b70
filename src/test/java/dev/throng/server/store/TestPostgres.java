package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Program;
import dev.throng.server.TcpProxy;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** A real PostgreSQL on a free loopback port. Without one installed a test is skipped, but for CI, where it fails. */
public final class TestPostgres implements AutoCloseable {
    public static final String PASSWORD = "never-logged";

    private static TestPostgres shared;

    private final Path programs = programs();
    private final Path folder = Files.createTempDirectory("throng-postgres");
    private final int port = freePort();
    private final String options;
    private final AtomicInteger databases = new AtomicInteger();

    public TestPostgres() throws IOException, InterruptedException {
        this(true);
    }

    private TestPostgres(boolean flushes) throws IOException, InterruptedException {
        options = "-p " + port + " -h 127.0.0.1 -k '' -c fsync=" + flushes;
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.writeString(folder.resolve("password"), PASSWORD);
        run(
                "initdb",
                "--pgdata=data",
                "--username=throng",
                "--pwfile=password",
                "--auth=md5",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        start();
    }

    /** For tests that leave it running. It does not flush, which makes a new database quick. */
    public static synchronized TestPostgres shared() {
        if (shared == null) {
            try {
                shared = new TestPostgres(false);
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    private static Path programs() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"));
        Optional<Path> found = Stream.concat(
                        debian,
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, "PostgreSQL is not installed");
        return found.orElseThrow(() -> new IllegalStateException("CI needs PostgreSQL"));
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void start() throws IOException, InterruptedException {
        run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", "-o", options);
    }

    /** As a crash would. */
    public void stop() throws IOException, InterruptedException {
        run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=immediate");
    }

    /** Makes an empty database, and gives its URL, with the user and the password. */
    public String newDatabase() {
        String name = "store_" + databases.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
            return url(name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public int port() {
        return port;
    }

    /** The same database, reached through a proxy. */
    public String through(TcpProxy proxy, String url) {
        return url.replace(":" + port + "/", ":" + proxy.port() + "/");
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=throng&password=" + PASSWORD;
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                System.getProperty("user.name").equals("root")
                        ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                        : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        try (Program running = Program.start(folder, command.toArray(String[]::new))) {
            assertThat(running.awaitExit()).as(running::output).isZero();
        }
    }

    @Override
    public void close() {
        try {
            if (Files.exists(folder.resolve("data/postmaster.pid"))) {
                stop();
            }
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
