package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Ports;
import dev.throng.server.Program;
import dev.throng.server.TcpProxy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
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
    private final int port = Ports.free();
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

    /** A streaming standby of {@code primary}, as it is now. */
    private TestPostgres(TestPostgres primary) throws IOException, InterruptedException {
        options = "-p " + port + " -h 127.0.0.1 -k ''";
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        run(
                "pg_basebackup",
                "--pgdata=data",
                "--dbname=host=127.0.0.1 port=" + primary.port + " user=throng password=" + PASSWORD,
                "--write-recovery-conf",
                "--checkpoint=fast",
                "--no-sync");
        start();
    }

    public TestPostgres newStandby() throws IOException, InterruptedException {
        return new TestPostgres(this);
    }

    public void promote() throws IOException, InterruptedException {
        run("pg_ctl", "promote", "--wait", "--pgdata=data");
    }

    /** Serves TLS with these, in PEM. */
    public void restartWithTls(String certificate, String key) throws IOException, InterruptedException {
        execute("ALTER SYSTEM SET ssl = on");
        stop();
        Files.writeString(folder.resolve("data/server.crt"), certificate);
        Path keyFile = Files.writeString(folder.resolve("data/server.key"), key);
        Files.setPosixFilePermissions(keyFile, PosixFilePermissions.fromString("rw-------"));
        Files.setOwner(keyFile, Files.getOwner(folder.resolve("data")));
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
        execute("CREATE DATABASE " + name);
        return url(name);
    }

    /** Runs a statement outside any store. */
    public void execute(String sql) {
        firstColumn(url("postgres"), sql);
    }

    /** Runs a statement on a connection of its own, and gives the first column of what it finds. */
    public static List<String> firstColumn(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            List<String> column = new ArrayList<>();
            ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
            while (rows != null && rows.next()) {
                column.add(rows.getString(1));
            }
            return column;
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

    private void run(String program, String... arguments) throws IOException, InterruptedException {
        try (Program running = startUnprivileged(folder, programs.resolve(program), arguments)) {
            assertThat(running.awaitExit()).as(running::output).isZero();
        }
    }

    /** PostgreSQL's programs refuse to run as root. */
    public static Program startUnprivileged(Path folder, Path program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                System.getProperty("user.name").equals("root")
                        ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                        : List.of());
        command.add(program.toString());
        command.addAll(List.of(arguments));
        return Program.start(folder, command.toArray(String[]::new));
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
