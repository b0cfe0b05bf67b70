package dev.throng.server.loop;

import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.ReplaySupervisor;
import dev.throng.server.memory.WorldMemory;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.ReplayContext;
import dev.throng.server.store.WorldStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** What all worlds share. */
public record WorldServices(
        ServerLimits limits,
        Scheduler scheduler,
        WorldStore store,
        MemoryBudget memory,
        MeterRegistry meters,
        AtomicReference<LibraryVersion> published)
        implements AutoCloseable {

    public static WorldServices start(
            Settings settings, ServerLimits limits, WorldStore store, MemoryBudget memory, MeterRegistry meters) {
        return new WorldServices(
                limits,
                new Scheduler(settings.threads()),
                store,
                memory,
                meters,
                new AtomicReference<>(LibraryVersion.EMPTY));
    }

    public LibraryVersion version() {
        return Objects.requireNonNull(published.get());
    }

    public ReplayContext forReplay(WorldMemory world, boolean isFork, BooleanSupplier cancelled) {
        return new ReplayContext(
                limits.engine(),
                version().library(),
                scheduler.workers(),
                new ReplaySupervisor(world, isFork, cancelled, scheduler::runningNanos, limits.tickTime()));
    }

    @Override
    public void close() {
        scheduler.close();
    }
}
