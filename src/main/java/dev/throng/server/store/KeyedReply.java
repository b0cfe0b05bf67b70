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
    /** The fingerprint of a request that may have been in a discarded journal. */
    static final String IN_DOUBT = "?";

    /** Stands for a reply whose row is damaged. */
    static KeyedReply lost(long number, String key) {
        return new KeyedReply(number, key, "", 0, List.of());
    }

    public boolean isInDoubt() {
        return fingerprint.equals(IN_DOUBT);
    }

    public boolean isLost() {
        return fingerprint.isEmpty();
    }
}
