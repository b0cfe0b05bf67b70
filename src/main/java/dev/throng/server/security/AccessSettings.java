package dev.throng.server.security;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The settings {@code throng.tokens.*} and {@code throng.allowed-origins}. */
@ConfigurationProperties("throng")
public record AccessSettings(
        @DefaultValue Map<Role, String> tokens,
        @DefaultValue List<String> allowedOrigins) {
    /** A blank token counts as not set. */
    public AccessSettings {
        tokens = new TreeMap<>(tokens);
        tokens.replaceAll((role, token) -> token.strip());
        tokens.values().removeIf(String::isEmpty);
    }
}
