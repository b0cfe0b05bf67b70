package dev.throng.engine.state;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The slots of one archetype's rows. It grows while the archetype compiles, and never after. */
public final class Layout {
    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<Integer, String> keysByOffset = new HashMap<>();
    private final SortedSet<Integer> vectors = new TreeSet<>();
    private int[] heights = {};
    private int bytes;
    private int objects;

    /** Returns the slot's offset. Asking again for the same key gives the same slot. New rows hold zero or null. */
    public int reserve(String key, Slot.Content content) {
        Slot slot = slots.get(key);
        if (slot == null) {
            slot = new Slot(key, content, content == Slot.Content.OBJECT ? objects++ : bytes);
            if (content != Slot.Content.OBJECT) {
                keysByOffset.put(bytes, key);
            }
            bytes += content.bytes();
            slots.put(key, slot);
        }
        return slot.offset();
    }

    /** Says that a slot holds the x of a vector, which gets a z in a world with floors. */
    public int reserveX(String key) {
        int x = reserve(key, Slot.Content.DOUBLE);
        vectors.add(x);
        return x;
    }

    /** The same slots, followed by a z for each vector. Only a world with floors pays for those. */
    public Layout withHeights() {
        Layout copy = extended();
        copy.heights = new int[bytes];
        vectors.forEach(x -> copy.heights[x] = copy.reserve(keyAt(x) + "/z", Slot.Content.DOUBLE));
        return copy;
    }

    /** The slot of the z that goes with an x, in a layout {@link #withHeights}. */
    public int zOf(int x) {
        return heights[x];
    }

    /** A layout that starts with the same slots, at the same offsets. */
    public Layout extended() {
        Layout copy = new Layout();
        slots.values().forEach(slot -> copy.reserve(slot.key(), slot.content()));
        copy.vectors.addAll(vectors);
        return copy;
    }

    public @Nullable Slot find(String key) {
        return slots.get(key);
    }

    /** The key of the slot at an offset into the row's bytes. */
    public String keyAt(int offset) {
        return Objects.requireNonNull(keysByOffset.get(offset));
    }

    public List<Slot> slots() {
        return List.copyOf(slots.values());
    }

    public int bytes() {
        return bytes;
    }

    public int objects() {
        return objects;
    }
}
