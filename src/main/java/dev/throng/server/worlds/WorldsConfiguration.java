package dev.throng.server.worlds;

import dev.throng.server.loop.WorldServices;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.WorldStore;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class WorldsConfiguration {
    /** In a cluster, its own take the place of these. */
    @Bean
    Peers noPeers() {
        return Peers.none();
    }

    @Bean
    WorldServices worldServices(
            Settings settings, ServerLimits limits, WorldStore store, MemoryBudget memory, MeterRegistry meters) {
        Gauge.builder("throng.memory.used", memory, budget -> budget.reserved(MemoryBudget.Use.WORLD))
                .description("The heap that all worlds hold, by the budget's count")
                .baseUnit("bytes")
                .register(meters);
        return WorldServices.start(settings, limits, store, memory, meters);
    }

    /** A filter needs it while Tomcat starts, so it must not depend on the store, whose failure would read as Tomcat's. */
    @Bean
    MemoryBudget memoryBudget(ServerLimits limits) {
        return new MemoryBudget(ServerLimits.budget(), limits.memory().toBytes());
    }
}
