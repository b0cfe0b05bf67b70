package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** The SQL for worlds' commands, progress and keyed replies. */
final class JournalTables {
    /** Commands that applied together, after {@code tick}. */
    @SuppressWarnings("ArrayRecordComponent") // decoded later, so as not to hold the database meanwhile
    record Row(long seq, long tick, int engineVersion, byte[] commands) {}

    private static final int PAGE_ROWS = 64;

    private JournalTables() {}

    /** Writes every entry's commands and reply, and the progress of the {@code latest} entry of each world. */
    static void write(JdbcTemplate sql, List<Journal.Entry> entries, Collection<Journal.Entry> latest) {
        List<Object[]> rows = new ArrayList<>();
        List<Object[]> replies = new ArrayList<>();
        for (Journal.Entry entry : entries) {
            StoredWorld world = entry.journal().world();
            if (world.isDeleted()) {
                continue;
            }
            if (!entry.commands().isEmpty()) {
                byte[] commands = Codec.COMMANDS.encode(entry.commands());
                rows.add(new Object[] {world.id(), entry.seq(), entry.tick(), World.ENGINE_VERSION, commands});
            }
            KeyedReply reply = entry.reply();
            if (reply != null) {
                byte[] outcomes = Codec.OUTCOMES.encode(reply.outcomes());
                replies.add(new Object[] {
                    world.id(), reply.number(), reply.key(), reply.fingerprint(), reply.tick(), outcomes
                });
            }
        }
        batch(sql, "INSERT INTO journal (world_id, seq, tick, engine_version, commands) VALUES (?, ?, ?, ?, ?)", rows);
        batch(
                sql,
                "INSERT INTO keyed_reply (world_id, seq, idempotency_key, fingerprint, tick, outcomes)"
                        + " VALUES (?, ?, ?, ?, ?, ?)",
                replies);
        batch(
                sql,
                "UPDATE world SET tick = ?, clock = ?, library_change = ? WHERE id = ?",
                latest.stream().map(JournalTables::progressOf).toList());
    }

    private static Object[] progressOf(Journal.Entry entry) {
        Progress progress = entry.progress();
        long world = entry.journal().world().id();
        return new Object[] {progress.tick(), progress.clock().name(), progress.libraryChange(), world};
    }

    private static void batch(JdbcTemplate sql, String statement, List<Object[]> rows) {
        if (!rows.isEmpty()) {
            sql.batchUpdate(statement, rows);
        }
    }

    /** The next few rows after {@code seq}. */
    static List<Row> page(JdbcTemplate sql, long world, long seq) {
        return sql.query(
                "SELECT seq, tick, engine_version, commands FROM journal WHERE world_id = ? AND seq > ?"
                        + " ORDER BY seq LIMIT ?",
                (row, index) -> new Row(row.getLong(1), row.getLong(2), row.getInt(3), row.getBytes(4)),
                world,
                seq,
                PAGE_ROWS);
    }

    static Progress progress(JdbcTemplate sql, long world) {
        return sql.queryForObject(
                "SELECT tick, clock, library_change FROM world WHERE id = ?",
                (row, index) -> new Progress(row.getLong(1), ClockMode.valueOf(row.getString(2)), row.getLong(3)),
                world);
    }

    static List<KeyedReply> replies(JdbcTemplate sql, long world) {
        return sql.query(
                "SELECT seq, idempotency_key, fingerprint, tick, outcomes FROM keyed_reply WHERE world_id = ?"
                        + " ORDER BY seq",
                (row, index) -> new KeyedReply(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        Codec.OUTCOMES.decode(row.getBytes(5))),
                world);
    }
}
