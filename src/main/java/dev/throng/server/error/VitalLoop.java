package dev.throng.server.error;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Repeats a task on one of the {@link VitalThreads}. A {@link Refusal}, as from a store that is down, ends only that
 * round. Any other exception ends the thread, which a scheduled executor would hide.
 */
public final class VitalLoop implements AutoCloseable {
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread;

    public VitalLoop(String threadName, Duration delay, Runnable round) {
        thread = new Thread(() -> run(delay, round), threadName);
        thread.setDaemon(true);
        thread.start();
    }

    private void run(Duration delay, Runnable round) {
        try {
            while (!closed.await(delay.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    round.run();
                } catch (Refusal refused) {
                    LoggerFactory.getLogger(VitalLoop.class).debug("A round was refused", refused);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() throws InterruptedException {
        closed.countDown();
        thread.join();
    }
}
