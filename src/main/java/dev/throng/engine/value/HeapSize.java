package dev.throng.engine.value;

import dev.throng.engine.space.path.Path;
import org.jspecify.annotations.Nullable;

/** About how many bytes values take, on a JVM with compressed references. */
public final class HeapSize {
    public static final int REFERENCE = 4;

    private static final int ARRAY = 16;
    private static final int NUMBER = 24;
    private static final int VECTOR = 32;
    private static final int TEXT = 60;
    private static final int LIST = 56;
    private static final int ARRAY_MAP = 68;
    private static final int LINKED_MAP = 150;
    private static final int LINKED_ENTRY = 48;
    private static final char LAST_LATIN_1 = 0xFF;

    private HeapSize() {}

    /** The size of a number, vector, id or path, which count wherever they are held. For other values, 0. */
    public static long ofUnshared(@Nullable Object value) {
        if (value instanceof Datum.Num || value instanceof Datum.AgentId) {
            return NUMBER;
        } else if (value instanceof Datum.Vector vector) {
            return vector.z() == null ? VECTOR : VECTOR + NUMBER;
        }
        if (value instanceof Path path) {
            return 2 * ARRAY
                    + 2L * Double.BYTES * path.size()
                    + (path.hasHeights() ? 2 * ARRAY + (long) Double.BYTES * path.size() : 0);
        }
        return 0;
    }

    public static long ofText(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > LAST_LATIN_1) {
                return TEXT + 2L * text.length();
            }
        }
        return TEXT + (long) text.length();
    }

    /** Without the texts in it. */
    public static long ofList(Datum.Items list) {
        long bytes = LIST;
        for (int i = 0; i < list.items().size(); i++) {
            bytes += REFERENCE + ofUnshared(list.items().get(i));
        }
        return bytes;
    }

    /** Without the texts, lists and maps in it. */
    public static long ofMap(Datum.Entries map) {
        boolean isCompact = map.entries() instanceof ArrayMap;
        long bytes = isCompact ? ARRAY_MAP : LINKED_MAP;
        for (Datum value : map.entries().values()) {
            bytes += (isCompact ? REFERENCE : LINKED_ENTRY) + ofUnshared(value);
        }
        return bytes;
    }
}
