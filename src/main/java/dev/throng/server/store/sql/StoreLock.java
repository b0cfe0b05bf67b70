package dev.throng.server.store.sql;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import org.springframework.dao.DataAccessException;

/** PostgreSQL's advisory locks that say who may use a store. Each lasts as long as the connection that took it. */
final class StoreLock {
    static final String NOT_AVAILABLE = "55P03";

    /** "throng" in ASCII. Members hold this lock together, and a server alone holds it against all. */
    private static final long STORE = 0x7468726f6e67L;

    /** Servers take turns with this one to open the store. */
    private static final long OPENING = STORE + 1;

    private static final Duration MOST_WAIT_TO_OPEN = Duration.ofMinutes(2);

    /** A query for the sessions that hold the store's lock. */
    static final String HOLDERS = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted"
            + " AND (classid::bigint << 32 | objid::bigint) = " + STORE;

    private static final String SESSION = "pid || ' ' || EXTRACT(EPOCH FROM backend_start)";

    private final boolean isMember;

    /** Identifies the session that last took the lock. */
    private volatile String holder = "";

    StoreLock(boolean isMember) {
        this.isMember = isMember;
    }

    /** Waits until no other server is opening the store, or migrating it. */
    static void awaitTurnToOpen(Sql sql) {
        long deadline = System.nanoTime() + MOST_WAIT_TO_OPEN.toNanos();
        while (!tryLock(sql, "pg_advisory_lock", OPENING)) {
            if (System.nanoTime() - deadline > 0) {
                throw Sql.disconnected(
                        "another Throng server has been opening it for " + MOST_WAIT_TO_OPEN.toMinutes() + " minutes");
            }
        }
    }

    void take(Sql sql) {
        // The database may not know that the last connection broke, and keep its locks. A pooler may have released
        // them, and given that session to another client, or to this connection.
        sql.queryForList(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE " + SESSION
                        + " = ? AND pid <> pg_backend_pid() AND pid IN (" + HOLDERS + ")",
                holder);
        if (!tryLock(sql, isMember ? "pg_advisory_lock_shared" : "pg_advisory_lock", STORE)) {
            throw Sql.disconnected(
                    "another Throng server is using it; servers share a store only if all set throng.cluster.url");
        }
        holder = Objects.requireNonNull(sql.queryForObject(
                "SELECT " + SESSION + " FROM pg_stat_activity WHERE pid = pg_backend_pid()", String.class));
    }

    /** Keeps out members too. Gives false if one is connected. */
    static boolean takeAlone(Sql sql) {
        return tryLock(sql, "pg_advisory_lock", STORE);
    }

    /** It waits for the session's {@code lock_timeout}. */
    private static boolean tryLock(Sql sql, String function, long lock) {
        try {
            sql.execute("SELECT " + function + "(" + lock + ")");
            return true;
        } catch (DataAccessException e) {
            if (e.getCause() instanceof SQLException cause && NOT_AVAILABLE.equals(cause.getSQLState())) {
                return false;
            }
            throw e;
        }
    }
}
