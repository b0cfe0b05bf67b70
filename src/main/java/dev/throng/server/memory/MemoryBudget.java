package dev.throng.server.memory;

import dev.throng.engine.document.Limits;
import dev.throng.server.error.Refusal;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The heap that all worlds may fill together. No world has a fixed share: it may take a multiple of what it leaves
 * free. One alone can so use most of the budget, and yet none can leave its neighbours with nothing.
 */
public final class MemoryBudget {
    /** Requests may make a world this many times as large as the room that they leave. */
    private static final int BY_REQUESTS = 5;

    /** Requests leave this fraction of the budget free, for the ticks of the worlds that they have filled. */
    private static final int KEPT_FOR_TICKS = 20;

    /** Ticks may add this many times the room that they leave. */
    private static final int BY_TICKS = 2;

    /** A tick is not cut short until it is well past that, so that a world usually stops between two ticks. */
    private static final int WITHIN_A_TICK = 4;

    /** A world that is restored may be this many times as large as the heap that it leaves. */
    private static final int BY_RESTORING = 8;

    private final long limit;
    private final long heap;
    private final AtomicLong used = new AtomicLong();

    /** {@code heap} is all that worlds could have if nobody copied them. */
    public MemoryBudget(long limit, long heap) {
        this.limit = limit;
        this.heap = Math.max(2 * limit, heap);
    }

    public Account open() {
        return new Account();
    }

    public long used() {
        return used.get();
    }

    private String limitInWords() {
        return Limits.past(limit, "bytes in all worlds", "memory");
    }

    /** What one world holds. Thread-safe. */
    public final class Account implements AutoCloseable {
        private long held;

        /** The part of it that the world's own ticks have added. */
        private long grown;

        private boolean closed;

        /** Claims room for a request before it is filled, or throws a {@link Refusal}. */
        public synchronized void reserve(long bytes) {
            if (bytes <= 0 || closed) {
                return;
            }
            claim(bytes);
            held += bytes;
        }

        /** Claims room as {@link #reserve} does, only to see whether there is any. What it returns gives it back. */
        public synchronized Runnable trial(long bytes) {
            if (bytes <= 0) {
                return () -> {};
            }
            claim(bytes);
            return () -> used.addAndGet(-bytes);
        }

        private void claim(long bytes) {
            long free = limit - used.addAndGet(bytes);
            if (free < Math.max((held + bytes) / BY_REQUESTS, limit / KEPT_FOR_TICKS)) {
                used.addAndGet(-bytes);
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "the server has no memory left for this: " + limitInWords()
                                + ", of which one world may have five times what stays free");
            }
        }

        /** Undoes {@link #reserve}, for a request that changed nothing. */
        public synchronized void giveBack(long bytes) {
            grant(held - Math.max(0, bytes));
        }

        /** Replaces what requests claimed with what is really held. */
        public synchronized void grant(long bytes) {
            long before = grown;
            settle(bytes);
            grown = Math.min(before, held);
        }

        /** What it holds that is not the work of its ticks. */
        public synchronized long granted() {
            return held - grown;
        }

        /** Counts only what it holds beyond this as the work of its ticks. */
        public synchronized void grantUpTo(long bytes) {
            grown = Math.max(0, held - bytes);
        }

        /** Notes what the world holds after a tick. */
        public synchronized void settle(long bytes) {
            add(bytes - held);
        }

        /** Notes what a tick is about to add. */
        public synchronized void add(long bytes) {
            if (bytes != 0 && !closed) {
                used.addAndGet(bytes);
                held += bytes;
                grown = Math.max(0, grown + bytes);
            }
        }

        public synchronized long held() {
            return held;
        }

        /** Whether the world may tick on, if that adds so much. */
        public synchronized boolean hasRoomToGrow(long bytes) {
            return grown + bytes <= BY_TICKS * (limit - used.get() - bytes) || isSlight(bytes);
        }

        /** Whether the running tick must be cut short. */
        public synchronized boolean isOverdrawn() {
            return grown > WITHIN_A_TICK * (limit - used.get()) && !isSlight(0);
        }

        /** Stored worlds can overfill the budget, and that must not stop the ones that hardly grow. */
        private boolean isSlight(long bytes) {
            return grown + bytes < limit / KEPT_FOR_TICKS && heap - used.get() > limit / 2;
        }

        synchronized boolean hasGrownMoreThanTicksCan() {
            return grown > limit / (WITHIN_A_TICK + 1) * WITHIN_A_TICK;
        }

        synchronized boolean fillsTheHeap() {
            return held > BY_RESTORING * (heap - used.get());
        }

        /** The fault of a world that its ticks have made too large. */
        public String outgrown() {
            return "it outgrew its share of the memory: " + limitInWords()
                    + ". Look for a tree that spawns or emits without end, set max_agents, or raise the limit";
        }

        @Override
        public synchronized void close() {
            settle(0);
            closed = true;
        }
    }
}
