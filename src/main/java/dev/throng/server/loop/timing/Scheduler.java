package dev.throng.server.loop.timing;

import dev.throng.engine.world.Workers;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * The threads that all worlds share. A tick cannot be interrupted, so worlds with long turns get a lane of their own:
 * the operating system then divides the cores, and a small world never queues behind a large one.
 */
public final class Scheduler implements AutoCloseable {
    private final ScheduledThreadPoolExecutor light;
    private final ScheduledThreadPoolExecutor heavy;
    private final ExecutorService helpers;
    private final Workers workers;

    public Scheduler(int threads) {
        light = lane(threads, "throng-loop-");
        heavy = lane(threads, "throng-heavy-");
        helpers =
                Executors.newFixedThreadPool(Math.max(1, threads - 1), new CustomizableThreadFactory("throng-worker-"));
        workers = new Workers(helpers, threads);
    }

    private static ScheduledThreadPoolExecutor lane(int threads, String name) {
        ScheduledThreadPoolExecutor lane = new ScheduledThreadPoolExecutor(
                threads, new CustomizableThreadFactory(name), new ThreadPoolExecutor.DiscardPolicy());
        lane.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return lane;
    }

    ScheduledExecutorService lane(boolean forHeavyWork) {
        return forHeavyWork ? heavy : light;
    }

    public Workers workers() {
        return workers;
    }

    @Override
    public void close() {
        light.shutdown();
        heavy.shutdown();
        helpers.shutdown();
    }
}
