package dev.throng.engine.value;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A running sum of the heap that a world's values take. A text, list or map counts once however many hold it, and
 * until the last lets go. Only the world's thread changes it; those that share a tick use {@link ValueChanges}.
 */
public final class HeldValues {
    /** A value's usual share of the table of holders. */
    static final int TABLE_BYTES = 16;

    private final IdentityCounts holders = new IdentityCounts();
    private long bytes;

    /** About how much holding these would add to a world that has none of them. Numbers and vectors lie in rows. */
    public static long bytesFor(Collection<Datum> values) {
        long sum = 0;
        for (Datum value : values) {
            Object shared = sharedPart(value);
            sum += shared == null ? 0 : TABLE_BYTES + sizeOf(shared) + bytesFor(contentsOf(shared));
        }
        return sum;
    }

    public void hold(@Nullable Object value) {
        count(value, 1);
    }

    public void release(@Nullable Object value) {
        count(value, -1);
    }

    /** Swaps two maps that each have just one holder, and so need no place in the table. */
    public void replaceUnshared(Datum.Entries old, Datum.Entries next) {
        countUnshared(next, 1);
        countUnshared(old, -1);
    }

    /** How many texts, lists and maps there are. */
    public int size() {
        return holders.size();
    }

    public long estimatedBytes() {
        return bytes + holders.estimatedBytes();
    }

    /** What tells a value from its equals; null if it counts wherever it is held. Many texts may wrap one string. */
    static @Nullable Object sharedPart(@Nullable Object value) {
        if (value instanceof Datum.Text text) {
            return text.value();
        }
        return value instanceof Datum.Items || value instanceof Datum.Entries ? value : null;
    }

    static long sizeOf(Object shared) {
        if (shared instanceof String text) {
            return HeapSize.ofText(text);
        }
        return shared instanceof Datum.Items list ? HeapSize.ofList(list) : HeapSize.ofMap((Datum.Entries) shared);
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
            countContents(shared, before == 0 ? 1 : -1);
        }
    }

    private void count(@Nullable Object value, int change) {
        Object shared = sharedPart(value);
        if (shared == null) {
            bytes += change * HeapSize.ofUnshared(value);
        } else {
            addHolders(shared, change);
        }
    }

    private void countUnshared(Datum.Entries map, int change) {
        if (!map.entries().isEmpty()) {
            countContents(map, change);
        }
    }

    private void countContents(Object owner, int change) {
        bytes += change * sizeOf(owner);
        for (Datum item : contentsOf(owner)) {
            Object shared = sharedPart(item);
            if (shared != null) {
                addHolders(shared, change);
            }
        }
    }

    private static Collection<Datum> contentsOf(Object shared) {
        if (shared instanceof Datum.Items list) {
            return list.items();
        }
        return shared instanceof Datum.Entries map ? map.entries().values() : List.of();
    }
}
