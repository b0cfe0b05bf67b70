package dev.throng.server.store.sql;

import dev.throng.server.settings.StartupException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/**
 * Moves SQLite's log into the main file, in such a way that a main file shows when its log is missing.
 *
 * <p>{@code user_version} is 1 during each of these checkpoints, and 0 again in the log just after. So the main file
 * alone reads 1, while whatever has seen the log reads 0: a clean stop, a backup, or another program that merged the two.
 */
final class WriteAheadLog {
    private static final Logger log = LoggerFactory.getLogger(WriteAheadLog.class);

    /** As often as SQLite would by itself. */
    private static final int PAGES_PER_CHECKPOINT = 1000;

    // The file's header, as SQLite's file format defines it.
    private static final int HEADER_BYTES = 100;
    private static final int WRITE_VERSION_OFFSET = 18;
    private static final int WRITE_VERSION_WITH_LOG = 2;
    private static final int USER_VERSION_OFFSET = 60;

    /** The first commit is followed by a checkpoint, and so is one after a checkpoint that failed. */
    private boolean isDue = true;

    /** The length of the log after the last checkpoint. Another program's read can keep it from starting again. */
    private long pagesLeft;

    /** Before any connection, because SQLite would make an empty log. */
    static void requirePresent(Path file) throws IOException {
        Path logFile = Path.of(file + "-wal");
        if (!Files.exists(file) || (Files.exists(logFile) && Files.size(logFile) > 0)) {
            return;
        }
        ByteBuffer header;
        try (InputStream in = Files.newInputStream(file)) {
            header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
        }
        if (header.limit() == HEADER_BYTES
                && header.get(WRITE_VERSION_OFFSET) == WRITE_VERSION_WITH_LOG
                && header.getInt(USER_VERSION_OFFSET) == 1) {
            throw new StartupException(
                    file.toAbsolutePath()
                            + " is from a server that crashed or still ran, and its latest changes are in "
                            + logFile.getFileName() + ", which is missing or empty.",
                    "Put that file beside it. If it is lost, go on without those changes after this command: sqlite3 "
                            + file.getFileName() + " \"PRAGMA user_version = 0\"");
        }
    }

    /** On the writer's turn. The commit stands whatever happens here. */
    void afterCommit(Sql sql) {
        try {
            long pages = pagesIn(sql);
            pagesLeft = Math.min(pagesLeft, pages);
            if (isDue || pages - pagesLeft >= PAGES_PER_CHECKPOINT) {
                isDue = true;
                checkpoint(sql);
                pagesLeft = pagesIn(sql);
                isDue = false;
            }
        } catch (DataAccessException e) {
            log.debug("The checkpoint is tried again after the next commit", e);
        }
    }

    private static void checkpoint(Sql sql) {
        try {
            sql.execute("PRAGMA user_version = 1");
        } finally {
            // Also on a full disk, where it lets the log use its own space again.
            try {
                sql.execute("PRAGMA wal_checkpoint(PASSIVE)");
            } finally {
                sql.execute("PRAGMA user_version = 0");
            }
        }
    }

    private static long pagesIn(Sql sql) {
        return Objects.requireNonNull(
                sql.queryForObject("PRAGMA wal_checkpoint(NOOP)", (row, index) -> row.getLong(2)));
    }
}
