package dev.throng.server.store.sql;

import dev.throng.server.error.Refusal;
import dev.throng.server.store.sql.Backend.ErrorKind;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/** The store's database. A write has reached the disk when it returns. Methods throw {@link Refusal} when it fails. */
public final class Database implements AutoCloseable {
    public static final String FILE_NAME = "throng.db";

    private static final Logger log = LoggerFactory.getLogger(Database.class);
    private static final int PROBE_BYTES = 1 << 20;

    private record Outage(String reason, boolean isUnreachable) {}

    private final Backend backend;

    /** Null for SQLite, whose file no other server can take over. */
    private final @Nullable ServerRun run;

    private final Session writer;
    private final Session reader;
    private volatile @Nullable Outage outage;

    private Database(Backend backend) {
        this.backend = backend;
        run = backend instanceof Postgres postgres ? postgres.run() : null;
        writer = new Session(backend, true);
        reader = run != null ? new Session(backend, false) : writer;
    }

    /** Opens the SQLite file in this folder, making or migrating it as needed. */
    public static Database open(Path folder) {
        return new Database(Sqlite.open(folder, true));
    }

    /** Opens a PostgreSQL database likewise. Only the members of a cluster can have it open together. */
    public static Database open(StoreSettings settings, boolean isMember) {
        Database database = new Database(Postgres.open(settings, isMember, true));
        database.write(sql -> {}); // takes the lock on the store
        return database;
    }

    /** Opens the SQLite file in this folder as it is, in whichever version. */
    public static Database openToRead(Path folder) {
        return new Database(Sqlite.open(folder, false));
    }

    /** Opens a PostgreSQL database likewise. */
    public static Database openToRead(StoreSettings settings, boolean isMember) {
        return new Database(Postgres.open(settings, isMember, false));
    }

    /** Whether it is a database server, which other processes reach too. */
    public boolean isRemote() {
        return run != null;
    }

    /** Why writes fail, or null while they succeed. */
    public @Nullable String failure() {
        Outage present = outage;
        return present == null ? null : present.reason();
    }

    /** The answer to any change while writes are known to fail; otherwise null. */
    public @Nullable Refusal writeRefusal() {
        Outage present = outage;
        return present == null ? null : unchanged(present);
    }

    public void requireWritable() {
        Refusal obstacle = writeRefusal();
        if (obstacle != null) {
            throw obstacle;
        }
    }

    /** Throws unless what this server holds of the store is still current. It seldom has to ask. */
    public void requireLease() {
        if (run != null && !run.holdsLease()) {
            renewLease(reader);
        }
    }

    /** Asks on the connection that holds the store's lock, which is opened again if it was lost. Only if remote. */
    public void renewLease() {
        renewLease(writer);
    }

    private void renewLease(Session session) {
        query(session, sql -> {
            Objects.requireNonNull(run).check(sql);
            return this;
        });
    }

    /** Why this server can never use the store again, or null. */
    public @Nullable String fatalError() {
        return run == null ? null : run.fatalError();
    }

    public <T> T read(Function<Sql, T> query) {
        return query(reader, query);
    }

    private <T> T query(Session session, Function<Sql, T> query) {
        requireReachable();
        return session.inTurn(() -> {
            requireReachable();
            try {
                return onALiveConnection(session, query);
            } catch (DataAccessException e) {
                if (!isRemote()) {
                    throw e; // the file is damaged, which no waiting mends
                }
                throw refusalFor(e, session, false);
            }
        });
    }

    /** Spares each caller the wait for a connection. The probe finds out when there is one. */
    private void requireReachable() {
        Outage present = outage;
        if (present != null && present.isUnreachable()) {
            throw unchanged(present);
        }
    }

    /** A connection may have been dropped while it was idle, which only using it shows. */
    private <T> T onALiveConnection(Session session, Function<Sql, T> repeatable) {
        boolean wasConnected = session.isConnected();
        try {
            return repeatable.apply(session.sql());
        } catch (DataAccessException e) {
            if (!wasConnected || kindOf(e) != ErrorKind.UNREACHABLE) {
                throw e;
            }
            session.disconnect();
            return repeatable.apply(session.sql());
        }
    }

