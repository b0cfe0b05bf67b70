package dev.throng.server.memory;

import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The heap for the copies that snapshots, checksums and forks take of worlds for a moment. They take turns in it. One
 * that is larger than the room has it alone.
 */
public final class CopyRoom {
    private final long capacity;
    private long used;

    public CopyRoom(long capacity) {
        this.capacity = capacity;
    }

    /** A snapshot that holds its room until it is closed. */
    public final class Copy implements AutoCloseable {
        private final Snapshot snapshot;
        private final long bytes;

        private Copy(Snapshot snapshot, long bytes) {
            this.snapshot = snapshot;
            this.bytes = bytes;
        }

        public Snapshot snapshot() {
            return snapshot;
        }

        @Override
        public void close() {
            give(bytes);
        }
    }

    /** Null if there is no room just now. On the thread that owns the world. */
    public @Nullable Copy tryCopy(World world) {
        long bytes = world.bytesToCopy();
        if (!take(bytes)) {
            return null;
        }
        try {
            return new Copy(world.snapshot(), bytes);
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
