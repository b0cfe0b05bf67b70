package dev.throng.server.feed;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Repeats a sweep on a thread of its own, also after one has thrown. */
final class Sweeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final long PAUSE_MILLIS = 25;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("throng-feed-sweep-"));
    private final Runnable sweep;
    private boolean failing;

    Sweeper(Runnable sweep) {
        this.sweep = sweep;
        var unused = thread.scheduleWithFixedDelay(this::run, PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The executor would drop a task that throws, and tell nobody. */
    private void run() {
        try {
            sweep.run();
            failing = false;
        } catch (RuntimeException | Error e) {
            if (!failing) {
                failing = true;
                LOG.error("A sweep of the feed failed; further ones are logged once one has succeeded", e);
            }
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
