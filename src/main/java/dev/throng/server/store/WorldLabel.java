package dev.throng.server.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What tells a world from others for all its life.
 *
 * @param instance differs between two worlds that had the same name
 * @param key that of the request that created it
 */
public record WorldLabel(
        String name,
        String description,
        String instance,
        @Nullable RequestKey key) {
    public static WorldLabel ofNew(String name, String description, @Nullable RequestKey key) {
        return new WorldLabel(name, description, UUID.randomUUID().toString(), key);
    }
}
