package dev.throng.server.loop.timing;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Makes the threads of a pool that a request's thread may start. They must not inherit the web server's class loader,
 * or Tomcat would call them a leak.
 */
public final class NamedThreads implements ThreadFactory {
    private final String prefix;
    private final boolean areDaemons;
    private final AtomicInteger made = new AtomicInteger();

    public NamedThreads(String prefix, boolean areDaemons) {
        this.prefix = prefix;
        this.areDaemons = areDaemons;
    }

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(work, prefix + made.incrementAndGet());
        thread.setContextClassLoader(NamedThreads.class.getClassLoader());
        thread.setDaemon(areDaemons);
        return thread;
    }
}
