package dev.throng.server.feed;

import dev.throng.server.web.Problem;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;

/**
 * Lets only a few handshakes wait for one world. Each holds a thread of the web server, and the clients of a world that
 * is being restored, or is in a long tick, would otherwise take them all. Thread-safe.
 */
final class Handshakes {
    static final int MOST_WAITING = 8;
    private static final long PATIENCE_NANOS = Duration.ofSeconds(2).toNanos();

    private final Map<String, Waiters> byWorld = new HashMap<>();

    private static final class Waiters {
        int count;
        long lastAnswer = System.nanoTime();
    }

    /** Runs {@code admit} once there is a place. While the world answers nobody, the rest get a 503. */
    Admission inTurn(String world, Supplier<Admission> admit) {
        Waiters waiters = enter(world);
        try {
            return admit.get();
        } finally {
            leave(world, waiters);
        }
    }

    private synchronized Waiters enter(String world) {
        while (true) {
            Waiters waiters = byWorld.computeIfAbsent(world, name -> new Waiters());
            if (waiters.count < MOST_WAITING) {
                waiters.count++;
                return waiters;
            }
            long left = waiters.lastAnswer + PATIENCE_NANOS - System.nanoTime();
            if (left <= 0) {
                throw new Problem(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "the world is being restored or is in a long tick; connect again later");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "the server is stopping");
            }
        }
    }

    private synchronized void leave(String world, Waiters waiters) {
        waiters.lastAnswer = System.nanoTime();
        if (--waiters.count == 0) {
            byWorld.remove(world);
        }
        notifyAll();
    }
}
