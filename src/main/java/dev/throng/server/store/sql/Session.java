package dev.throng.server.store.sql;

import java.sql.SQLException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.CannotGetJdbcConnectionException;

/** One connection, opened when it is needed. Threads take turns on it, so each keeps its turn short. */
final class Session {
    private final ReentrantLock turn = new ReentrantLock(true);
    private final Backend backend;
    private final boolean locksStore;

    private @Nullable Sql sql;
    private boolean closed;

    Session(Backend backend, boolean locksStore) {
        this.backend = backend;
        this.locksStore = locksStore;
    }

    <T> T inTurn(Supplier<T> work) {
        turn.lock();
        try {
            return work.get();
        } finally {
            turn.unlock();
        }
    }

    /** Only in a turn. */
    Sql sql() {
        if (sql == null) {
            try {
                if (closed) {
                    throw new SQLException("the server is stopping");
                }
                sql = backend.connect(locksStore);
            } catch (SQLException e) {
                throw new CannotGetJdbcConnectionException("no connection", e);
            }
        }
        return sql;
    }

    boolean isConnected() {
        return sql != null;
    }

    void disconnect() {
        if (sql != null) {
            sql.close();
        }
        sql = null;
    }

    void close() {
        inTurn(() -> {
            disconnect();
            closed = true;
            return this;
        });
    }
}
