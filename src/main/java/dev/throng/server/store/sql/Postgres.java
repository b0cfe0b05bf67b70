package dev.throng.server.store.sql;

import dev.throng.server.settings.StartupException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.Statement;
import java.util.Objects;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.postgresql.ds.PGSimpleDataSource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.StringUtils;

/** A PostgreSQL database, which one server has to itself or the members of one cluster share. */
final class Postgres implements Backend {
    /** The driver would log a URL of another form whole, with its password. */
    private static final Pattern URL =
            Pattern.compile("jdbc:postgresql://((\\[[^\\]/@?]+]|[^:,/@?]+)(:\\d+)?(,|(?=/)))++/[^/@?=]+(\\?.*)?");

    /** After a wrong separator it would be part of the database's or the user's name, which errors repeat. */
    private static final Pattern STRAY_PASSWORD = Pattern.compile("(?i)(?<![?&]|[?&]ssl)password=");

    private static final String APPLICATION = "throng";
    private static final String READ_ONLY = "25006";
    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** "throng" in ASCII. Members hold this advisory lock together, and a server alone holds it against all. */
    private static final long STORE_LOCK = 0x7468726f6e67L;

    private static final String BACKEND = "pid || ' ' || EXTRACT(EPOCH FROM backend_start)";

    private static final String SESSION = """
            SET lock_timeout = '1500ms';
            SET tcp_keepalives_idle = 5;
            SET tcp_keepalives_interval = 1;
            SET tcp_keepalives_count = 5;
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
            """;

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private final boolean isMember;

    /** Identifies the connection that last took the lock. */
    private volatile String lockHolder = "";

    private Postgres(StoreSettings settings, boolean isMember) {
        this.isMember = isMember;
        source.setConnectTimeout(3);
        source.setSocketTimeout(10);
        source.setTcpKeepAlive(true);
        source.setLogServerErrorDetail(false);
        var unused = URLDecoder.decode(settings.url(), StandardCharsets.UTF_8); // the driver would log a faulty escape
        source.setUrl(settings.url().strip());
        source.setApplicationName(APPLICATION);
        if (StringUtils.hasLength(settings.username())) {
            source.setUser(settings.username());
        }
        if (StringUtils.hasLength(settings.password())) {
            source.setPassword(settings.password());
        }
    }

    static Postgres open(StoreSettings settings, boolean isMember, boolean migrates) {
        String advice = "Check throng.store.url, .username and .password, that the database exists and is running,"
                + " and that its store is not from a later release.";
        if (!URL.matcher(settings.url().strip()).matches()
                || STRAY_PASSWORD.matcher(settings.url()).find()) {
            throw new StartupException(
                    "throng.store.url must look like jdbc:postgresql://HOST:5432/DATABASE, or DATABASE?KEY=VALUE&KEY=VALUE.",
                    advice,
                    null);
        }
        try {
            Postgres postgres = new Postgres(settings, isMember);
            try (Connection connection = postgres.connect()) {
                postgres.lockStore(connection);
                if (migrates) {
                    Backend.migrate(postgres.source, "BYTEA", "db/migration", "db/postgresql");
                }
            }
            return postgres;
        } catch (IllegalArgumentException unparsable) {
            throw new StartupException(
                    "throng.store.url has a faulty port or parameter; write a % as %25.", advice, null);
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
        try (Statement statement = connection.createStatement();
                PreparedStatement endLast = connection.prepareStatement(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE " + BACKEND + " = ?")) {
            // The database may not know that the last connection broke, and keep its locks.
            endLast.setString(1, lockHolder);
            endLast.execute();
            statement.execute("SELECT pg_advisory_lock" + (isMember ? "_shared(" : "(") + STORE_LOCK + ")");
            try (ResultSet own = statement.executeQuery(
                    "SELECT " + BACKEND + " FROM pg_stat_activity WHERE pid = pg_backend_pid()")) {
                own.next();
                lockHolder = own.getString(1);
            }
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
        // A standby counts, because only a new connection can find the primary.
        if (state.matches("(08|28).*|57P..|" + READ_ONLY)) {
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
