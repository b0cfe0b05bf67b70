package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.World;
import dev.throng.server.store.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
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

    /**
     * Writes every entry's commands and reply, and the progress of each world's last entry. It leaves out the worlds
     * that another server has taken, and gives them.
     */
    static Set<StoredWorld> write(Sql sql, List<Journal.Entry> entries) {
        Map<StoredWorld, WorldTable.Committed> latest = new HashMap<>();
        entries.forEach(
                entry -> latest.put(entry.journal().world(), new WorldTable.Committed(entry.progress(), entry.seq())));
        latest.keySet().removeIf(StoredWorld::isDeleted);
        Set<StoredWorld> lost = WorldTable.update(sql, latest);
        latest.keySet().removeAll(lost);
        List<@Nullable Object[]> rows = new ArrayList<>();
        List<@Nullable Object[]> replies = new ArrayList<>();
        for (Journal.Entry entry : entries) {
            if (!latest.containsKey(entry.journal().world())) {
                continue;
            }
            long world = entry.journal().world().id();
            if (!entry.commands().isEmpty()) {
                byte[] commands = Codec.COMMANDS.encode(entry.commands());
                int checksum = RowChecksum.of(commands, entry.seq(), entry.tick());
                rows.add(new @Nullable Object[] {
                    world, entry.seq(), entry.tick(), World.ENGINE_VERSION, commands, checksum
                });
            }
            KeyedReply reply = entry.reply();
            if (reply != null) {
                byte[] outcomes = Codec.OUTCOMES.encode(reply.outcomes());
                int checksum = RowChecksum.of(outcomes, reply.tick());
                replies.add(new @Nullable Object[] {
                    world,
                    reply.number(),
                    sql.stored(reply.key()),
                    reply.fingerprint(),
                    reply.tick(),
                    outcomes,
                    checksum
                });
            }
        }
        sql.batchUpdate(
                "INSERT INTO journal (world_id, seq, tick, engine_version, commands, checksum)"
                        + " VALUES (?, ?, ?, ?, ?, ?)",
                rows);
        sql.batchUpdate(
                "INSERT INTO keyed_reply (world_id, seq, idempotency_key, fingerprint, tick, outcomes, checksum)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?)",
                replies);
        return lost;
    }

    /** The next few rows after {@code seq}. */
    static List<Row> page(Sql sql, long world, long seq) {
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

    static List<KeyedReply> replies(Sql sql, long world) {
        return sql.query(
                "SELECT seq, idempotency_key, fingerprint, tick, outcomes, checksum FROM keyed_reply WHERE world_id = ?"
                        + " ORDER BY seq",
                (row, index) -> readReply(row, sql.text(row.getString(2))),
                world);
    }

    /** A damaged reply still holds its key, so that a retry cannot apply twice. */
    private static KeyedReply readReply(ResultSet row, String key) throws SQLException {
        byte[] outcomes = row.getBytes(5);
        try {
            if (RowChecksum.matches(row, RowChecksum.of(outcomes, row.getLong(4)))) {
                return new KeyedReply(
                        row.getLong(1), key, row.getString(3), row.getLong(4), Codec.OUTCOMES.decode(outcomes));
            }
        } catch (JacksonException unreadable) {
            log.debug("A stored reply cannot be decoded", unreadable);
        }
        log.warn("The stored reply to the idempotency key {} is damaged", Spelling.quote(key));
        return KeyedReply.lost(row.getLong(1), key);
    }
}
