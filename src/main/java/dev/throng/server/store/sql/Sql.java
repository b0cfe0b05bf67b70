package dev.throng.server.store.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Statements on one connection, with the few phrases in which the databases differ. */
public final class Sql extends JdbcTemplate implements AutoCloseable {
    /** PostgreSQL's text cannot hold NUL, so there this noncharacter starts an escape. */
    private static final String ESCAPE = "\uffff";

    private final SingleConnectionDataSource connection;
    private final boolean isPostgres;

    Sql(Connection opened, boolean isPostgres) {
        connection = new SingleConnectionDataSource(opened, true);
        setDataSource(connection);
        this.isPostgres = isPostgres;
    }

    /** A user's text, as a column takes it. */
    public @Nullable String stored(@Nullable String text) {
        return text != null && isPostgres ? text.replace(ESCAPE, ESCAPE + "1").replace("\0", ESCAPE + "0") : text;
    }

    /** Undoes {@link #stored}. */
    public String text(String stored) {
        return isPostgres ? stored.replace(ESCAPE + "0", "\0").replace(ESCAPE + "1", ESCAPE) : stored;
    }

    /** Ends a query that must wait for other transactions on its rows, and keep them out. SQLite has no others. */
    public String forUpdate() {
        return isPostgres ? " FOR NO KEY UPDATE" : "";
    }

    public boolean hasTable(String name) {
        String count = isPostgres
                ? "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
                : "SELECT COUNT(*) FROM sqlite_master WHERE type = 'table' AND name = ?";
        return number(count, name) > 0;
    }

    public long number(String query, @Nullable Object... arguments) {
        return Objects.requireNonNull(queryForObject(query, Long.class, arguments));
    }

    /** An error that counts as a lost connection. */
    static DataAccessException disconnected(String reason) {
        return new CannotGetJdbcConnectionException(reason, new SQLException(reason, "08004"));
    }

    @Override
    public void close() {
        connection.destroy();
    }
}
