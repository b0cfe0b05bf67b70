package dev.throng.server.store.sql;

import dev.throng.server.settings.StartupException;
import java.sql.SQLException;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** A PostgreSQL database, which one server has to itself or the members of one cluster share. */
final class Postgres implements Backend {
    private static final String ADVICE = "Check throng.store.url, .username and .password, that the database exists and"
            + " is running, and that its store is not from a later release.";

    private final PostgresSource source;
    private final boolean isMember;
    private final StoreLock lock;
    private final ServerRun run;

    private Postgres(StoreSettings settings, boolean isMember) throws SQLException {
        this.source = new PostgresSource(settings);
        this.isMember = isMember;
        this.lock = new StoreLock(isMember);
        this.run = new ServerRun(isMember);
    }

    /** Unless it {@code migrates}, it changes nothing. */
    static Postgres open(StoreSettings settings, boolean isMember, boolean migrates) {
        if (!PostgresSource.isWellFormed(settings.url())) {
            throw new StartupException(
                    "throng.store.url must look like jdbc:postgresql://HOST:5432/DATABASE, or DATABASE?KEY=VALUE&KEY=VALUE.",
                    ADVICE);
        }
        try {
            Postgres postgres = new Postgres(settings, isMember);
            postgres.requireOwnSessions(settings);
            try (Sql sql = postgres.connect(false)) {
                StoreLock.awaitTurnToOpen(sql);
                postgres.lockStore(sql);
                if (migrates) {
                    postgres.migrateAndRegister(sql, settings);
                }
            }
            return postgres;
        } catch (IllegalArgumentException unparsable) {
            throw new StartupException("throng.store.url has a faulty port or parameter; write a % as %25.", ADVICE);
        } catch (SQLException
                | DataAccessException
                | FlywayException e) { // The driver's own message says more than its causes do.
            Throwable error = e instanceof DataAccessException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            Throwable cause = error instanceof SQLException ? error : NestedExceptionUtils.getMostSpecificCause(error);
            throw new StartupException("The store at " + settings + " cannot be opened: " + cause.getMessage(), ADVICE);
        }
    }

    private void requireOwnSessions(StoreSettings settings) throws SQLException {
        if (!source.keepsSessions()) {
            throw new StartupException(
                    "The store at " + settings + " is behind a pooler that shares sessions between its clients."
                            + " Throng's locks and settings would not hold there.",
                    "Connect to PostgreSQL itself, or put the pooler in session mode. A server needs two connections.");
        }
    }

    private void migrateAndRegister(Sql sql, StoreSettings settings) {
        Flyway migrations = Backend.migrations(source.forMigrations(), "BYTEA", "db/migration", "db/postgresql");
        boolean isOutdated = migrations.info().pending().length > 0;
        if (isOutdated) {
            requireAlone(sql, settings);
        }
        migrations.migrate();
        if (isOutdated || !isMember || ServerRun.findsNonPeer(sql)) {
            requireAlone(sql, settings);
            ServerRun.deposeAll(sql);
        }
        run.register(sql);
    }

    private static void requireAlone(Sql sql, StoreSettings settings) {
        if (!StoreLock.takeAlone(sql)) {
            throw new StartupException(
                    "Members of another release are running on the store at " + settings + ", with another version of"
                            + " the engine or of the store. The store has not been changed.",
                    "Stop every member cleanly, and then start them all with the same release.");
        }
    }

    ServerRun run() {
        return run;
    }

    @Override
    public Sql connect(boolean locksStore) throws SQLException {
        Sql sql = new Sql(source.connect(), true);
        try {
            run.check(sql);
            if (locksStore) {
                lockStore(sql);
            }
            return sql;
        } catch (RuntimeException e) {
            sql.close();
            throw e;
        }
    }

    /** Another server may have come and gone while this one waited for the lock. */
    private void lockStore(Sql sql) {
        lock.take(sql);
        run.check(sql);
    }

    @Override
    public void commit(Sql sql) {
        run.commit(sql);
    }

    @Override
    public ErrorKind kindOf(SQLException error) {
        String state = Objects.requireNonNullElse(error.getSQLState(), "08");
        // A standby counts, because only a new connection can find the primary.
        if (state.matches("(08|28).*|57P..|" + PostgresSource.READ_ONLY)) {
            return ErrorKind.UNREACHABLE;
        }
        // Bad data, a broken constraint, a deadlock or a lock that is held.
        return state.matches("(22|23|40)...|" + StoreLock.NOT_AVAILABLE) ? ErrorKind.REJECTED : ErrorKind.UNWRITABLE;
    }

    /** A server that froze or was cut off in mid-transaction would hold its locks for good. */
    @Override
    public void afterRejection(SQLException error, Sql sql) {
        if (StoreLock.NOT_AVAILABLE.equals(error.getSQLState())) {
            sql.queryForList(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
                            + " AND (application_name = ? OR pid IN (" + StoreLock.HOLDERS + "))"
                            + " AND usename = current_user AND pid <> pg_backend_pid()"
                            + " AND wait_event = 'ClientRead' AND xact_start < clock_timestamp() - interval '1 second'",
                    Boolean.class,
                    PostgresSource.APPLICATION);
        }
    }

    @Override
    public void close() {}
}
