package dev.throng.server.store.sql;

import dev.throng.server.settings.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** One file, in a folder that this process has to itself. */
final class Sqlite implements Backend {
    private static final int LOG_BYTES_KEPT = 16 << 20;

    private final FileChannel folderLock;
    private final SQLiteDataSource source;
    private final WriteAheadLog log = new WriteAheadLog();

    private Sqlite(FileChannel folderLock, Path file, boolean writes) {
        this.folderLock = folderLock;
        SQLiteConfig config = new SQLiteConfig();
        if (writes) {
            config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        } else {
            config.setReadOnly(true);
        }
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setJournalSizeLimit(LOG_BYTES_KEPT);
        config.setGetGeneratedKeys(false);
        source = new SQLiteDataSource(config) {
            /** Sets the pragmas that the driver's configuration misspells or lacks. */
            @Override
            public SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
                    throws SQLException {
                SQLiteConnection connection = super.getConnection(user, password);
                try (Statement statement = connection.createStatement()) {
                    // On macOS a plain fsync leaves the data in the drive's cache.
                    statement.execute("PRAGMA fullfsync = ON");
                    statement.execute("PRAGMA wal_autocheckpoint = 0"); // see WriteAheadLog
                    return connection;
                } catch (SQLException e) {
                    connection.close();
                    throw e;
                }
            }
        };
        source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
    }

    static Sqlite open(Path folder, boolean writes) {
        SqliteLibrary.load();
        try {
            Files.createDirectories(folder);
            FileChannel lock = FileChannel.open(
                    folder.resolve("throng.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                if (!tryLock(lock)) {
                    throw new StartupException(
                            "The data folder " + folder.toAbsolutePath() + " is in use by another Throng server.",
                            "Stop that server, or give this one its own throng.data-dir.");
                }
                WriteAheadLog.requirePresent(folder.resolve(Database.FILE_NAME));
                Sqlite sqlite = new Sqlite(lock, folder.resolve(Database.FILE_NAME), writes);
                if (writes) {
                    Backend.migrations(sqlite.source, "BLOB", "db/migration").migrate();
                }
                return sqlite;
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException | FlywayException e) {
            throw new StartupException(
                    "The store in " + folder.toAbsolutePath() + " cannot be opened: "
                            + NestedExceptionUtils.getMostSpecificCause(e),
                    "Check that the folder is writable, that its disk has room, and that " + Database.FILE_NAME
                            + " is whole and not from a later release. Or set another throng.data-dir.",
                    e);
        }
    }

    private static boolean tryLock(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public Sql connect(boolean locksStore) throws SQLException {
        return new Sql(source.getConnection(), false);
    }

    @Override
    public void commit(Sql sql) {
        sql.execute("COMMIT");
        log.afterCommit(sql);
    }

    @Override
    public ErrorKind kindOf(SQLException error) {
        int code = error.getErrorCode();
        return code == SQLiteErrorCode.SQLITE_CONSTRAINT.code || code == SQLiteErrorCode.SQLITE_TOOBIG.code
                ? ErrorKind.REJECTED
                : ErrorKind.UNWRITABLE;
    }

    @Override
    public void close() throws IOException {
        folderLock.close();
    }
}
