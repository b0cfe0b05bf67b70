package dev.throng.server.loop.timing;

import dev.throng.engine.state.Workers;
import dev.throng.server.error.VitalThreads;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that all worlds share. Worlds with long turns get a lane of their own: the operating system then divides
 * the cores, and a small world never queues behind a large one. A turn that is longer still has its thread replaced
 * until it ends, so no number of slow worlds can fill a lane.
 */
public final class Scheduler implements AutoCloseable {
    private static final long BEAT_MILLIS = 20;
    private static final long LONG_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A longer gap between two beats means that the whole process stood still. */
    private static final long LONGEST_BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final int threads;
    private final Lane light;
    private final Lane heavy;
    private final ExecutorService helpers;
    private final Workers workers;
    private final Thread watchdog = new Thread(this::beat, VitalThreads.WATCHDOG);
    private volatile long runningNanos;

    public Scheduler(int threads) {
        this.threads = threads;
        light = new Lane("throng-loop-");
        heavy = new Lane("throng-heavy-");
        helpers = Executors.newFixedThreadPool(Math.max(1, threads - 1), new NamedThreads("throng-worker-", false));
        workers = new Workers(helpers, threads);
        watchdog.setDaemon(true);
        watchdog.start();
    }

    ScheduledExecutorService lane(boolean forHeavyWork) {
        return forHeavyWork ? heavy : light;
    }

    public Workers workers() {
        return workers;
    }

    /** A coarse clock that is cheap to read. It stands still with the process, as in a long pause or a laptop's sleep. */
    public long runningNanos() {
        return runningNanos;
    }

    public boolean isAlive() {
        return watchdog.isAlive();
    }

    private void beat() {
        try {
            while (true) {
                long before = System.nanoTime();
                Thread.sleep(BEAT_MILLIS);
                light.replaceHeldThreads();
                heavy.replaceHeldThreads();
                advance(Math.min(LONGEST_BEAT_NANOS, System.nanoTime() - before));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void advance(long nanos) {
        runningNanos += nanos;
    }

    @Override
    public void close() {
        watchdog.interrupt();
        light.shutdown();
        heavy.shutdown();
        helpers.shutdown();
    }

    private final class Lane extends ScheduledThreadPoolExecutor {
        private final Map<Thread, Long> busySince = new ConcurrentHashMap<>();

        Lane(String name) {
            super(threads, new NamedThreads(name, false), new ThreadPoolExecutor.DiscardPolicy());
            setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
            setKeepAliveTime(1, TimeUnit.SECONDS);
        }

        @Override
        protected void beforeExecute(Thread thread, Runnable turn) {
            busySince.put(thread, runningNanos);
        }

        @Override
        protected void afterExecute(Runnable turn, @Nullable Throwable failure) {
            busySince.remove(Thread.currentThread());
        }

        void replaceHeldThreads() {
            int wanted = threads;
            for (long since : busySince.values()) {
                wanted += runningNanos - since > LONG_TURN_NANOS ? 1 : 0;
            }
            if (wanted != getCorePoolSize()) {
                setCorePoolSize(wanted);
            }
        }
    }
}
