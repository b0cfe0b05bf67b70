package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.World;
import dev.throng.server.store.SnapshotTables.Header;
import dev.throng.server.store.sql.Database;
import java.util.List;
import java.util.Optional;

/**
 * The ticks and commands that another version of the engine ran after a world's last readable snapshot. Replaying them
 * would give other ids and events than clients have seen.
 *
 * @param tick the world's last committed tick
 * @param lastSeq its last journal row
 * @param isLatest whether the other engine was the last to run the world; if not, this one's snapshots are damaged
 */
record ForeignJournal(long worldId, String name, Header snapshot, long tick, long lastSeq, boolean isLatest) {
    /** {@code lastEngine} wrote the journal row {@code lastSeq}. Both are 0 if the journal is empty. */
    private record WorldEnd(long id, String name, long tick, long lastSeq, int lastEngine) {}

    /** It runs before migrations, so it reads only the columns that every version of the store has. */
    static List<ForeignJournal> findAll(Database database) {
        if (!database.read(sql -> sql.hasTable("snapshot_chunk"))) {
            return List.of();
        }
        // Before the snapshots, because a member that takes a world meanwhile marks its snapshot before it ticks.
        List<WorldEnd> worlds = database.read(sql -> sql.query(
                "SELECT w.id, w.name, w.tick, j.seq, j.engine_version FROM world w LEFT JOIN journal j"
                        + " ON j.world_id = w.id AND j.seq = (SELECT MAX(seq) FROM journal WHERE world_id = w.id)"
                        + " ORDER BY w.id",
                (row, index) ->
                        new WorldEnd(row.getLong(1), row.getString(2), row.getLong(3), row.getLong(4), row.getInt(5))));
        return worlds.stream().flatMap(world -> find(database, world).stream()).toList();
    }

    private static Optional<ForeignJournal> find(Database database, WorldEnd world) {
        SnapshotTables snapshots = new SnapshotTables(database, world.id(), readOnly -> {});
        List<Header> headers = snapshots.uncheckedHeaders();
        long lastForeignRow = world.lastEngine() == World.ENGINE_VERSION ? 0 : world.lastSeq();
        if (headers.stream().allMatch(header -> header.isOfThisEngine() && header.journalSeq() >= lastForeignRow)) {
            return Optional.empty();
        }
        Header newest = headers.get(headers.size() - 1);
        long lastSeq = Math.max(world.lastSeq(), newest.journalSeq());
        List<Header> exact = replayable(headers, world.tick(), lastSeq);
        boolean isLatest = !newest.isOfThisEngine() || newest.journalSeq() < lastForeignRow;
        return snapshots
                .newestWhole(headers)
                .filter(start -> !exact.contains(start) || start.journalSeq() < lastForeignRow)
                .map(start -> new ForeignJournal(world.id(), world.name(), start, world.tick(), lastSeq, isLatest));
    }

    /** The snapshots from which this engine can reach a world's end without repeating anything that another ran. */
    static List<Header> replayable(List<Header> headers, long tick, long lastSeq) {
        int first = headers.size();
        long nextTick = tick;
        long nextSeq = lastSeq;
        while (first > 0) {
            Header header = headers.get(first - 1);
            if (!header.isOfThisEngine() && (header.tick() != nextTick || header.journalSeq() != nextSeq)) {
                break;
            }
            nextTick = header.tick();
            nextSeq = header.journalSeq();
            first--;
        }
        return headers.subList(first, headers.size());
    }

    /** Such as {@code 'demo' (450 ticks and 46 requests after tick 900)}. */
    String describe() {
        return Spelling.quote(name) + " (" + count(tick - snapshot.tick(), "tick") + " and "
                + count(lastSeq - snapshot.journalSeq(), "request") + " after tick " + snapshot.tick() + ")";
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
