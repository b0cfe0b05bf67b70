package dev.throng.engine.state;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The slots of one archetype's rows. It grows while the archetype compiles, and never after. */
public final class Layout {
    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<Integer, String> keysByOffset = new HashMap<>();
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

    /** A layout that starts with the same slots, at the same offsets. */
    public Layout extended() {
        Layout copy = new Layout();
        slots.values().forEach(slot -> copy.reserve(slot.key(), slot.content()));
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
