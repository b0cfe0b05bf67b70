package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.World;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.core.JacksonException;

/** The SQL for worlds' commands and keyed replies. */
final class JournalTables {
    /** Commands that applied together, after {@code tick}. */
    @SuppressWarnings("ArrayRecordComponent") // decoded later, so as not to hold the database meanwhile
    record Row(long seq, long tick, int engineVersion, byte[] commands, boolean isIntact) {}

    private static final Logger log = LoggerFactory.getLogger(JournalTables.class);
    private static final int PAGE_ROWS = 64;
    private static final int PAGE_BYTES = 1 << 20;

    private JournalTables() {}

    /** Writes every entry's commands and reply, and the progress of each world's last entry. */
    static void write(JdbcTemplate sql, List<Journal.Entry> entries) {
        List<Object[]> rows = new ArrayList<>();
        List<Object[]> replies = new ArrayList<>();
        Map<Long, WorldTable.Committed> latest = new LinkedHashMap<>();
        for (Journal.Entry entry : entries) {
            if (entry.journal().world().isDeleted()) {
                continue;
            }
            long world = entry.journal().world().id();
            latest.put(world, new WorldTable.Committed(entry.progress(), entry.seq()));
            if (!entry.commands().isEmpty()) {
                byte[] commands = Codec.COMMANDS.encode(entry.commands());
                int checksum = RowChecksum.of(commands, entry.seq(), entry.tick());
                rows.add(new Object[] {world, entry.seq(), entry.tick(), World.ENGINE_VERSION, commands, checksum});
            }
            KeyedReply reply = entry.reply();
            if (reply != null) {
                byte[] outcomes = Codec.OUTCOMES.encode(reply.outcomes());
                int checksum = RowChecksum.of(outcomes, reply.tick());
                replies.add(new Object[] {
                    world, reply.number(), reply.key(), reply.fingerprint(), reply.tick(), outcomes, checksum
                });
            }
        }
        batch(
                sql,
                "INSERT INTO journal (world_id, seq, tick, engine_version, commands, checksum)"
                        + " VALUES (?, ?, ?, ?, ?, ?)",
                rows);
        batch(
                sql,
                "INSERT INTO keyed_reply (world_id, seq, idempotency_key, fingerprint, tick, outcomes, checksum)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?)",
                replies);
        WorldTable.update(sql, latest);
    }

    private static void batch(JdbcTemplate sql, String statement, List<Object[]> rows) {
        if (!rows.isEmpty()) {
            sql.batchUpdate(statement, rows);
        }
    }

    /** The next few rows after {@code seq}. */
    static List<Row> page(JdbcTemplate sql, long world, long seq) {
        return Objects.requireNonNull(sql.query(
                "SELECT seq, tick, engine_version, commands, checksum FROM journal WHERE world_id = ? AND seq > ?"
                        + " ORDER BY seq LIMIT ?",
                JournalTables::readPage,
                world,
                seq,
                PAGE_ROWS));
    }

    private static List<Row> readPage(ResultSet row) throws SQLException {
        List<Row> page = new ArrayList<>();
        long bytes = 0;
        while (bytes < PAGE_BYTES && row.next()) {
            long seq = row.getLong(1);
            long tick = row.getLong(2);
            byte[] commands = row.getBytes(4);
            boolean isIntact = RowChecksum.matches(row, RowChecksum.of(commands, seq, tick));
            page.add(new Row(seq, tick, row.getInt(3), commands, isIntact));
            bytes += commands.length;
        }
        return page;
    }

    static List<KeyedReply> replies(JdbcTemplate sql, long world) {
        return sql.query(
                "SELECT seq, idempotency_key, fingerprint, tick, outcomes, checksum FROM keyed_reply WHERE world_id = ?"
                        + " ORDER BY seq",
                (row, index) -> readReply(row),
                world);
    }

    /** A damaged reply still holds its key, so that a retry cannot apply twice. */
    private static KeyedReply readReply(ResultSet row) throws SQLException {
        byte[] outcomes = row.getBytes(5);
        try {
            if (RowChecksum.matches(row, RowChecksum.of(outcomes, row.getLong(4)))) {
                return new KeyedReply(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        Codec.OUTCOMES.decode(outcomes));
            }
        } catch (JacksonException unreadable) {
            log.debug("A stored reply cannot be decoded", unreadable);
        }
        log.warn("The stored reply to the idempotency key {} is damaged", Spelling.quote(row.getString(2)));
        return KeyedReply.lost(row.getLong(1), row.getString(2));
    }
}
