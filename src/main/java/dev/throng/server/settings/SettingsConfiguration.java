package dev.throng.server.settings;

import dev.throng.engine.document.Limits;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({Settings.class, ServerLimits.class, ClusterSettings.class})
class SettingsConfiguration {
    private static final Logger log = LoggerFactory.getLogger(SettingsConfiguration.class);

    @Bean
    Limits engineLimits(ServerLimits limits) {
        return limits.engine();
    }

    @Bean
    SmartInitializingSingleton strayWarnings(ApplicationContext context) {
        return () -> new StraySettings(context.getBeansWithAnnotation(ConfigurationProperties.class).values().stream()
                        .map(Object::getClass)
                        .toList())
                .in(ConfigurationPropertySources.get(context.getEnvironment()))
                .forEach(log::warn);
    }
}
