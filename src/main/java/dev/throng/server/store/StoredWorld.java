package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.memory.ReplaySupervisor;
import dev.throng.server.store.SnapshotTables.Header;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private final long epoch;
    private final WorldLabel label;

    /** Replays share it, and old history is only dropped while none runs. */
    private final ReadWriteLock history = new ReentrantReadWriteLock();

    /** Empty until the world is made or recovered. */
    private volatile List<Header> headers = List.of();

    private volatile long historyFrom = Long.MAX_VALUE;
    private volatile boolean deleted;
    private volatile boolean lost;

    StoredWorld(Database database, WorldTable.Entry entry) {
        this.database = database;
        this.id = entry.id();
        this.epoch = entry.epoch();
        this.label = entry.label();
        this.snapshots = new SnapshotTables(database, id, this::requireOwner);
    }

    private void requireOwner(Sql sql) {
        if (deleted) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "the world was deleted");
        }
        if (!Objects.equals(WorldTable.lockEpoch(sql, id), epoch)) {
            lost = true;
            throw label.moving();
        }
    }

    /** Throws a {@link Refusal} if another server may have changed the world. It may wait for the store. */
    public void requireLease() {
        database.requireLease();
    }

    /** Rises each time that a server takes the world. */
    public long epoch() {
        return epoch;
    }

    public WorldLabel label() {
        return label;
    }

    /** The earliest tick that {@link #at} can give; past every tick if there is none. */
    public long historyFrom() {
        return historyFrom;
    }

    /** Replay is exact only within one version of the engine. */
    private static List<Header> sinceEngineChange(List<Header> headers) {
        int first = headers.size();
        while (first > 0 && headers.get(first - 1).isOfThisEngine()) {
            first--;
        }
        return headers.subList(first, headers.size());
    }

    /** The world at its last committed tick. */
    public Recovered recover(ReplayContext context) throws IOException {
        history.readLock().lock();
        try {
            WorldTable.Committed committed = WorldTable.committed(database, this);
            keep(snapshots.headers());
            Progress progress = committed.progress();
            Progress reached = progress;
            List<Header> exact = ForeignJournal.replayable(headers, progress.tick(), committed.lastSeq());
            if (exact.isEmpty() && !headers.isEmpty()) {
                throw Replay.foreignJournal();
            }
            while (true) {
                Replay replay = replay(exact, reached.tick(), context);
                if (replay.seq() < committed.lastSeq()) {
                    throw replay.missingRow();
                }
                Progress stop = finish(replay, reached, context.supervisor());
                if (stop.equals(reached)) {
                    return recovered(replay, reached, progress);
                }
                reached = stop;
            }
        } finally {
            history.readLock().unlock();
        }
    }

    /**
     * Runs the ticks after the last command, and returns {@code progress}. But if one that was stored ahead runs away
     * with the memory or the time, nobody has seen it: that spoils the replay, and it returns where the next should stop.
     */
    private static Progress finish(Replay replay, Progress progress, ReplaySupervisor supervisor) {
        if (progress.clock() == ClockMode.REALTIME) {
            replay.tickTo(progress.tick() - Progress.lead(replay.world().tickRate()));
            supervisor.goAhead();
        }
        try {
            replay.tickTo(progress.tick());
            return progress;
        } catch (StoppedException e) {
            if (!supervisor.takeRunaway()) {
                throw e;
            }
            return progress.at(replay.world().tick() - 1).stoppedBy("the clock was stopped, because " + e.getMessage());
        }
    }

    private Recovered recovered(Replay replay, Progress reached, Progress stored) {
        if (!sinceEngineChange(headers).contains(replay.start())) {
            // Before the world goes on, or after a crash its ticks would be taken for the other engine's.
            snapshots.adoptFrom(replay.start());
            keep(snapshots.headers());
        }
        if (replay.refused() > 0) {
            log.warn("World '{}' refused {} journalled commands in replay", label.name(), replay.refused());
        }
        if (!reached.equals(stored)) {
            database.write(sql ->
                    WorldTable.update(sql, Map.of(this, new WorldTable.Committed(reached, replay.seq()))));
        }
        List<KeyedReply> replies = database.read(sql -> JournalTables.replies(sql, id));
        return new Recovered(replay.world(), reached, replay.seq(), replies, !replay.moved());
    }

    /** The world just before it went on from a committed tick, or null if that tick has left its history. */
    public @Nullable World at(long tick, ReplayContext context) throws IOException {
        history.readLock().lock();
        try {
            if (tick < historyFrom || deleted) {
                return null;
            }
            Replay replay = replay(sinceEngineChange(headers), tick, context);
            replay.tickTo(tick);
            return replay.world();
        } finally {
            history.readLock().unlock();
        }
    }

    private Replay replay(List<Header> candidates, long tick, ReplayContext context) throws IOException {
        String damage = "there is none";
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Header header = candidates.get(i);
            if (header.tick() > tick) {
                continue;
            }
            World world;
            try {
                world = snapshots.read(header, context);
            } catch (StoppedException | Refusal e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                damage = Objects.requireNonNullElse(e.getMessage(), "it ends too early");
                log.warn("World '{}' has a damaged snapshot at tick {}: {}", label.name(), header.tick(), damage);
                continue;
            }
            Replay replay = new Replay(database, id, header, world, context);
            replay.applyCommandsUpTo(tick);
            return replay;
        }
        String older = candidates.size() < headers.size() ? "; those before it are of another release's engine" : "";
        throw new IOException("no snapshot can be read: " + damage + older);
    }

    /** Writes the world's row with its first snapshot. */
    synchronized void create(WorldTable.Entry entry, Snapshot snapshot, Progress progress) {
        Header first = Header.takenNow(1, snapshot.tick(), 0);
        new SnapshotTables(database, id, noRowYet -> {}).write(first, snapshot, sql -> {
            WorldTable.insert(sql, entry);
            WorldTable.update(sql, Map.of(this, new WorldTable.Committed(progress, 0)));
        });
        keep(List.of(first));
    }

    /** Adds a snapshot of committed state, and drops the history that is older than {@code span}. */
    synchronized void save(Checkpoint checkpoint, Duration span) {
        if (deleted) {
            return;
        }
        List<Header> all = new ArrayList<>(headers);
        Header header = Header.takenNow(
                all.get(all.size() - 1).seq() + 1, checkpoint.snapshot().tick(), checkpoint.journalSeq());
        all.add(header);
        boolean alone = history.writeLock().tryLock();
        try {
            int oldest = alone ? oldestNeeded(all, span, checkpoint.tickRate()) : 0;
            snapshots.write(header, checkpoint.snapshot(), sql -> {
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
        historyFrom =
                sinceEngineChange(kept).stream().mapToLong(Header::tick).min().orElse(Long.MAX_VALUE);
    }

    /** Removes every row. Journal entries that are still queued are confirmed without being written. */
    public void delete() {
        database.exclusively(() -> {
            database.write(sql -> {
                if (!Objects.requireNonNullElse(WorldTable.lockEpoch(sql, id), epoch)
                        .equals(epoch)) {
                    throw label.moving();
                }
                WorldTable.delete(sql, id);
            });
            deleted = true;
        });
    }

    long id() {
        return id;
    }

    /** Whether a snapshot has found it to be another server's. */
    public boolean isLost() {
        return lost;
    }

    public boolean isDeleted() {
        return deleted;
    }
}
