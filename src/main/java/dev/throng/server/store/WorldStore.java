package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.Snapshot;
import dev.throng.server.error.Refusal;
import dev.throng.server.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** The durable worlds, and the two threads that write for them: one commits journals, and one saves snapshots. */
@Component
public final class WorldStore implements AutoCloseable {
    /** The snapshot thread rests this many times as long as it worked, unless a snapshot is urgent. */
    private static final int REST = 9;

    private final Database database;
    private final Duration history;
    private final AtomicLong lastId;
    private final Committer committer;
    private final ExecutorService saver =
            Executors.newSingleThreadExecutor(new CustomizableThreadFactory("throng-snapshot-"));

    private final Map<StoredWorld, String> failedSaves = new ConcurrentHashMap<>();
    private final AtomicInteger unsaved = new AtomicInteger();
    private volatile long restUntil = System.nanoTime();

    public WorldStore(Database database, Settings settings) {
        this.database = database;
        this.history = settings.history();
        // The chunks of a world whose creation was cut short count too: their id must not be used again.
        this.lastId = new AtomicLong(database.read(sql -> sql.queryForObject(
                "SELECT COALESCE(MAX(id), 0) FROM (SELECT id FROM world UNION SELECT world_id FROM snapshot_chunk) ids",
                (row, index) -> row.getLong(1))));
        this.committer = new Committer(database);
        try {
            database.write(
                    sql -> sql.update("DELETE FROM snapshot_chunk WHERE world_id NOT IN (SELECT id FROM world)"));
        } catch (Refusal diskFull) {
            LoggerFactory.getLogger(WorldStore.class).debug("Unfinished snapshots stay until the next start", diskFull);
        }
    }

    public List<StoredWorld> worlds() {
        return database.read(WorldTable::labels).entrySet().stream()
                .map(world -> new StoredWorld(database, world.getKey(), world.getValue()))
                .toList();
    }

    /** Returns once the world is on disk. */
    public StoredWorld create(WorldLabel label, Snapshot snapshot, Progress progress) {
        database.requireWritable();
        StoredWorld world = new StoredWorld(database, lastId.incrementAndGet(), label);
        world.create(snapshot, progress);
        return world;
    }

    /** Starts writing after journal row {@code seq}. */
    public Journal openJournal(StoredWorld world, long seq, Journal.Listener listener) {
        return new Journal(world, seq, committer, listener);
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
    String trouble() {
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
