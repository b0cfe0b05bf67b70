package dev.throng.server.loop;

import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.WorldStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** What all worlds share. */
public record WorldServices(
        Settings settings,
        ServerLimits limits,
        Scheduler scheduler,
        WorldStore store,
        MemoryBudget memory,
        MeterRegistry meters,
        AtomicReference<LibraryVersion> published) {

    public LibraryVersion version() {
        return Objects.requireNonNull(published.get());
    }
}
