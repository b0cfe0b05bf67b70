package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.settings.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/**
 * The SQLite file, and all that is particular to SQLite. Threads take turns on one connection, so each keeps its turn
 * short. A write has reached the disk when it returns.
 */
public final class Database implements AutoCloseable {
    static final String FILE_NAME = "throng.db";

    private static final Logger log = LoggerFactory.getLogger(Database.class);
    private static final int PROBE_BYTES = 1 << 20;
    private static final int LOG_BYTES_KEPT = 16 << 20;

    private final FileChannel folderLock;
    private final SingleConnectionDataSource connection;
    private final JdbcTemplate jdbc;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable String failure;

    private Database(FileChannel folderLock, Connection connection) {
        this.folderLock = folderLock;
        this.connection = new SingleConnectionDataSource(connection, true);
        this.jdbc = new JdbcTemplate(this.connection);
    }

    /** Opens the database in this folder, making or migrating it as needed. */
    public static Database open(Path folder) {
        try {
            Files.createDirectories(folder);
            FileChannel lock = FileChannel.open(
                    folder.resolve("throng.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                claim(lock, folder);
                return new Database(lock, connect(folder.resolve(FILE_NAME)));
            } catch (IOException | SQLException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException | SQLException | FlywayException e) {
            throw new StartupException(
                    "The store in " + folder.toAbsolutePath() + " cannot be opened: "
                            + NestedExceptionUtils.getMostSpecificCause(e),
                    "Check that the folder is writable, that its disk has room, and that " + FILE_NAME
                            + " is whole and not from a later release. Or set another throng.data-dir.",
                    e);
        }
    }

    private static void claim(FileChannel lock, Path folder) throws IOException {
        try {
            if (lock.tryLock() == null) {
                throw inUse(folder);
            }
        } catch (OverlappingFileLockException e) {
            throw inUse(folder);
        }
    }

    private static StartupException inUse(Path folder) {
        return new StartupException(
                "The data folder " + folder.toAbsolutePath() + " is in use by another Throng server.",
                "Stop that server, or give this one its own throng.data-dir.",
                null);
    }

    private static Connection connect(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enableFullSync(true); // on macOS a plain fsync leaves the data in the drive's cache
        config.setJournalSizeLimit(LOG_BYTES_KEPT);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        Flyway.configure(Database.class.getClassLoader())
                .dataSource(source)
                .placeholders(Map.of("bytes", "BLOB"))
                .ignoreMigrationPatterns(new String[0]) // so that a store from a later release is refused
                .load()
                .migrate();
        return source.getConnection();
    }

    /** Why writes fail, or null while they succeed. */
    @Nullable
    String failure() {
        return failure;
    }

    /** The answer to any change while writes are known to fail; otherwise null. */
    public @Nullable Refusal obstacle() {
        String reason = failure;
        return reason == null ? null : unavailable(reason);
    }

    void requireWritable() {
        Refusal obstacle = obstacle();
        if (obstacle != null) {
            throw obstacle;
        }
    }

    <T> T read(Function<JdbcTemplate, T> query) {
        turn.lock();
        try {
            return query.apply(jdbc);
        } finally {
            turn.unlock();
        }
    }

    /** Keeps every other thread out of the database meanwhile. */
    void exclusively(Runnable action) {
        turn.lock();
        try {
            action.run();
        } finally {
            turn.unlock();
        }
    }

    /** Runs one transaction, or throws a {@link Refusal} having changed nothing. */
    void write(Consumer<JdbcTemplate> changes) {
        turn.lock();
        try {
            transact(changes);
        } catch (DataAccessException e) {
            String reason = String.valueOf(e.getMostSpecificCause().getMessage());
            if (failure == null) {
                log.error("The store cannot be written, so changes are refused until it can: {}", reason);
            }
            failure = reason;
            throw unavailable(reason);
        } finally {
            turn.unlock();
        }
    }

    /** Not through JDBC's transactions: the driver loses track of one that SQLite ends by itself on a full disk. */
    private void transact(Consumer<JdbcTemplate> changes) {
        try {
            jdbc.execute("BEGIN");
            changes.accept(jdbc);
            jdbc.execute("COMMIT");
        } catch (RuntimeException | Error e) {
            try {
                jdbc.execute("ROLLBACK");
            } catch (DataAccessException alreadyEnded) {
                e.addSuppressed(alreadyEnded);
            }
            throw e;
        }
    }

    /** After a failure, tries a sizeable write, so that a few free bytes do not count as room. */
    void probe() {
        try {
            write(sql -> sql.update("INSERT INTO probe (filler) VALUES (?)", (Object) new byte[PROBE_BYTES]));
            write(sql -> sql.update("DELETE FROM probe"));
            failure = null;
            log.info("The store can be written again");
        } catch (Refusal stillFailing) {
            log.debug("The store still cannot be written: {}", failure);
        }
    }

    private static Refusal unavailable(String reason) {
        return new Refusal(Refusal.Kind.UNAVAILABLE, "the store cannot be written, so nothing changed: " + reason);
    }

    @Override
    public void close() throws IOException {
        turn.lock();
        try (folderLock) {
            connection.destroy();
        } finally {
            turn.unlock();
        }
    }
}
