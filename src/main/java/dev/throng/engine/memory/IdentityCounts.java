package dev.throng.engine.memory;

import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** A count for each of some objects, told apart by identity. It boxes nothing, and shrinks as counts return to 0. */
final class IdentityCounts {
    private static final int LEAST_CELLS = 16;

    private @Nullable Object[] keys = new Object[LEAST_CELLS];
    private int[] counts = new int[LEAST_CELLS];
    private int size;

    int size() {
        return size;
    }

    int get(Object key) {
        return counts[cellOf(key)];
    }

    /** Returns the count as it was before. */
    int add(Object key, int change) {
        int cell = cellOf(key);
        int before = counts[cell];
        counts[cell] = before + change;
        if (counts[cell] == 0) {
            remove(cell);
        } else if (before == 0) {
            keys[cell] = key;
            if (4L * ++size > 3L * keys.length) {
                resize(2 * keys.length);
            }
        }
        return before;
    }

    /** In no order that a result may depend on. */
    void forEach(ObjIntConsumer<Object> action) {
        for (int cell = 0; cell < keys.length; cell++) {
            Object key = keys[cell];
            if (key != null) {
                action.accept(key, counts[cell]);
            }
        }
    }

    void clear() {
        if (size > 0) {
            keys = new Object[LEAST_CELLS];
            counts = new int[LEAST_CELLS];
            size = 0;
        }
    }

    int cells() {
        return keys.length;
    }

    @SuppressWarnings("ReferenceEquality")
    private int cellOf(Object key) {
        int cell = home(key);
        while (keys[cell] != null && keys[cell] != key) {
            cell = (cell + 1) & (keys.length - 1);
        }
        return cell;
    }

    /** The size goes into the hash, or filling one table in the order of another would pile its keys up. */
    private int home(Object key) {
        int mixed = (System.identityHashCode(key) ^ keys.length) * 0x9E3779B9;
        return ((mixed ^ (mixed >>> 15)) * 0x85EBCA6B) >>> Integer.numberOfLeadingZeros(keys.length - 1);
    }

    /** Moves later keys back, so that no search ends early at the gap. */
    private void remove(int cell) {
        int mask = keys.length - 1;
        int gap = cell;
        int next = (cell + 1) & mask;
        for (Object key = keys[next]; key != null; next = (next + 1) & mask, key = keys[next]) {
            if (((next - home(key)) & mask) >= ((next - gap) & mask)) {
                keys[gap] = key;
                counts[gap] = counts[next];
                gap = next;
            }
        }
        keys[gap] = null;
        counts[gap] = 0;
        if (--size < keys.length / 4 && keys.length > LEAST_CELLS) {
            resize(keys.length / 2);
        }
    }

    private void resize(int cells) {
        @Nullable Object[] oldKeys = keys;
        int[] oldCounts = counts;
        keys = new Object[cells];
        counts = new int[cells];
        for (int old = 0; old < oldKeys.length; old++) {
            Object key = oldKeys[old];
            if (key != null) {
                int cell = cellOf(key);
                keys[cell] = key;
                counts[cell] = oldCounts[old];
            }
        }
    }
}
