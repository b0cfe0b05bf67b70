package dev.throng.server.store;

import dev.throng.server.settings.Settings;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class StoreConfiguration {
    @Bean
    Database database(Settings settings) {
        return Database.open(settings.dataDir());
    }

    @Bean
    HealthIndicator storeHealthIndicator(WorldStore store) {
        return () -> {
            String failure = store.trouble();
            return (failure == null ? Health.up() : Health.down().withDetail("error", failure)).build();
        };
    }
}
