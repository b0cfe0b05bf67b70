package dev.throng.engine.memory;

import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/**
 * A running sum of the heap that a world's values take. A text, list or map counts once however many hold it, and
 * until the last lets go. Only the world's thread changes it; those that share a tick use {@link ValueChanges}.
 */
public final class HeldValues {
    private final IdentityCounts holders = new IdentityCounts();
    private long bytes;

    /** Takes anything that a slot can hold, or a string. */
    public void hold(@Nullable Object value) {
        count(value, 1);
    }

    public void release(@Nullable Object value) {
        count(value, -1);
    }

    /** Swaps one event's details for another's. They count for each event, as after a restore, and so need no table. */
    public void replaceDetails(Datum.Entries old, Datum.Entries next) {
        countDetails(next, 1);
        countDetails(old, -1);
    }

    /** How many texts, lists and maps there are. */
    public int size() {
        return holders.size();
    }

    public long bytes() {
        return bytes;
    }

    /** What tells a value from its equals; null if it counts wherever it is held. Many texts may wrap one string. */
    static @Nullable Object sharedPart(@Nullable Object value) {
        if (value instanceof Datum.Text text) {
            return text.value();
        }
        return value instanceof String || value instanceof Datum.Items || value instanceof Datum.Entries ? value : null;
    }

    boolean holds(Object shared) {
        return holders.get(shared) > 0;
    }

    void addUnshared(long change) {
        bytes += change;
    }

    void addHolders(Object shared, int change) {
        int before = holders.add(shared, change);
        if (before == 0 || before + change == 0) {
            int sign = before == 0 ? 1 : -1;
            bytes += sign * Prices.ofShared(shared);
            countContents(shared, sign);
        }
    }

    private void count(@Nullable Object value, int change) {
        Object shared = sharedPart(value);
        if (shared == null) {
            bytes += change * Prices.ofUnshared(value);
        } else {
            addHolders(shared, change);
        }
    }

    private void countDetails(Datum.Entries details, int change) {
        if (!details.entries().isEmpty()) {
            bytes += change * Prices.ofDetails(details);
            countContents(details, change);
        }
    }

    private void countContents(Object owner, int change) {
        for (Datum item : Prices.contentsOf(owner)) {
            Object shared = sharedPart(item);
            if (shared != null) {
                addHolders(shared, change);
            }
        }
    }
}
