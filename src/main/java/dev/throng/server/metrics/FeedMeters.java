package dev.throng.server.metrics;

import io.micrometer.core.instrument.Counter;
import java.util.concurrent.atomic.AtomicInteger;

/** One world's feed clients, and the bytes sent to them. Thread-safe. */
public final class FeedMeters {
    private final AtomicInteger clients = new AtomicInteger();
    private final Counter bytes;

    FeedMeters(Counter bytes) {
        this.bytes = bytes;
    }

    public void joined() {
        clients.incrementAndGet();
    }

    public void left() {
        clients.decrementAndGet();
    }

    public void sent(int payloadBytes) {
        bytes.increment(payloadBytes);
    }

    public int clients() {
        return clients.get();
    }

    public long bytes() {
        return (long) bytes.count();
    }
}
