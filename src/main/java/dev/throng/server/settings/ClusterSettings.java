package dev.throng.server.settings;

import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code throng.cluster}.
 *
 * @param url where the other members reach this one's API; blank outside a cluster
 * @param port for the members' own traffic, on that URL's host
 */
@ConfigurationProperties("throng.cluster")
public record ClusterSettings(
        @DefaultValue("") String url, @DefaultValue("17355") int port) {
    public ClusterSettings {
        url = url.strip().replaceFirst("/+$", "");
        if (!url.isEmpty()
                && (!url.matches("https?://[^/?#@]+") || URI.create(url).getHost() == null)) {
            throw new IllegalArgumentException("throng.cluster.url must look like http://HOST:PORT");
        }
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("throng.cluster.port must be from 0 to 65535");
        }
    }

    public boolean isOn() {
        return !url.isEmpty();
    }

    public String host() {
        return URI.create(url).getHost();
    }
}
