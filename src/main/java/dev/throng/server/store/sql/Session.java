package dev.throng.server.store.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** One connection, opened when it is needed. Threads take turns on it, so each keeps its turn short. */
final class Session {
    private final ReentrantLock turn = new ReentrantLock(true);
    private final Backend backend;
    private final boolean locksStore;
    private @Nullable SingleConnectionDataSource connection;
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
                Connection opened = backend.connect();
                connection = new SingleConnectionDataSource(opened, true);
                if (locksStore) {
                    backend.lockStore(opened);
                }
                sql = new Sql(connection, backend.isRemote());
            } catch (SQLException e) {
                disconnect();
                throw new CannotGetJdbcConnectionException("no connection", e);
            }
        }
        return sql;
    }

    boolean isConnected() {
        return sql != null;
    }

    void disconnect() {
        if (connection != null) {
            connection.destroy();
        }
        connection = null;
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
