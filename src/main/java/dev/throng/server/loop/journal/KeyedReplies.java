package dev.throng.server.loop.journal;

import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Spelling;
import dev.throng.server.error.Refusal;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.RequestKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The replies that a world remembers for retries. Past its capacity the oldest are forgotten. */
public final class KeyedReplies {
    /** A long reply counts as one more key for each this many results and ids. */
    private static final int ITEMS_PER_KEY = 8;

    private static final int BYTES_PER_KEY = 320;

    /** So many are kept however short memory is, for the requests that may be retried just now. */
    private static final int LEAST_KEYS = 256;

    private final Map<String, KeyedReply> byKey = new LinkedHashMap<>();
    private final int capacity;
    private long weight;
    private long lastNumber;

    public KeyedReplies(int capacity, List<KeyedReply> stored) {
        this.capacity = capacity;
        stored.forEach(this::keep);
    }

    /** The earlier reply under this key, if any. Throws a {@link Refusal} if that was to another request. */
    @Nullable
    public KeyedReply find(@Nullable RequestKey key) {
        if (key == null) {
            return null;
        }
        KeyedReply reply = byKey.get(key.text());
        if (reply != null && reply.isLost()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "the request with the idempotency key " + Spelling.quote(key.text())
                            + " has applied, but its reply was damaged in the store");
        }
        if (reply != null && reply.isInDoubt()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "the request with the idempotency key " + Spelling.quote(key.text())
                            + " applied, but may have been dropped since with the world's journal");
        }
        if (reply != null && !reply.fingerprint().equals(key.fingerprint())) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "the idempotency key " + Spelling.quote(key.text()) + " was used for a different request");
        }
        return reply;
    }

    public KeyedReply add(RequestKey key, long tick, List<Outcome> outcomes) {
        KeyedReply reply = new KeyedReply(lastNumber + 1, key.text(), key.fingerprint(), tick, outcomes);
        keep(reply);
        return reply;
    }

    public long oldestNumber() {
        return byKey.isEmpty() ? 0 : byKey.values().iterator().next().number();
    }

    public long estimatedBytes() {
        return weight * BYTES_PER_KEY;
    }

    public void shrinkTo(long bytes) {
        forgetOldestPast(Math.max(LEAST_KEYS, bytes / BYTES_PER_KEY));
    }

    private void keep(KeyedReply reply) {
        forget(reply.key());
        byKey.put(reply.key(), reply);
        weight += weightOf(reply);
        lastNumber = reply.number();
        forgetOldestPast(capacity);
    }

    private void forgetOldestPast(long mostWeight) {
        while (weight > mostWeight && byKey.size() > 1) {
            forget(byKey.keySet().iterator().next());
        }
    }

    private void forget(String key) {
        KeyedReply reply = byKey.remove(key);
        weight -= reply == null ? 0 : weightOf(reply);
    }

    private static long weightOf(KeyedReply reply) {
        long items = 0;
        for (Outcome outcome : reply.outcomes()) {
            items += 1 + (outcome instanceof Outcome.Done done ? done.ids().size() : ITEMS_PER_KEY);
        }
        return 1 + items / ITEMS_PER_KEY;
    }
}
