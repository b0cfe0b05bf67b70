package dev.throng.server.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.util.concurrent.atomic.AtomicInteger;

/** One world's feed clients, and the bytes sent to them. Thread-safe. */
public final class FeedMeters {
    private final AtomicInteger clients = new AtomicInteger();
    private final Counter bytes;

    FeedMeters(MeterRegistry registry, Tags tags) {
        Gauge.builder("throng.feed.clients", clients, AtomicInteger::get)
                .description("Open feed sockets")
                .tags(tags)
                .register(registry);
        bytes = Counter.builder("throng.feed.bytes")
                .description("Payload bytes sent to feed clients")
                .tags(tags)
                .register(registry);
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
