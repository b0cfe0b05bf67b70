package dev.throng.server.loop;

import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.WorldStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** What all worlds share. */
record Host(
        Settings settings,
        ServerLimits limits,
        Scheduler scheduler,
        WorldStore store,
        MemoryBudget memory,
        MeterRegistry meters,
        AtomicReference<Catalog> published) {

    Catalog catalog() {
        return Objects.requireNonNull(published.get());
    }
}
