package dev.throng.server.store;

import dev.throng.engine.world.World;
import dev.throng.server.store.SnapshotTables.Header;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;

/**
 * Drops a {@link ForeignJournal}, so that its world goes on from the snapshot before it. Clients have seen the ids and
 * event numbers of the dropped ticks, so the world skips all that those can have used. No server may be running it.
 */
final class JournalDiscard {
    /*
     * A world is saved after about a second of work, and to use this many numbers takes an hour or more. They still fit
     * 54 times into the 39 bits of an agent's id, and 9,007 times into the 53 bits that JavaScript keeps exact.
     */
    static final long MOST_AGENT_IDS = 10_000_000_000L;
    static final long MOST_OTHER_NUMBERS = 1_000_000_000_000L;

    private static final Logger log = LoggerFactory.getLogger(JournalDiscard.class);

    private final Database database;
    private final ForeignJournal journal;
    private final Header start;
    private final long id;

    JournalDiscard(Database database, ForeignJournal journal) {
        this.database = database;
        this.journal = journal;
        this.start = journal.snapshot();
        this.id = journal.worldId();
    }

    /** All or nothing. Throws {@link IOException} if the world is damaged. */
    void run() throws IOException {
        StoredWorld stored = new StoredWorld(
                database,
                database.read(sql -> WorldTable.find(sql, journal.name())).orElseThrow());
        WorldTable.Committed committed = WorldTable.committed(database, stored);
        SnapshotTables snapshots = new SnapshotTables(database, id, noOtherServer -> {});
        List<Header> headers = snapshots.headers();
        if (!headers.contains(start)) {
            throw new IOException("the row of its snapshot is damaged");
        }
        World world = snapshots.readAlone(start);
        world.skipNumbers(agentIdsUsed(world.maxAgents(), committed.lastSeq()), MOST_OTHER_NUMBERS);

        Header only = Header.takenNow(headers.get(headers.size() - 1).seq() + 1, start.tick(), start.journalSeq());
        // The journal may have held reloads, so every archetype is brought up to date again.
        Progress progress = committed.progress().at(start.tick()).reloaded(0);
        String instance = UUID.randomUUID().toString();
        snapshots.write(only, world.snapshot(), sql -> {
            forgetKeys(sql);
            // A fall-back to an older snapshot would use the skipped numbers again.
            snapshots.dropBefore(sql, only);
            sql.update("DELETE FROM journal WHERE world_id = ?", id);
            WorldTable.update(sql, Map.of(stored, new WorldTable.Committed(progress, start.journalSeq())));
            sql.update("UPDATE world SET instance = ?, epoch = epoch + 1, member_id = NULL WHERE id = ?", instance, id);
        });
        log.warn(
                "Dropped the journal of {}. The world goes on from that tick as instance {}, with higher ids and event"
                        + " numbers than it has used.",
                journal.describe(),
                instance);
    }

    /** No tick and no command spawns more agents than the world can hold. */
    private long agentIdsUsed(int maxAgents, long lastSeq) {
        long steps = journal.tick() - start.tick();
        long seq = start.journalSeq();
        for (List<JournalTables.Row> page = rowsAfter(seq); !page.isEmpty(); page = rowsAfter(seq)) {
            for (JournalTables.Row row : page) {
                if (row.seq() != ++seq || !row.isIntact()) {
                    return MOST_AGENT_IDS;
                }
                try {
                    steps += Codec.COMMANDS.decode(row.commands()).size();
                } catch (JacksonException unreadable) {
                    return MOST_AGENT_IDS;
                }
            }
        }
        return seq < lastSeq ? MOST_AGENT_IDS : Math.min(MOST_AGENT_IDS, Math.min(MOST_AGENT_IDS, steps) * maxAgents);
    }

    private List<JournalTables.Row> rowsAfter(long seq) {
        return database.read(sql -> JournalTables.page(sql, id, seq));
    }

    /**
     * Frees the keys of dropped commands, so that a retry applies them. A step keeps its key, and so its target.
     *
     * <p>A reply notes its tick but not its journal row, and the snapshot may lie between the rows of one tick. Each of
     * that tick's replies has one row, in the same order. That places them all unless some rows had no key; the rest are
     * marked as in doubt.
     */
    private void forgetKeys(Sql sql) {
        byte[] ofAStep = Codec.OUTCOMES.encode(List.of());
        sql.update(
                "DELETE FROM keyed_reply WHERE world_id = ? AND tick > ? AND outcomes <> ?", id, start.tick(), ofAStep);
        List<Long> replies = sql.query(
                "SELECT seq FROM keyed_reply WHERE world_id = ? AND tick = ? AND outcomes <> ? ORDER BY seq",
                (row, index) -> row.getLong(1),
                id,
                start.tick(),
                ofAStep);
        long mostDropped = sql.number(
                "SELECT COUNT(*) FROM journal WHERE world_id = ? AND tick = ? AND seq > ?",
                id,
                start.tick(),
                start.journalSeq());
        long mostKept = start.journalSeq() - lastRowOfAnEarlierTick(sql);
        for (int i = (int) Math.max(0, replies.size() - mostDropped); i < replies.size(); i++) {
            if (i >= mostKept) {
                sql.update("DELETE FROM keyed_reply WHERE world_id = ? AND seq = ?", id, replies.get(i));
            } else {
                sql.update(
                        "UPDATE keyed_reply SET fingerprint = ? WHERE world_id = ? AND seq = ?",
                        KeyedReply.IN_DOUBT,
                        id,
                        replies.get(i));
            }
        }
    }

    /** Old rows are gone, but a snapshot still tells how many came before it. */
    private long lastRowOfAnEarlierTick(Sql sql) {
        return sql.number(
                "SELECT COALESCE(MAX(seq), 0) FROM (SELECT seq FROM journal WHERE world_id = ? AND tick < ?"
                        + " UNION ALL SELECT journal_seq FROM snapshot WHERE world_id = ? AND tick < ?) earlier",
                id,
                start.tick(),
                id,
                start.tick());
    }
}
