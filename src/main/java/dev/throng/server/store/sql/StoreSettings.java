package dev.throng.server.store.sql;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code throng.store}.
 *
 * @param url a PostgreSQL JDBC URL; blank for SQLite in the data folder
 */
@ConfigurationProperties("throng.store")
public record StoreSettings(
        @DefaultValue("") String url,
        @Nullable String username,
        @Nullable String password) {
    public boolean isRemote() {
        return !url.isBlank();
    }

    /** The URL without the parts that may hold a password. */
    @Override
    public String toString() {
        return url.strip().replaceFirst("(?s)[?;].*", "").replaceFirst("(?s)//.*@", "//");
    }
}
