package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Ports;
import dev.throng.server.Program;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.ConnectionCallback;

/** What Throng's sessions get from the URL, from the database and from Throng itself. */
@Timeout(60)
class PostgresSettingsTest {
    private static final Path POOLER = Path.of("/usr/sbin/pgbouncer");

    private final TestPostgres postgres = TestPostgres.shared();
    private final String url = postgres.newDatabase();
    private final String name = url.replaceAll(".*/|\\?.*", "");

    private static Database open(String url) {
        return Database.open(new StoreSettings(url, null, null), false);
    }

    private static String setting(Database database, String name) {
        return database.writeAndGet(sql -> sql.queryForObject("SELECT current_setting(?)", String.class, name));
    }

    private static int socketTimeout(Database database) {
        return database.read(sql -> sql.execute((ConnectionCallback<Integer>) Connection::getNetworkTimeout));
    }

    @ParameterizedTest
    @CsvSource({"off, on", "local, on", "remote_write, on", "on, on", "remote_apply, remote_apply"})
    void aCommitWaitsForTheDiskAndTheStandby(String given, String used) throws IOException {
        try (Database database = open(url + "&options=-c%20synchronous_commit=" + given)) {
            assertThat(setting(database, "synchronous_commit")).isEqualTo(used);
        }
        postgres.execute("ALTER DATABASE " + name + " SET synchronous_commit = '" + given + "'");
        try (Database database = open(url)) {
            assertThat(setting(database, "synchronous_commit")).isEqualTo(used);
        }
    }

    @Test
    void theUrlWinsOverTheDefaults() throws IOException {
        try (Database database = open(url)) {
            assertThat(socketTimeout(database)).isEqualTo(10_000);
            assertThat(setting(database, "application_name")).isEqualTo("throng");
            assertThat(setting(database, "lock_timeout")).isEqualTo("1500ms");
        }
        try (Database database = open(url + "&socketTimeout=42&ApplicationName=mine&options=-c%20lock_timeout=7s")) {
            assertThat(socketTimeout(database)).isEqualTo(42_000);
            assertThat(setting(database, "application_name")).isEqualTo("mine");
            assertThat(setting(database, "lock_timeout")).isEqualTo("7s");
            assertThat(setting(database, "tcp_keepalives_idle")).isEqualTo("5");
        }
    }

    @Test
    void aPoolerInTransactionModeIsRefusedAndOneInSessionModeWorks(@TempDir Path folder) throws Exception {
        assumeTrue(Files.exists(POOLER) || System.getenv("CI") != null, "PgBouncer is not installed");
        int port = Ports.free();
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        String target = "host=127.0.0.1 port=%d dbname=%s user=throng password=%s"
                .formatted(postgres.port(), name, TestPostgres.PASSWORD);
        Files.writeString(folder.resolve("pooler.ini"), """
                [databases]
                shared = %1$s pool_mode=transaction
                own = %1$s pool_mode=session
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %2$d
                unix_socket_dir =
                auth_type = any
                ignore_startup_parameters = extra_float_digits
                """.formatted(target, port));
        String pooled = "jdbc:postgresql://127.0.0.1:" + port + "/%s?user=throng";
        try (Program pooler = TestPostgres.startUnprivileged(folder, POOLER, "pooler.ini")) {
            pooler.await(Pattern.compile("process up"));

            assertThatThrownBy(() -> open(pooled.formatted("shared")))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("pooler");
            try (Rig rig = new Rig(folder, "store.url=" + pooled.formatted("own"))) {
                assertThat(Rig.step(rig.brawl("clock: manual"), 3).tick()).isEqualTo(3);
                assertThatThrownBy(() -> open(pooled.formatted("own"))).hasMessageContaining("another Throng server");
            }
        }
    }
}
