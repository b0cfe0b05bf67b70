package dev.throng.server.store;

import dev.throng.engine.document.Spelling;
import dev.throng.server.error.Refusal;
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

    public Refusal taken() {
        return new Refusal(Refusal.Kind.CONFLICT, "world " + Spelling.quote(name) + " already exists");
    }

    public Refusal moving() {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE, "world " + Spelling.quote(name) + " is moving to another server; try again");
    }
}
