package dev.throng.server.loop.timing;

import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Makes the threads of a pool that a request's thread may start. They must not inherit the web server's class loader,
 * or Tomcat would call them a leak.
 */
public final class NamedThreads extends CustomizableThreadFactory {
    public NamedThreads(String prefix, boolean areDaemons) {
        super(prefix);
        setDaemon(areDaemons);
    }

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = super.newThread(work);
        thread.setContextClassLoader(NamedThreads.class.getClassLoader());
        return thread;
    }
}