    /** Keeps every other thread from writing meanwhile. */
    public void exclusively(Runnable action) {
        writer.inTurn(() -> {
            action.run();
            return this;
        });
    }

    public void write(Consumer<Sql> changes) {
        writeAndGet(sql -> {
            changes.accept(sql);
            return this;
        });
    }

    /** Runs one transaction. If it throws, nothing has changed, unless the refusal says that it may have. */
    public <T> T writeAndGet(Function<Sql, T> changes) {
        requireReachable();
        return writer.inTurn(() -> {
            requireReachable();
            return transact(changes);
        });
    }

    /** Not through JDBC's transactions: the driver loses track of one that SQLite ends by itself on a full disk. */
    private <T> T transact(Function<Sql, T> changes) {
        boolean committing = false;
        try {
            onALiveConnection(writer, sql -> sql.update("BEGIN"));
            T result = changes.apply(writer.sql());
            committing = true;
            backend.commit(writer.sql());
            return result;
        } catch (RuntimeException | Error e) {
            rollBack();
            if (e instanceof DataAccessException failed) {
                throw refusalFor(failed, writer, committing);
            }
            throw e;
        }
    }

    private void rollBack() {
        try {
            if (writer.isConnected()) {
                writer.sql().execute("ROLLBACK");
            }
        } catch (DataAccessException alreadyEnded) {
            log.debug("The transaction had already ended", alreadyEnded);
        }
    }

    private ErrorKind kindOf(DataAccessException e) {
        return e.getCause() instanceof SQLException cause ? backend.kindOf(cause) : ErrorKind.REJECTED;
    }

    private Refusal refusalFor(DataAccessException e, Session session, boolean committing) {
        Throwable cause = e.getCause() instanceof BatchUpdateException batch ? batch.getNextException() : e.getCause();
        String reason = String.valueOf(Objects.requireNonNullElse(cause, e).getMessage());
        ErrorKind kind = kindOf(e);
        if (kind == ErrorKind.REJECTED) {
            afterRejection(e, session);
            return new Refusal(Refusal.Kind.UNAVAILABLE, "the store refused, so nothing changed: " + reason);
        }
        if (outage == null) {
            log.error("The store cannot be written, so changes are refused until it can: {}", reason);
        }
        Outage found = new Outage(reason, kind == ErrorKind.UNREACHABLE);
        outage = found;
        if (found.isUnreachable()) {
            session.disconnect();
        }
        return committing && found.isUnreachable()
                ? new Refusal(
                        Refusal.Kind.UNAVAILABLE,
                        "the store did not answer, so this may or may not have applied; retry with its idempotency key: "
                                + reason)
                : unchanged(found);
    }

    private void afterRejection(DataAccessException e, Session session) {
        try {
            if (e.getCause() instanceof SQLException cause) {
                backend.afterRejection(cause, session.sql());
            }
        } catch (DataAccessException again) {
            log.debug("What held a lock could not be ended", again);
        }
    }

    /** After a failure, tries a sizeable write, so that a few free bytes do not count as room. */
    public void probe() {
        try {
            exclusively(() -> {
                transact(sql -> sql.update("INSERT INTO probe (filler) VALUES (?)", (Object) new byte[PROBE_BYTES]));
                transact(sql -> sql.update("DELETE FROM probe"));
                outage = null;
            });
            log.info("The store can be written again");
        } catch (Refusal stillFailing) {
            log.debug("The store still cannot be written: {}", failure());
        }
    }

    private static Refusal unchanged(Outage outage) {
        String state = outage.isUnreachable() ? "reached" : "written";
        return new Refusal(
                Refusal.Kind.UNAVAILABLE, "the store cannot be " + state + ", so nothing changed: " + outage.reason());
    }

    @Override
    public void close() throws IOException {
        try (backend) {
            reader.close();
            exclusively(this::leave);
            writer.close();
        }
    }

    private void leave() {
        try {
            if (run != null && outage == null && writer.isConnected()) {
                run.unregister(writer.sql());
            }
        } catch (DataAccessException e) {
            log.debug("The next server will find that this one has gone", e);
        }
    }
}
