package dev.throng.server.metrics;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.system.Phase;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.search.Search;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** One world's series. The world's thread records them, but for the feed's. */
public final class WorldMeters implements AutoCloseable {
    /** The budgets of 120, 60, 30, 20 and 10 Hz are among the buckets. */
    private static final Duration[] BUCKETS = LongStream.of(
                    100, 500, 1_000, 2_500, 5_000, 8_333, 16_667, 25_000, 33_333, 50_000, 100_000, 250_000, 1_000_000)
            .mapToObj(micros -> Duration.ofNanos(micros * 1000))
            .toArray(Duration[]::new);

    private final MeterRegistry registry;
    private final Tags tags;
    private final Timer ticks;
    private final Map<Phase, PhaseTotal> phases = new EnumMap<>(Phase.class);
    private final Counter overruns;
    private final Counter dropped;
    private final Counter commands;
    private final FeedMeters feed;
    private final AtomicInteger agents = new AtomicInteger();
    private final AtomicInteger awake = new AtomicInteger();

    /** A {@link Timer} would also read the wall clock and keep a maximum, which a small world's tick would feel. */
    private static final class PhaseTotal {
        final AtomicLong count = new AtomicLong();
        final AtomicLong nanos = new AtomicLong();
    }

    /** {@code faulty} is asked on the thread that scrapes. */
    public WorldMeters(MeterRegistry registry, String world, BooleanSupplier faulty) {
        this.registry = registry;
        tags = Tags.of("world", world);
        ticks = Timer.builder("throng.tick")
                .description("How long a tick took")
                .serviceLevelObjectives(BUCKETS)
                .tags(tags)
                .register(registry);
        for (Phase phase : Phase.values()) {
            PhaseTotal total = new PhaseTotal();
            phases.put(phase, total);
            FunctionTimer.builder(
                            "throng.tick.phase",
                            total,
                            each -> each.count.get(),
                            each -> (double) each.nanos.get(),
                            TimeUnit.NANOSECONDS)
                    .description("How long one phase of a tick took")
                    .tags(tags.and("phase", Spelling.keyword(phase.name())))
                    .register(registry);
        }
        overruns = counter("throng.tick.overruns", "Ticks that ended after the next was due");
        dropped = counter("throng.ticks.dropped", "Ticks given up because the loop was too far behind");
        commands = counter("throng.commands", "Commands received, whether applied or refused");
        feed = new FeedMeters(counter("throng.feed.bytes", "Payload bytes sent to feed clients"));
        gauge("throng.feed.clients", "Open feed sockets", feed::clients);
        gauge(
                "throng.world.fault",
                "1 while the server has stopped the world's clock or cannot restore it, else 0",
                () -> faulty.getAsBoolean() ? 1 : 0);
        gauge("throng.agents.awake", "Agents that are not dormant", awake::get);
        gauge("throng.agents", "Agents in the world, the dead included", agents::get);
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).tags(tags).register(registry);
    }

    private Counter counter(String name, String description) {
        return Counter.builder(name).description(description).tags(tags).register(registry);
    }

    public FeedMeters feed() {
        return feed;
    }

    public void ticked(long nanos) {
        ticks.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void finished(Phase phase, long nanos) {
        PhaseTotal total = Objects.requireNonNull(phases.get(phase));
        total.count.incrementAndGet();
        total.nanos.addAndGet(nanos);
    }

    public void overran(long droppedTicks) {
        overruns.increment();
        dropped.increment((double) droppedTicks);
    }

    public long overruns() {
        return (long) overruns.count();
    }

    public void received(int commandCount) {
        commands.increment(commandCount);
    }

    public void population(int agentCount, int awakeCount) {
        awake.set(awakeCount);
        agents.set(agentCount);
    }

    /** Removes every series of this world, whoever registered it. */
    @Override
    public void close() {
        Search.in(registry)
                .name(name -> name.startsWith("throng."))
                .tags(tags)
                .meters()
                .forEach(registry::remove);
    }
}
