package dev.throng.engine.memory;

import dev.throng.engine.bytecode.CodeSize;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.state.Layout;
import dev.throng.engine.value.ArrayMap;
import dev.throng.engine.value.Datum;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that a world is charged for each thing that it can have many of; {@link LevelPrice} has the level's. They
 * are rounded up from the memory of a JVM with compressed references, and MemoryEstimateTest holds them against it.
 */
public final class Prices {
    /** An empty world, with its scratch buffers. */
    public static final long WORLD = 48_000;

    /** The buffers that encode a snapshot. */
    public static final long ENCODER = 400_000;

    /** A text, list or map in the encoder's tables. */
    public static final long ENCODED_VALUE = 56;

    /** An item of a list that a snapshot holds, such as a point of a wall, while it is read. */
    public static final long DECODED_ITEM = 32;

    public static final long TILE = 2;

    /** A tile, while tiles are merged into walls. */
    public static final long MERGED_TILE = 8;

    /** Without its details, which are values. */
    public static final long EVENT = 52;

    public static final long INTENT = 120;

    /** A team, or one of a system's objects, such as an open task or a projectile, without the values in it. */
    public static final long ENTRY = 240;

    private static final long REFERENCE = 4;

    /** All that an agent has outside its row, in any system: its seat, its body, its place in the index and its scratch. */
    private static final long SEAT = 296;

    private static final long SEAT_WITH_DORMANCY = SEAT + 64;

    // Set aside for what comes and goes as a world ticks: paths, intents, events' details and entries.
    private static final long HEADROOM = 160_000;
    private static final long HEADROOM_PER_AGENT = 128;

    // The parsed document grows with the text, and the compiled tree with its subtrees expanded.
    private static final long ARCHETYPE = 8000;
    private static final long ARCHETYPE_CHARACTER = 24;
    private static final long ARCHETYPE_NODE = 640;

    // Generated code lies mostly in the metaspace, but is charged like the heap.
    private static final long CODE_CLASS = 1500;
    private static final long CODE_BYTE = 2;
    private static final long CODE_OBJECT = 40;

    private static final long NUMBER = 24;
    private static final long VECTOR = 32;
    private static final long PATH = 64;

    /** A text, list or map, with its place among the {@link HeldValues}. */
    private static final long CONTAINER = 100;

    /** The same without that place. */
    private static final long EVENT_DETAILS = 76;

    private static final long LINKED_ENTRY = 80;
    private static final char LAST_LATIN_1 = 0xFF;

    private Prices() {}

    public static long ofRows(Layout layout, long rows) {
        return rows * (layout.bytes() + REFERENCE * layout.objects());
    }

    public static long ofSeats(long seats, boolean hasDormancy) {
        return seats * (hasDormancy ? SEAT_WITH_DORMANCY : SEAT);
    }

    /** {@code agents} leaves out the puppets. */
    public static long ofHeadroom(long agents) {
        return HEADROOM + HEADROOM_PER_AGENT * agents;
    }

    public static long ofArchetype(String text, long nodes, CodeSize code) {
        return ARCHETYPE + ARCHETYPE_CHARACTER * text.length() + ARCHETYPE_NODE * nodes + ofCode(code);
    }

    public static long ofCode(CodeSize code) {
        return CODE_CLASS * code.classes() + CODE_BYTE * code.bytes() + CODE_OBJECT * code.objects();
    }

    /** The table of relations between so many teams, without their names. */
    public static long ofRelations(long teams) {
        return teams * (ENTRY + REFERENCE * teams);
    }

    /** What holding these adds to a world that has none of them. Numbers and vectors lie in rows. */
    public static long ofValues(Collection<Datum> values) {
        long sum = 0;
        for (Datum value : values) {
            Object shared = HeldValues.sharedPart(value);
            sum += shared == null ? 0 : ofShared(shared) + ofValues(contentsOf(shared));
        }
        return sum;
    }

    /** A string, list or map, without the texts, lists and maps in it. */
    public static long ofShared(Object shared) {
        return CONTAINER + ofContents(shared);
    }

    /** A map that only one event holds, without the texts, lists and maps in it. */
    public static long ofDetails(Datum.Entries details) {
        return details.entries().isEmpty() ? 0 : EVENT_DETAILS + ofContents(details);
    }

    /** A number, vector, id or path, which counts wherever it is held. For other values, 0. */
    public static long ofUnshared(@Nullable Object value) {
        if (value instanceof Datum.Num || value instanceof Datum.AgentId) {
            return NUMBER;
        } else if (value instanceof Datum.Vector vector) {
            return vector.z() == null ? VECTOR : VECTOR + NUMBER;
        }
        return value instanceof Path path ? PATH + NUMBER * path.size() : 0;
    }

    static Collection<Datum> contentsOf(Object shared) {
        if (shared instanceof Datum.Items list) {
            return list.items();
        }
        return shared instanceof Datum.Entries map ? map.entries().values() : List.of();
    }

    private static long ofContents(Object shared) {
        if (shared instanceof String text) {
            return isLatin1(text) ? text.length() : 2L * text.length();
        }
        boolean isLinked = shared instanceof Datum.Entries map && !(map.entries() instanceof ArrayMap);
        long bytes = 0;
        for (Datum item : contentsOf(shared)) {
            bytes += (isLinked ? LINKED_ENTRY : REFERENCE) + ofUnshared(item);
        }
        return bytes;
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > LAST_LATIN_1) {
                return false;
            }
        }
        return true;
    }
}
