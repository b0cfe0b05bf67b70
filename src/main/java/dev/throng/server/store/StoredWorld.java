package dev.throng.server.store;

import dev.throng.engine.document.Limits;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.Workers;
import dev.throng.engine.world.World;
import dev.throng.server.store.SnapshotTables.Header;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One durable world's rows. Thread-safe. */
public final class StoredWorld {
    private static final Logger log = LoggerFactory.getLogger(StoredWorld.class);

    private final Database database;
    private final SnapshotTables snapshots;
    private final long id;
    private final String name;
    private final String description;

    /** Replays share it, and old history is only dropped while none runs. */
    private final ReadWriteLock history = new ReentrantReadWriteLock();

    private volatile List<Header> headers;
    private volatile long historyFrom;
    private volatile boolean deleted;

    StoredWorld(Database database, long id, String name, String description) {
        this.database = database;
        this.snapshots = new SnapshotTables(database, id);
        this.id = id;
        this.name = name;
        this.description = description;
        this.headers = snapshots.headers();
        this.historyFrom = firstExactTick(headers);
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** The earliest tick that {@link #at} can give; past every tick if there is none. */
    public long historyFrom() {
        return historyFrom;
    }

    /** Replay is exact only within one version of the engine. */
    private static long firstExactTick(List<Header> headers) {
        long first = Long.MAX_VALUE;
        for (Header header : headers) {
            first = header.engineVersion() == World.ENGINE_VERSION ? Math.min(first, header.tick()) : Long.MAX_VALUE;
        }
        return first;
    }

    /** The world at its last committed tick. */
    public Recovered recover(Limits limits, Workers workers) throws IOException {
        history.readLock().lock();
        try {
            Progress progress = database.read(sql -> JournalTables.progress(sql, id));
            Replay replay = replay(headers, progress.tick(), limits, workers);
            if (replay.moved() && replay.crossedEngines()) {
                log.warn("World '{}' replayed a journal from another engine version, so it may have drifted", name);
            }
            if (replay.refused() > 0) {
                log.warn("World '{}' refused {} journalled commands in replay", name, replay.refused());
            }
            List<KeyedReply> replies = database.read(sql -> JournalTables.replies(sql, id));
            boolean saved = !replay.moved() && !replay.crossedEngines();
            return new Recovered(replay.world(), progress, replay.seq(), replies, saved);
        } finally {
            history.readLock().unlock();
        }
    }

    /** The world just before it went on from a committed tick, or null if that tick has left its history. */
    public @Nullable World at(long tick, Limits limits, Workers workers) throws IOException {
        history.readLock().lock();
        try {
            long from = historyFrom;
            List<Header> usable = headers.stream()
                    .filter(header -> header.engineVersion() == World.ENGINE_VERSION && header.tick() >= from)
                    .toList();
            return tick < from || deleted
                    ? null
                    : replay(usable, tick, limits, workers).world();
        } finally {
            history.readLock().unlock();
        }
    }

    private Replay replay(List<Header> candidates, long tick, Limits limits, Workers workers) throws IOException {
        String damage = "there is none";
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Header header = candidates.get(i);
            if (header.tick() > tick) {
                continue;
            }
            World world;
            try {
                world = snapshots.read(header, limits);
            } catch (IOException | RuntimeException e) {
                damage = String.valueOf(e.getMessage());
                log.warn("World '{}' has a damaged snapshot at tick {}: {}", name, header.tick(), damage);
                continue;
            }
            Replay replay = new Replay(database, id, header, world, workers);
            replay.runTo(tick);
            return replay;
        }
        throw new IOException("no snapshot can be read: " + damage);
    }

    /** Writes the world's row with its first snapshot. */
    synchronized void create(Snapshot snapshot, Progress progress) {
        Header first = new Header(1, snapshot.tick(), 0, World.ENGINE_VERSION, System.currentTimeMillis());
        snapshots.write(
                first,
                SnapshotFormat.pack(snapshot),
                sql -> sql.update(
                        "INSERT INTO world (id, name, description, tick, clock, library_change)"
                                + " VALUES (?, ?, ?, ?, ?, ?)",
                        id,
                        name,
                        description,
                        progress.tick(),
                        progress.clock().name(),
                        progress.libraryChange()));
        keep(List.of(first));
    }

    /** Adds a snapshot of committed state, and drops the history that is older than {@code span}. */
    synchronized void save(Checkpoint checkpoint, Duration span) {
        if (deleted) {
            return;
        }
        byte[] packed = SnapshotFormat.pack(checkpoint.snapshot());
        List<Header> all = new ArrayList<>(headers);
        Header header = new Header(
                all.get(all.size() - 1).seq() + 1,
                checkpoint.snapshot().tick(),
                checkpoint.journalSeq(),
                World.ENGINE_VERSION,
                System.currentTimeMillis());
        all.add(header);
        boolean alone = history.writeLock().tryLock();
        try {
            int oldest = alone ? oldestNeeded(all, span, checkpoint.tickRate()) : 0;
            snapshots.write(header, packed, sql -> {
                snapshots.dropBefore(sql, all.get(oldest));
                sql.update("DELETE FROM keyed_reply WHERE world_id = ? AND seq < ?", id, checkpoint.oldestReply());
            });
            keep(all.subList(oldest, all.size()));
        } finally {
            if (alone) {
                history.writeLock().unlock();
            }
        }
    }

    /**
     * The last snapshot that is at least {@code span} old, in ticks or by the wall clock: a stepped world outruns the
     * clock, and one that only takes commands never ages in ticks. The last but one always stays, to fall back on.
     */
    private static int oldestNeeded(List<Header> all, Duration span, int tickRate) {
        Header newest = all.get(all.size() - 1);
        long tick = newest.tick() - span.toMillis() * tickRate / 1000;
        long time = newest.takenAt() - span.toMillis();
        int oldest = all.size() - 2;
        while (oldest > 0 && all.get(oldest).tick() > tick && all.get(oldest).takenAt() > time) {
            oldest--;
        }
        return oldest;
    }

    private void keep(List<Header> kept) {
        headers = List.copyOf(kept);
        historyFrom = firstExactTick(kept);
    }

    /** Removes every row. Journal entries that are still queued are confirmed without being written. */
    public synchronized void delete() {
        database.exclusively(() -> {
            database.write(sql -> {
                for (String table : List.of("journal", "keyed_reply", "snapshot", "snapshot_chunk")) {
                    sql.update("DELETE FROM " + table + " WHERE world_id = ?", id);
                }
                sql.update("DELETE FROM world WHERE id = ?", id);
            });
            deleted = true;
        });
    }

    long id() {
        return id;
    }

    boolean isDeleted() {
        return deleted;
    }
}
