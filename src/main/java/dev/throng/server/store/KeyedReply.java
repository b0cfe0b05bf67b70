package dev.throng.server.store;

import dev.throng.engine.command.Outcome;
import java.util.List;

/**
 * The reply to a request that carried an idempotency key.
 *
 * @param number counts a world's keyed replies, so that the oldest can be forgotten
 * @param fingerprint tells a retry from another request under the same key
 */
public record KeyedReply(long number, String key, String fingerprint, long tick, List<Outcome> outcomes) {
    /** Stands for a reply whose row is damaged. */
    static KeyedReply lost(long number, String key) {
        return new KeyedReply(number, key, "", 0, List.of());
    }

    public boolean isLost() {
        return fingerprint.isEmpty();
    }
}
