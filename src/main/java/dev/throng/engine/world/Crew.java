package dev.throng.engine.world;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The threads that may share a tick. Any number of worlds can use one crew at once. It never changes a result. */
public final class Crew {
    public static final Crew SOLO = new Crew(Runnable::run, 1);

    /** Work in chunks that do not depend on each other. No two threads have the same {@code hand} at once. */
    interface Job {
        void run(int hand, int chunk);
    }

    private final Executor helpers;
    private final int hands;

    /** {@code threads} counts the one that calls, which always takes part. */
    public Crew(Executor helpers, int threads) {
        this.helpers = helpers;
        this.hands = threads;
    }

    int hands() {
        return hands;
    }

    /** Returns when every chunk is done. It does not wait for a helper that is busy elsewhere. */
    void share(int chunks, Job job) {
        if (hands == 1 || chunks <= 1) {
            for (int chunk = 0; chunk < chunks; chunk++) {
                job.run(0, chunk);
            }
            return;
        }
        Shift shift = new Shift(chunks, job);
        for (int hand = 1; hand < Math.min(hands, chunks); hand++) {
            int helper = hand;
            helpers.execute(() -> shift.work(helper));
        }
        shift.work(0);
        shift.done.join();
    }

    private static final class Shift {
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
        private final int chunks;
        private final Job job;
        private final AtomicInteger taken = new AtomicInteger();
        private final AtomicInteger finished = new AtomicInteger();
        private volatile @Nullable Throwable failure;

        Shift(int chunks, Job job) {
            this.chunks = chunks;
            this.job = job;
        }

        void work(int hand) {
            for (int chunk = taken.getAndIncrement(); chunk < chunks; chunk = taken.getAndIncrement()) {
                try {
                    job.run(hand, chunk);
                } catch (RuntimeException | Error e) {
                    failure = e;
                }
                if (finished.incrementAndGet() == chunks) {
                    Optional.ofNullable(failure)
                            .ifPresentOrElse(done::completeExceptionally, () -> done.complete(true));
                }
            }
        }
    }
}
