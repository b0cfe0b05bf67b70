package dev.throng.server.store.sql;

import java.io.Closeable;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;

/** What differs between the databases that a store can be in. */
sealed interface Backend extends Closeable permits Sqlite, Postgres {
    /** What an error says about the store. */
    enum ErrorKind {
        /** Only this statement or its data is at fault. */
        REJECTED,
        /** Nothing can be written, as on a full disk. */
        UNWRITABLE,
        /** The connection is gone, and with it any news of a commit that was under way. */
        UNREACHABLE
    }

    /** If it {@code locksStore}, the connection keeps out the servers that may not share the store with this one. */
    Sql connect(boolean locksStore) throws SQLException;

    void commit(Sql sql);

    /** Whether it is sure, without asking, that no other server has taken the store over. */
    default boolean holdsLease() {
        return true;
    }

    /** Asks, and fails as a lost connection does if the store is no longer this server's. */
    default void renewLease(Sql sql) {}

    /** Why this server can never use the store again, or null. */
    default @Nullable String fatalError() {
        return null;
    }

    /** The last statement of a server that stops. */
    default void leave(Sql sql) {}

    /** Whether it is a server, which other processes reach too. */
    boolean isRemote();

    ErrorKind kindOf(SQLException error);

    /** Does what it can so that the same statement succeeds when it is tried again. */
    default void afterRejection(SQLException error, Sql sql) {}

    static Flyway migrations(DataSource source, String bytesType, String... folders) {
        return Flyway.configure(Backend.class.getClassLoader())
                .dataSource(source)
                .locations(folders)
                .placeholders(Map.of("bytes", bytesType))
                .ignoreMigrationPatterns(new String[0]) // so that a store from a later release is refused
                .load();
    }
}
