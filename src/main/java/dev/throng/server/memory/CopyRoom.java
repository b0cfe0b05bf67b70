package dev.throng.server.memory;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The heap for the copies that snapshots, checksums and forks take of worlds for a moment. They take turns in it. One
 * that is larger than the room has it alone.
 */
public final class CopyRoom {
    /** A smaller copy is quick in any memory. */
    static final long LEAST_BYTES_TO_REUSE = 4 << 20;

    private final long capacity;
    private long used;

    /** The buffers of the last large copy. They hold no room, because the collector takes them when the heap is short. */
    private SoftReference<CopyBuffers> spare = new SoftReference<>(null);

    public CopyRoom(long capacity) {
        this.capacity = capacity;
    }

    /** A snapshot that holds its room until it is closed. */
    public final class Copy implements AutoCloseable {
        private final Snapshot snapshot;
        private final CopyBuffers buffers;
        private final long bytes;
        private final AtomicBoolean isClosed = new AtomicBoolean();

        private Copy(World world, long bytes) {
            buffers = buffersFor(bytes);
            snapshot = world.snapshot(buffers);
            this.bytes = bytes;
        }

        public Snapshot snapshot() {
            return snapshot;
        }

        @Override
        public void close() {
            if (isClosed.compareAndSet(false, true)) {
                snapshot.discard();
                keep(buffers, bytes);
                give(bytes);
            }
        }
    }

    /** Null if there is no room just now. On the thread that owns the world. */
    public @Nullable Copy tryCopy(World world) {
        long bytes = world.bytesToCopy();
        if (!take(bytes)) {
            return null;
        }
        try {
            return new Copy(world, bytes);
        } catch (RuntimeException | Error e) {
            give(bytes);
            throw e;
        }
    }

    /** Waits for room. Only for a world that nobody else is waiting for. */
    public Copy copy(World world) {
        Copy copy = tryCopy(world);
        while (copy == null) {
            awaitRoom(world.bytesToCopy());
            copy = tryCopy(world);
        }
        return copy;
    }

    public synchronized void awaitRoom(long bytes) {
        try {
            while (!fits(bytes)) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
        }
    }

    private synchronized CopyBuffers buffersFor(long bytes) {
        CopyBuffers buffers = spare.get();
        if (buffers == null || bytes < LEAST_BYTES_TO_REUSE) {
            return new CopyBuffers();
        }
        spare.clear();
        return buffers;
    }

    private synchronized void keep(CopyBuffers buffers, long bytes) {
        if (bytes >= LEAST_BYTES_TO_REUSE) {
            spare = new SoftReference<>(buffers);
        }
    }

    private boolean fits(long bytes) {
        return used == 0 || used + bytes <= capacity;
    }

    private synchronized boolean take(long bytes) {
        boolean fits = fits(bytes);
        used += fits ? bytes : 0;
        return fits;
    }

    private synchronized void give(long bytes) {
        used -= bytes;
        notifyAll();
    }
}
