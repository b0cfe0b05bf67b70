package dev.throng.server.settings;

import dev.throng.engine.document.Limits;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.ConfigurableEnvironment;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({Settings.class, ServerLimits.class, ClusterSettings.class})
class SettingsConfiguration {
    private static final Logger log = LoggerFactory.getLogger(SettingsConfiguration.class);

    @Bean
    Limits engineLimits(ServerLimits limits) {
        return limits.engine();
    }

    /** Runs before any setting is bound, whose failure would print its value, and before the store is opened. */
    @Bean
    static BeanFactoryPostProcessor straySettings(ConfigurableEnvironment environment) {
        return beans -> {
            List<Class<?>> types = Stream.of(beans.getBeanNamesForType(Record.class, true, false))
                    .<Class<?>>map(name -> Objects.requireNonNull(beans.getType(name, false)))
                    .toList();
            new StraySettings(new KnownSettings(types))
                    .check(environment.getPropertySources())
                    .forEach(log::warn);
        };
    }
}
