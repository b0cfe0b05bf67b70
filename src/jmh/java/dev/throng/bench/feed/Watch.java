package dev.throng.bench.feed;

import dev.throng.bench.Cpu;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldObserver;
import dev.throng.server.loop.timing.TickStats;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connects clients to a realtime world, and measures what serving them costs in the CPU time of threads. */
final class Watch implements AutoCloseable {
    /** As many as {@link TickStats} covers. */
    private static final int TICKS = 256;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final LiveWorld world;
    private final List<Viewer> viewers;
    private final AtomicLong captureNanos = new AtomicLong();
    private long captureStart;

    /**
     * @param captureNanos spent reading views, on the world's thread
     * @param sendNanos spent comparing, encoding and writing, on the feed's threads
     */
    record Result(double seconds, long ticks, TickStats tick, Viewer.Tally seen, long captureNanos, long sendNanos) {}

    /** Observers run in the order they were added, so two of them bracket the feed's. */
    Watch(LiveWorld world, List<URI> feeds) {
        this.world = world;
        world.addObserver(onTick(state -> captureStart = THREADS.getCurrentThreadCpuTime()));
        viewers = feeds.stream().map(Viewer::new).toList();
        world.addObserver(onTick(state -> captureNanos.addAndGet(THREADS.getCurrentThreadCpuTime() - captureStart)));
    }

    /** Lets the world run for {@code warmUpTicks} and then measures. {@code chore} runs ten times a second. */
    Result measure(int warmUpTicks, Runnable chore) throws InterruptedException {
        run(warmUpTicks, chore);
        long start = System.nanoTime();
        long firstTick = world.status().tick();

        long captured = captureNanos.get();
        long sent = sendNanos();
        Viewer.Tally seen = Viewer.Tally.of(viewers);
        run(TICKS, chore);
        TickStats stats = world.stats();
        return new Result(
                (System.nanoTime() - start) / 1e9,
                world.status().tick() - firstTick,
                stats,
                Viewer.Tally.of(viewers).since(seen),
                captureNanos.get() - captured,
                sendNanos() - sent);
    }

    private void run(int ticks, Runnable chore) throws InterruptedException {
        for (long end = world.status().tick() + ticks; world.status().tick() < end; ) {
            chore.run();
            Thread.sleep(100);
        }
    }

    private static long sendNanos() {
        return Cpu.nanosOf("throng-feed-");
    }

    private static WorldObserver onTick(Consumer<World> action) {
        return new WorldObserver() {
            @Override
            public @Nullable Runnable observe(World state, Cause cause, boolean manual) {
                if (cause == Cause.TICK) {
                    action.accept(state);
                }
                return null;
            }

            @Override
            public void rolledBack() {}

            @Override
            public void closed(boolean deleted) {}
        };
    }

    @Override
    public void close() {
        viewers.forEach(Viewer::close);
    }
}
