package dev.throng.server.store;

import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.util.Optional;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(StoreSettings.class)
class StoreConfiguration {
    @Bean
    Database database(Settings settings, StoreSettings store, ClusterSettings cluster) {
        if (cluster.isOn() && !store.isRemote()) {
            throw new StartupException(
                    "A cluster needs a store that its members share.",
                    "Set throng.store.url to a PostgreSQL database, or leave throng.cluster.url out.",
                    null);
        }
        return StoreOpener.open(settings, store, cluster.isOn());
    }

    @Bean
    LeaseKeeper leaseKeeper(Database database) {
        return new LeaseKeeper(database);
    }

    @Bean
    WorldStore worldStore(Database database, Settings settings, Optional<Member> member) {
        return new WorldStore(database, settings, member.orElse(null));
    }

    @Bean
    HealthIndicator storeHealthIndicator(WorldStore store) {
        return () -> {
            String failure = store.trouble();
            return (failure == null ? Health.up() : Health.down().withDetail("error", failure)).build();
        };
    }
}
