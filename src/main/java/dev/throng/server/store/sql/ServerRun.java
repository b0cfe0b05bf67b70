package dev.throng.server.store.sql;

import dev.throng.engine.world.World;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * This server's row in PostgreSQL, by which it knows that what it holds in memory is still the store's state. The
 * store's lock cannot tell it, because that is lost with the connection. Thread-safe.
 */
final class ServerRun {
    /** A check holds for this long, because a server that deposes another waits as long before it serves. */
    private static final Duration LEASE = Duration.ofSeconds(1);

    private final String id = "'" + UUID.randomUUID() + "'";
    private final boolean isMember;

    private volatile boolean registered;
    private volatile long commits;
    private volatile long leaseEnd = System.nanoTime();
    private volatile @Nullable String fatalError;

    ServerRun(boolean isMember) {
        this.isMember = isMember;
    }

    /** Whether the store lists a server that this one cannot run beside: one alone, or one with another engine. */
    static boolean findsNonPeer(Sql sql) {
        return sql.number(
                        "SELECT COUNT(*) FROM server_run WHERE NOT is_deposed AND (NOT is_member OR engine_version <> ?)",
                        World.ENGINE_VERSION)
                > 0;
    }

    /**
     * Ends the runs of servers that have crashed or lost their connection. Their rows stay, since a missing one means
     * lost commits. The caller has the store's lock alone.
     */
    static void deposeAll(Sql sql) {
        if (sql.update("UPDATE server_run SET is_deposed = TRUE WHERE NOT is_deposed") > 0) {
            sql.execute("SELECT pg_sleep(" + LEASE.toSeconds() + ")");
        }
    }

    void register(Sql sql) {
        sql.update(
                "INSERT INTO server_run (id, is_member, engine_version) VALUES (" + id + ", ?, ?)",
                isMember,
                World.ENGINE_VERSION);
        registered = true;
    }

    /** Commits and counts it, in one round trip. Commits take turns. */
    void commit(Sql sql) {
        long next = commits + 1;
        sql.execute("UPDATE server_run SET commits = " + next + " WHERE id = " + id + "; COMMIT");
        commits = next;
    }

    /** Renews the lease, or throws. */
    void check(Sql sql) {
        if (registered && fatalError == null) {
            long asked = System.nanoTime();
            List<Boolean> isDeposed = sql.queryForList(
                    "SELECT is_deposed FROM server_run WHERE id = " + id + " AND commits >= " + commits, Boolean.class);
            if (isDeposed.isEmpty()) {
                endAfterDataLoss(sql);
            } else if (isDeposed.contains(true)) {
                fatalError = "another server has taken the store over";
            } else {
                leaseEnd = asked + LEASE.toNanos();
            }
        }
        if (fatalError != null) {
            throw Sql.disconnected(fatalError);
        }
    }

    /**
     * The worlds will use ids and event numbers again, so clients must take them for other worlds. A member loads such a
     * world anew, but a server alone that has started meanwhile has to start again.
     */
    private synchronized void endAfterDataLoss(Sql sql) {
        if (fatalError == null) {
            sql.execute("UPDATE world SET instance = gen_random_uuid(), epoch = epoch + 1 WHERE durable;"
                    + " UPDATE server_run SET is_deposed = TRUE WHERE NOT is_member");
            fatalError = "the database has lost commits that it had confirmed, as after a failover to a standby that"
                    + " was not synchronous; the next start goes on from what it still holds";
        }
    }

    boolean holdsLease() {
        return fatalError == null && System.nanoTime() - leaseEnd < 0;
    }

    /** Why this server can never use the store again, or null. */
    @Nullable
    String fatalError() {
        return fatalError;
    }

    /** Spares the next server its wait. */
    void unregister(Sql sql) {
        if (registered) {
            registered = false;
            sql.execute("DELETE FROM server_run WHERE id = " + id);
        }
    }
}
