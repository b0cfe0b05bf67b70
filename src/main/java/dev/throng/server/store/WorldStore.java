package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.Snapshot;
import dev.throng.server.error.Refusal;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.sql.Database;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** The durable worlds, and the two threads that write for them: one commits journals, and one saves snapshots. */
public final class WorldStore implements AutoCloseable {
    /** The snapshot thread rests this many times as long as it worked, unless a snapshot is urgent. */
    private static final int REST = 9;

    private final Database database;
    private final Duration history;
    private final @Nullable Member member;
    private final long lastIdAtStart;
    private final Committer committer;
    private final ExecutorService saver =
            Executors.newSingleThreadExecutor(new CustomizableThreadFactory("throng-snapshot-"));

    private final Map<StoredWorld, String> failedSaves = new ConcurrentHashMap<>();
    private final AtomicInteger unsaved = new AtomicInteger();
    private volatile long restUntil = System.nanoTime();

    /** {@code member} is null outside a cluster. */
    public WorldStore(Database database, Settings settings, @Nullable Member member) {
        this.database = database;
        this.history = settings.history();
        this.member = member;
        this.lastIdAtStart = database.read(sql -> sql.number("SELECT last_number FROM counter WHERE name = 'world'"));
        this.committer = new Committer(database);
        if (member == null) {
            dropUnfinished();
        }
        if (member == null && database.isRemote()) {
            // A server that has lost its connection may come back, and must then write nothing.
            database.write(sql -> {
                sql.update("DELETE FROM world WHERE NOT durable");
                sql.update("UPDATE world SET epoch = epoch + 1, member_id = NULL");
            });
        }
    }

    /** Drops what is left of creations that began before this server started. None may still be under way. */
    public void dropUnfinished() {
        try {
            database.write(sql -> sql.update(
                    "DELETE FROM snapshot_chunk WHERE world_id <= ? AND world_id NOT IN (SELECT id FROM world)",
                    lastIdAtStart));
        } catch (Refusal diskFull) {
            LoggerFactory.getLogger(WorldStore.class).debug("Unfinished snapshots stay until the next start", diskFull);
        }
    }

    /** This server's name in its cluster, if it is in one. */
    public @Nullable String memberName() {
        return member == null ? null : member.name();
    }

    /** Those that a server runs from its start: all of them, or in a cluster none. */
    public List<StoredWorld> worldsAtStart() {
        return member != null
                ? List.of()
                : database.read(WorldTable::all).stream()
                        .map(entry -> new StoredWorld(database, entry))
                        .toList();
    }

    public WorldTable.@Nullable Entry find(String name) {
        return database.read(sql -> WorldTable.find(sql, name)).orElse(null);
    }

    /** Notes the heap that a world needs, for the member that may have to take it. */
    public void recordHeap(WorldTable.Entry world, long heapBytes) {
        database.write(sql -> sql.update(
                "UPDATE world SET heap_bytes = ? WHERE id = ? AND epoch = ?", heapBytes, world.id(), world.epoch()));
    }

    /** Deletes a world, unless a member runs it. */
    public boolean deleteUnowned(long id) {
        return database.writeAndGet(sql -> {
            boolean unowned = sql.update("DELETE FROM world WHERE id = ? AND member_id IS NULL", id) == 1;
            if (unowned) {
                WorldTable.delete(sql, id);
            }
            return unowned;
        });
    }

    /** Makes a durable world this member's, and ends every other's right to write it. Null if there is none. */
    public @Nullable StoredWorld take(String name) {
        long self = Objects.requireNonNull(member).id();
        return database.writeAndGet(sql -> {
                    int taken = sql.update(
                            "UPDATE world SET epoch = epoch + 1, member_id = ? WHERE name = ? AND durable", self, name);
                    return WorldTable.find(sql, name).filter(entry -> taken > 0);
                })
                .map(entry -> new StoredWorld(database, entry))
                .orElse(null);
    }

