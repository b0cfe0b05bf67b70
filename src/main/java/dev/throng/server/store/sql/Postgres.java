package dev.throng.server.store.sql;

import dev.throng.server.settings.StartupException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.Statement;
import java.util.Objects;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.postgresql.ds.PGSimpleDataSource;
import org.springframework.core.NestedExceptionUtils;

/** A PostgreSQL database, which one server has to itself or the members of one cluster share. */
final class Postgres implements Backend {
    /** The driver would log a URL of another form whole, with its password. */
    private static final Pattern URL = Pattern.compile("jdbc:postgresql://[^/@?]+/[^/@?]+(\\?.*)?");

    private static final String APPLICATION = "throng";
    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** "throng" in ASCII. Members hold this advisory lock together, and a server alone holds it against all. */
    private static final long STORE_LOCK = 0x7468726f6e67L;

    private static final String SESSION = """
            SET lock_timeout = '1500ms';
            SET tcp_keepalives_idle = 5;
            SET tcp_keepalives_interval = 1;
            SET tcp_keepalives_count = 5;
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
            """;

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private final boolean isMember;

    private Postgres(StoreSettings settings, boolean isMember) {
        this.isMember = isMember;
        source.setConnectTimeout(3);
        source.setSocketTimeout(10);
        source.setTcpKeepAlive(true);
        source.setLogServerErrorDetail(false);
        source.setUrl(settings.url().strip());
        source.setApplicationName(APPLICATION);
        if (settings.username() != null) {
            source.setUser(settings.username());
        }
        if (settings.password() != null) {
            source.setPassword(settings.password());
        }
    }

    static Postgres open(StoreSettings settings, boolean isMember) {
        String advice = "Check throng.store.url, .username and .password, that the database exists and is running,"
                + " and that its store is not from a later release.";
        if (!URL.matcher(settings.url().strip()).matches()) {
            throw new StartupException(
                    "throng.store.url must look like jdbc:postgresql://HOST:5432/DATABASE.", advice, null);
        }
        try {
            Postgres postgres = new Postgres(settings, isMember);
            try (Connection connection = postgres.connect()) {
                postgres.lockStore(connection);
                Backend.migrate(postgres.source, "BYTEA", "db/migration", "db/postgresql");
            }
            return postgres;
        } catch (IllegalArgumentException unparsable) {
            throw new StartupException("throng.store.url has a faulty port or parameter.", advice, null);
        } catch (SQLException | FlywayException e) {
            Throwable cause = e instanceof SQLException ? e : NestedExceptionUtils.getMostSpecificCause(e);
            throw new StartupException(
                    "The store at " + settings + " cannot be opened: " + cause.getMessage(), advice, null);
        }
    }

    @Override
    public Connection connect() throws SQLException {
        Connection connection = source.getConnection();
        try (Statement statement = connection.createStatement()) {
            statement.execute(SESSION);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** For as long as the connection lasts. */
    @Override
    public void lockStore(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SELECT pg_advisory_lock" + (isMember ? "_shared(" : "(") + STORE_LOCK + ")");
        } catch (SQLException e) {
            throw LOCK_NOT_AVAILABLE.equals(e.getSQLState())
                    ? new SQLNonTransientConnectionException(
                            "another Throng server is using it; servers share a store only if all set throng.cluster.url",
                            "08004")
                    : e;
        }
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public Trouble troubleOf(SQLException error) {
        String state = Objects.requireNonNullElse(error.getSQLState(), "08");
        if (state.startsWith("08") || state.startsWith("57P") || state.startsWith("28")) {
            return Trouble.UNREACHABLE;
        }
        // Bad data, a broken constraint, a deadlock or a lock that is held.
        return state.matches("(22|23|40)...|" + LOCK_NOT_AVAILABLE) ? Trouble.REJECTED : Trouble.UNWRITABLE;
    }

    /** A server that froze or was cut off in mid-transaction would hold its locks for good. */
    @Override
    public void afterRejection(SQLException error, Sql sql) {
        if (LOCK_NOT_AVAILABLE.equals(error.getSQLState())) {
            sql.queryForList(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
                            + " AND application_name = ? AND usename = current_user AND pid <> pg_backend_pid()"
                            + " AND wait_event = 'ClientRead' AND xact_start < clock_timestamp() - interval '1 second'",
                    Boolean.class,
                    APPLICATION);
        }
    }

    @Override
    public void close() {}
}
