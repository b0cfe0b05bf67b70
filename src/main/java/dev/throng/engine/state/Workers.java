package dev.throng.engine.state;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The threads that may share a tick. Any number of worlds can use them at once. They never change a result. */
public final class Workers {
    /** Work in chunks that do not depend on each other. No two threads have the same {@code worker} at once. */
    public interface Job {
        void run(int worker, int chunk);
    }

    public static final Workers SOLO = new Workers(Runnable::run, 1);

    private final Executor helpers;
    private final int threads;

    /** {@code threads} counts the one that calls, which always takes part. */
    public Workers(Executor helpers, int threads) {
        this.helpers = helpers;
        this.threads = threads;
    }

    /** How many chunks so many items make. */
    public static int chunks(int items, int perChunk) {
        return (items + perChunk - 1) / perChunk;
    }

    public int threads() {
        return threads;
    }

    /**
     * Returns when every chunk is done. It does not wait for a helper that is busy elsewhere. If a chunk throws, those
     * not yet begun are left out, and the exception is thrown here once no other thread is still at work.
     */
    public void share(int chunks, Job job) {
        if (threads == 1 || chunks <= 1) {
            for (int chunk = 0; chunk < chunks; chunk++) {
                job.run(0, chunk);
            }
            return;
        }
        Round round = new Round(chunks, job);
        try {
            for (int worker = 1; worker < Math.min(threads, chunks); worker++) {
                int helper = worker;
                helpers.execute(() -> round.work(helper));
            }
        } catch (RuntimeException | Error e) {
            round.fail(e);
        }
        round.work(0);
        round.await();
    }

    private static final class Round {
        private final Semaphore done = new Semaphore(0);
        private final int chunks;
        private final Job job;
        private final AtomicInteger taken = new AtomicInteger();
        private final AtomicInteger finished = new AtomicInteger();
        private volatile @Nullable Throwable failure;

        Round(int chunks, Job job) {
            this.chunks = chunks;
            this.job = job;
        }

        void work(int worker) {
            for (int chunk = taken.getAndIncrement(); chunk < chunks; chunk = taken.getAndIncrement()) {
                try {
                    if (failure == null) {
                        job.run(worker, chunk);
                    }
                } catch (RuntimeException | Error e) {
                    fail(e);
                }
                if (finished.incrementAndGet() == chunks) {
                    done.release();
                }
            }
        }

        synchronized void fail(Throwable cause) {
            if (failure == null) {
                failure = cause;
            }
        }

        void await() {
            // Waiting takes a little heap, and running out of it must not let the caller leave early.
            while (finished.get() < chunks) {
                try {
                    done.acquireUninterruptibly();
                } catch (OutOfMemoryError e) {
                    fail(e);
                }
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
