package dev.throng.server.store;

import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.TestPostgres.firstColumn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.error.Refusal;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which servers may use one PostgreSQL database together, and what becomes of one that may no longer. */
@Timeout(60)
class ServerRunTest {
    private static final String OTHER_SESSIONS =
            " FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'throng'";

    private final String url = TestPostgres.shared().newDatabase();

    private Database open(boolean isMember) {
        return Database.open(new StoreSettings(url, null, null), isMember);
    }

    private void dropConnections() {
        firstColumn(url, "SELECT pg_terminate_backend(pid)" + OTHER_SESSIONS);
        eventually(() -> firstColumn(url, "SELECT pid" + OTHER_SESSIONS).isEmpty());
    }

    private void addWorld() {
        firstColumn(
                url,
                "INSERT INTO world (id, name, description, instance, tick, clock, library_change)"
                        + " VALUES (1, 'w', '', 'first', 0, 'MANUAL', 0)");
    }

    private String instance() {
        return firstColumn(url, "SELECT instance FROM world").get(0);
    }

    private static void assertDeposed(Database database) {
        assertRefused(Refusal.Kind.UNAVAILABLE, "taken the store over", database::requireLease);
        assertRefused(Refusal.Kind.UNAVAILABLE, "taken the store over", () -> database.write(sql -> {}));
        assertThat(database.fatalError()).contains("taken the store over");
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false"})
    void aServerIsDeposedByOneThatStartedWhileItHadNoConnection(boolean firstIsMember, boolean secondIsMember)
            throws IOException {
        try (Database first = open(firstIsMember)) {
            addWorld();
            dropConnections();

            open(secondIsMember).close();

            assertDeposed(first);
            assertThat(instance()).isEqualTo("first");
        }
    }

    @Test
    void aDatabaseThatWentBackToBeforeTheServerStartedGivesTheWorldsANewInstance() throws IOException {
        try (Database alone = open(false)) {
            addWorld();
            firstColumn(url, "DELETE FROM server_run");

            assertRefused(Refusal.Kind.UNAVAILABLE, "has lost commits", alone::renewLease);

            assertThat(instance()).isNotEqualTo("first");
        }
    }

    @Test
    void aLossThatIsNoticedLateEndsTheServerThatRunsTheOldInstances() throws IOException {
        try (Database first = open(false)) {
            addWorld();
            dropConnections();
            firstColumn(url, "UPDATE server_run SET commits = 0");
            try (Database second = open(false)) {
                assertRefused(Refusal.Kind.UNAVAILABLE, "has lost commits", first::renewLease);

                assertThat(instance()).isNotEqualTo("first");
                assertRefused(Refusal.Kind.UNAVAILABLE, "taken the store over", second::renewLease);
            }
        }
    }

    @Test
    void aLostConnectionAloneDeposesNobody() throws IOException {
        try (Database alone = open(false)) {
            dropConnections();
            alone.renewLease();

            assertThatThrownBy(() -> open(false)).hasMessageContaining("another Throng server");
            alone.requireLease();
        }
        try (Database member = open(true)) {
            dropConnections();
            open(true).close();

            member.renewLease();
            assertThat(member.fatalError()).isNull();
        }
        assertThat(firstColumn(url, "SELECT id FROM server_run")).isEmpty();
    }

    @Test
    void membersWithDifferentEnginesNeverRunTogether() throws IOException {
        try (Database older = open(true)) {
            older.write(sql -> sql.update("UPDATE server_run SET engine_version = engine_version - 1"));

            assertThatThrownBy(() -> open(true))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("Members of another release");
            older.renewLease();

            dropConnections();
            open(true).close();
            assertDeposed(older);
        }
    }

    @Test
    void aStoreIsNotMigratedUnderARunningMember() throws IOException, SQLException {
        String versions = "SELECT version FROM flyway_schema_history ORDER BY installed_rank";
        Flyway.configure()
                .dataSource(url, null, null)
                .locations("db/migration", "db/postgresql")
                .placeholders(Map.of("bytes", "BYTEA"))
                .target("4")
                .load()
                .migrate();
        try (Connection olderMember = DriverManager.getConnection(url);
                Statement statement = olderMember.createStatement()) {
            statement.execute("SELECT pg_advisory_lock_shared(" + 0x7468726f6e67L + ")");
            statement.execute("INSERT INTO member (name, url, tokens_digest, limit_bytes) VALUES ('a:1', '', '', 1)");

            assertThatThrownBy(() -> open(true)).hasMessageContaining("Members of another release");
            assertThat(firstColumn(url, versions)).last().isEqualTo("4");
        }

        open(true).close();

        assertThat(firstColumn(url, versions)).contains("4.1", "4.2");
        assertThat(firstColumn(url, "SELECT name FROM member")).isEmpty();
    }
}
