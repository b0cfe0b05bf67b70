package dev.throng.server.store.sql;

import java.io.Closeable;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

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
