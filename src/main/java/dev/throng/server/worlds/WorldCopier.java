package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.SnapshotFormat;
import dev.throng.server.store.StoredWorld;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes worlds out of other worlds and files, on the caller's thread. */
final class WorldCopier {
    private static final Logger log = LoggerFactory.getLogger(WorldCopier.class);

    private final WorldServices services;

    /** Each copy takes a core and a world's worth of memory for a while. */
    private final Semaphore slots;

    WorldCopier(WorldServices services) {
        this.services = services;
        this.slots = new Semaphore(Math.max(2, services.settings().threads()), true);
    }

    SnapshotFile export(LiveWorld source) {
        return inSlot(source, () -> new SnapshotFile(LiveWorld.await(source.read(World::snapshot))));
    }

    /** Only the copy holds the world up. */
    Checksum checksum(LiveWorld source) {
        return inSlot(source, () -> {
            Snapshot snapshot = LiveWorld.await(source.read(World::snapshot));
            return new Checksum(snapshot.tick(), snapshot.checksum());
        });
    }

    /** The world as it was just before it went on from {@code tick}; null means now. */
    World fork(LiveWorld source, @Nullable Long tick, MemoryBudget.Account memory) {
        record Present(long tick, long bytes, @Nullable Snapshot snapshot) {}
        return inSlot(source, () -> {
            Present present = LiveWorld.await(source.read(world -> new Present(
                    world.tick(),
                    world.estimatedBytes(),
                    tick == null || tick == world.tick() ? world.snapshot() : null)));
            memory.reserve(present.bytes());
            try {
                return present.snapshot() != null
                        ? new SnapshotFile(present.snapshot())
                                .open(services.limits().engine())
                        : past(source, Objects.requireNonNull(tick), present.tick());
            } catch (IOException e) {
                log.error("World '{}' could not be forked", source.name(), e);
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "the world's history cannot be read: " + e.getMessage());
            }
        });
    }

    private World past(LiveWorld source, long tick, long now) throws IOException {
        StoredWorld stored = source.identity().stored();
        World world = stored == null || tick > now
                ? null
                : stored.at(
                        tick, services.limits().engine(), services.scheduler().workers());
        if (world != null) {
            return world;
        }
        String history = stored == null
                ? "is not durable, so it has only its present tick, " + now
                : "has ticks " + Math.min(stored.historyFrom(), now) + " to " + now + " (throng.history)";
        throw new Refusal(
                Refusal.Kind.INVALID,
                "tick " + tick + " is outside the history: world " + Spelling.quote(source.name()) + " " + history);
    }

    /** Takes no slot, which a slow upload could hold for ever: the memory budget bounds it instead. */
    World read(InputStream file, MemoryBudget.Account memory) {
        long limit = services.limits().snapshot().toBytes();
        try (InputStream packed = new Metered(file, limit, bytes -> {});
                InputStream unpacked = new Metered(SnapshotFormat.unpack(packed), limit, memory::reserve)) {
            World world = SnapshotFormat.restore(
                    new BufferedInputStream(unpacked, 1 << 16),
                    services.limits().engine());
            requireWithinLimits(world);
            memory.settle(0);
            memory.reserve(world.estimatedBytes());
            return world;
        } catch (EOFException e) {
            throw new Refusal(Refusal.Kind.INVALID, "the body is not a whole Throng snapshot: it ends too early");
        } catch (ZipException e) {
            throw new Refusal(Refusal.Kind.INVALID, "the body is not a Throng snapshot, or is a damaged one");
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.INVALID, "the body is not a usable Throng snapshot: " + e.getMessage());
        }
    }

    private void requireWithinLimits(World world) {
        Limits limits = services.limits().engine();
        if (world.maxAgents() > limits.worldAgents()) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "the snapshot's max_agents is too high: "
                            + Limits.past(limits.worldAgents(), "agents", "world-agents"));
        }
        if (world.walls().stream().mapToLong(List::size).sum() > limits.wallVertices()) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "the snapshot has too many walls: "
                            + Limits.past(limits.wallVertices(), "vertices", "wall-vertices"));
        }
    }

    /** A world takes one slot at a time, so that a slow one cannot fill them all. */
    private <T> T inSlot(LiveWorld source, Supplier<T> work) {
        return source.copyInTurn(() -> {
            slots.acquireUninterruptibly();
            try {
                return work.get();
            } finally {
                slots.release();
            }
        });
    }

    /** Refuses to read past the limit, and reports each piece that it reads. */
    private static final class Metered extends FilterInputStream {
        private final long limit;
        private final LongConsumer listener;
        private long total;

        Metered(InputStream in, long limit, LongConsumer listener) {
            super(in);
            this.limit = limit;
            this.listener = listener;
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            count(next < 0 ? 0 : 1);
            return next;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = in.read(into, offset, length);
            count(Math.max(0, read));
            return read;
        }

        private void count(int bytes) {
            total += bytes;
            if (total > limit) {
                throw new Refusal(
                        Refusal.Kind.TOO_LARGE,
                        "the snapshot is too large, packed or unpacked: " + Limits.past(limit, "bytes", "snapshot"));
            }
            listener.accept(bytes);
        }
    }
}