    /** Leaves a world without a member, once the snapshots that are under way are written. */
    public void release(StoredWorld world) {
        CompletableFuture.runAsync(() -> {}, saver).join();
        failedSaves.remove(world);
        database.write(sql -> sql.update(
                "UPDATE world SET epoch = epoch + 1, member_id = NULL WHERE id = ? AND epoch = ?",
                world.id(),
                world.epoch()));
    }

    /** Returns once the world is on disk. */
    public StoredWorld create(WorldLabel label, Snapshot snapshot, Progress progress, long heapBytes) {
        WorldTable.Entry entry = newEntry(label, true, heapBytes);
        StoredWorld world = new StoredWorld(database, entry);
        world.create(entry, snapshot, progress);
        return world;
    }

    /** In a cluster, takes the name of a world that is not durable, and tells the other members where it is. */
    public void announce(WorldLabel label) {
        if (member != null) {
            WorldTable.Entry entry = newEntry(label, false, 0);
            database.write(sql -> WorldTable.insert(sql, entry));
        }
    }

    /** Undoes {@link #announce}. */
    public void withdraw(WorldLabel label) {
        if (member != null) {
            database.write(sql ->
                    sql.update("DELETE FROM world WHERE name = ? AND instance = ?", label.name(), label.instance()));
        }
    }

    private WorldTable.Entry newEntry(WorldLabel label, boolean durable, long heapBytes) {
        database.requireWritable();
        return database.writeAndGet(sql -> {
            if (member == null) {
                // A server alone knows that the name is free, so this is a creation whose answer was lost.
                WorldTable.find(sql, label.name()).ifPresent(unanswered -> WorldTable.delete(sql, unanswered.id()));
            }
            return new WorldTable.Entry(
                    WorldTable.nextId(sql), 0, label, durable, member == null ? 0 : member.id(), heapBytes);
        });
    }

    /**
     * Starts writing after journal row {@code seq}. The committing thread calls {@code onCommit} with an entry's number
     * once that entry and all before it are on disk, and {@code onFailure} if one is lost.
     */
    public Journal openJournal(StoredWorld world, long seq, LongConsumer onCommit, Runnable onFailure) {
        return new Journal(world, seq, committer, onCommit, onFailure);
    }

    /** Compresses and writes a checkpoint in the background, and gives the nanoseconds that this took. */
    public CompletableFuture<Long> save(StoredWorld world, Checkpoint checkpoint) {
        unsaved.incrementAndGet();
        return CompletableFuture.supplyAsync(() -> saveNow(world, checkpoint), saver);
    }

    private long saveNow(StoredWorld world, Checkpoint checkpoint) {
        long start = System.nanoTime();
        try {
            world.save(checkpoint, history);
            long took = System.nanoTime() - start;
            restUntil = start + took + REST * took;
            failedSaves.remove(world);
            return took;
        } catch (Refusal reportedByTheDatabase) {
            throw reportedByTheDatabase;
        } catch (RuntimeException | Error e) {
            failedSaves.put(world, "world " + Spelling.quote(world.label().name()) + " cannot be saved: " + e);
            throw e;
        } finally {
            unsaved.decrementAndGet();
        }
    }

    /** Whether there is time for a snapshot that could wait. */
    public boolean isRested() {
        return unsaved.get() == 0 && System.nanoTime() - restUntil >= 0;
    }

    /** Why the store is not keeping all that it should, or null if it is. */
    @Nullable
    String failure() {
        failedSaves.keySet().removeIf(StoredWorld::isDeleted);
        if (!committer.isAlive()) {
            return "the journal's thread has ended";
        }
        return database.failure() != null
                ? database.failure()
                : failedSaves.values().stream().findAny().orElse(null);
    }

    public Duration history() {
        return history;
    }

    public Database database() {
        return database;
    }

    /** Returns once everything that was queued is written. */
    @Override
    public void close() throws InterruptedException {
        committer.close();
        saver.shutdown();
        saver.awaitTermination(1, TimeUnit.HOURS);
    }
}
