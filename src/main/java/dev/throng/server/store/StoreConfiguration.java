package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalLoop;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
                    "Set throng.store.url to a PostgreSQL database, or leave throng.cluster.url out.");
        }
        return StoreOpener.open(settings, store, cluster.isOn());
    }

    /**
     * Renews the server's lease on a store that others reach too, and takes its lock again after a lost connection, even
     * while nothing is written. A server that has lost the store for good exits.
     */
    @Bean
    @Nullable
    VitalLoop leaseRenewal(Database database) {
        return database.isRemote()
                ? new VitalLoop(VitalThreads.LEASE, Duration.ofMillis(500), () -> renewLease(database))
                : null;
    }

    private static void renewLease(Database database) {
        try {
            database.renewLease();
        } catch (Refusal refused) {
            throw database.fatalError() == null ? refused : new IllegalStateException(database.fatalError());
        }
    }

    @Bean
    WorldStore worldStore(Database database, Settings settings, Optional<Member> member) {
        return new WorldStore(database, settings, member.orElse(null));
    }

    @Bean
    HealthIndicator storeHealthIndicator(WorldStore store) {
        return () -> {
            String failure = store.failure();
            return (failure == null ? Health.up() : Health.down().withDetail("error", failure)).build();
        };
    }
}
