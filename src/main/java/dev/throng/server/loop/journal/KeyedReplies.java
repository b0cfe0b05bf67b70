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
        KeyedReply reply = key == null ? null : byKey.get(key.text());
        if (key == null || reply == null || reply.fingerprint().equals(key.fingerprint())) {
            return reply;
        }
        String name = "the idempotency key " + Spelling.quote(key.text());
        if (reply.isLost()) {
            throw conflict("the request with " + name + " has applied, but its reply was damaged in the store");
        } else if (reply.isInDoubt()) {
            throw conflict(
                    "the request with " + name + " applied, but may have been dropped since with the world's journal");
        }
        throw conflict(name + " was used for a different request");
    }

    private static Refusal conflict(String message) {
        return new Refusal(Refusal.Kind.CONFLICT, message);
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

    /** About what the reply to so many commands adds. At its capacity, a new key only replaces the oldest. */
    public long bytesToAdd(int commands) {
        return Math.max(0, Math.min(1 + commands / ITEMS_PER_KEY, capacity - weight)) * BYTES_PER_KEY;
    }

    private void keep(KeyedReply reply) {
        forget(reply.key());
        byKey.put(reply.key(), reply);
        weight += weightOf(reply);
        lastNumber = reply.number();
        while (weight > capacity && byKey.size() > 1) {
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
