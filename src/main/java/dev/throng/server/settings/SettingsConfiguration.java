package dev.throng.server.settings;

import dev.throng.engine.document.Limits;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({Settings.class, ServerLimits.class})
class SettingsConfiguration {
    @Bean
    Limits engineLimits(ServerLimits limits) {
        return limits.engine();
    }
}
