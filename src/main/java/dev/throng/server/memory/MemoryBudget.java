package dev.throng.server.memory;

import dev.throng.server.error.Refusal;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * The heap that the server hands out. Worlds have one part of it and all other uses share the rest, so no request or
 * view can take what a tick needs. A reservation grows only while it leaves a tenth of its size free, so large ones
 * cannot shut out small ones. Thread-safe.
 */
public final class MemoryBudget {
    public enum Use {
        WORLD,
        /** The copy of a world for the store. While one lacks memory, others cannot take what it needs. */
        SNAPSHOT,
        VIEW,
        /** A request's body, its reply, or the copy that it takes of a world. */
        REQUEST
    }

    /** Growth by so little need not wait for a snapshot. */
    private static final long SMALL_BYTES = 1 << 20;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);
    private static final long RETRY_MILLIS = 100;

    /** Each holds a thread and a connection, so a crowd of them would take what they all wait for. */
    private static final int MOST_WAITING = 64;

    private final long total;
    private final long worldLimit;
    private final long[] reserved = new long[Use.values().length];
    private long snapshotsLack;
    private int waiting;
    private volatile boolean worldsAreHalfFull;

    public MemoryBudget(long total, long worldLimit) {
        this.total = total;
        this.worldLimit = worldLimit;
    }

    /** An empty reservation. */
    public Reservation open(Use use) {
        return new Reservation(use);
    }

    public synchronized long reserved(Use use) {
        return reserved[use.ordinal()];
    }

    public synchronized long reserved() {
        long sum = 0;
        for (long bytes : reserved) {
            sum += bytes;
        }
        return sum;
    }

    /** The most that a request, a view or a snapshot can have. */
    public synchronized long largest() {
        return besideWorlds() / 11 * 10;
    }

    long worldLimit() {
        return worldLimit;
    }

    /** A world must leave a tenth free as well, and its copy must fit beside the worlds. */
    long largestWorld() {
        return Math.min(worldLimit, total - worldLimit) / 11 * 10;
    }

    /** It takes no lock, since every tick asks. */
    boolean worldsAreHalfFull() {
        return worldsAreHalfFull;
    }

    private long besideWorlds() {
        return total - Math.max(worldLimit, reserved(Use.WORLD));
    }

    public static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%,.1f MB", bytes / (double) (1 << 20));
    }

    /** A part of the budget, held until it is closed. It can always shrink. */
    public final class Reservation implements AutoCloseable {
        private final Use use;
        private volatile long bytes;
        private volatile long lacking;
        private boolean isClosed;

        private Reservation(Use use) {
            this.use = use;
        }

        public long bytes() {
            return bytes;
        }

        public MemoryBudget budget() {
            return MemoryBudget.this;
        }

        /** Changes nothing if the budget cannot spare it just now. */
        public boolean tryResize(long size) {
            synchronized (MemoryBudget.this) {
                boolean fits = !isClosed && (size <= bytes || mayGrowTo(size));
                if (fits) {
                    set(size, 0);
                } else if (use == Use.SNAPSHOT) {
                    // It holds nobody up if it would not fit even once all requests have ended.
                    set(bytes, size + reserved(Use.VIEW) <= largest() ? size + size / 10 : 0);
                }
                return fits;
            }
        }

        private boolean mayGrowTo(long size) {
            long needed = size - bytes + size / 10;
            if (use == Use.WORLD) {
                return needed <= worldLimit - reserved(use) && size <= largestWorld();
            }
            long free = besideWorlds() - (reserved() - reserved(Use.WORLD));
            return needed <= free - (use == Use.SNAPSHOT || size - bytes <= SMALL_BYTES ? 0 : snapshotsLack);
        }

        /** Grows a stored world's, which may pass the worlds' limit but must leave a twentieth for requests. */
        boolean tryRestore(long size) {
            synchronized (MemoryBudget.this) {
                boolean fits = size - bytes + size / 10 <= total - total / 20 - reserved(Use.WORLD);
                if (fits) {
                    set(size, 0);
                }
                return fits;
            }
        }

        /** As {@link #tryResize}, but it throws a {@link Refusal}: 429, or 409 if it could never fit. */
        public void require(long size) {
            if (!tryResize(size)) {
                throw size > largest()
                        ? new Refusal(
                                Refusal.Kind.CONFLICT,
                                "this takes about " + megabytes(size) + " of heap, and the server has "
                                        + megabytes(largest()) + " beside throng.limits.memory; give it more with -Xmx")
                        : new Refusal(
                                Refusal.Kind.BUSY,
                                "the server's memory is taken by other requests and views; try again, or give it more with -Xmx");
            }
        }

        /** As {@link #require}, but it first waits up to 20 seconds for others to end. */
        public void await(long size) {
            long deadline = System.nanoTime() + PATIENCE_NANOS;
            synchronized (MemoryBudget.this) {
                // Large requests must not take every place, or a flood of them would turn small ones away.
                boolean mayWait = ++waiting <= (size <= SMALL_BYTES ? 2 : 1) * MOST_WAITING || use == Use.SNAPSHOT;
                try {
                    while (!tryResize(size) && mayWait && size <= largest() && System.nanoTime() - deadline < 0) {
                        MemoryBudget.this.wait(RETRY_MILLIS);
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
                } finally {
                    waiting--;
                }
                require(size);
            }
        }

        /** Resizes it unasked: to shrink, or to count what exists already. It takes no lock if nothing changes. */
        public void resize(long size) {
            if (size != bytes || lacking != 0) {
                set(size, 0);
            }
        }

        private void set(long size, long lacks) {
            synchronized (MemoryBudget.this) {
                if (isClosed) {
                    return;
                }
                // Views shrink too often to wake anybody. One waiter is woken, since a crowd would jam the lock.
                if (size < bytes && use != Use.VIEW) {
                    MemoryBudget.this.notify();
                }
                reserved[use.ordinal()] += size - bytes;
                worldsAreHalfFull = reserved[Use.WORLD.ordinal()] > worldLimit / 2;
                snapshotsLack += lacks - lacking;
                bytes = size;
                lacking = lacks;
            }
        }

        @Override
        public void close() {
            synchronized (MemoryBudget.this) {
                set(0, 0);
                isClosed = true;
            }
        }
    }
}
