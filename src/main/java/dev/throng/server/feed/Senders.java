package dev.throng.server.feed;

import dev.throng.server.loop.timing.NamedThreads;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that write to sockets. Each client has at most one task waiting, which bounds the queues.
 *
 * @param quick encodes messages and hands them over without waiting
 * @param blocking sends pings and close frames, which wait for a full socket and so must hold up no frame
 */
record Senders(ExecutorService quick, ExecutorService blocking) {
    private static final int BLOCKING_THREADS = 8;

    /** Leaves half of the cores to the ticks. */
    Senders() {
        this(
                pool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), "throng-feed-"),
                pool(BLOCKING_THREADS, "throng-feed-control-"));
    }

    void stop() {
        quick.shutdownNow();
        blocking.shutdownNow();
    }

    private static ExecutorService pool(int threads, String name) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads,
                threads,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                new NamedThreads(name, false),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
