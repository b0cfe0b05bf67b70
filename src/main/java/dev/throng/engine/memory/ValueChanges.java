package dev.throng.engine.memory;

import dev.throng.engine.value.ArrayMap;
import dev.throng.engine.value.Datum;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one thread does to a world's {@link HeldValues} while it shares a tick, and so may only read them. It reports
 * what is new as it goes, because one tick can build more than the heap has room for.
 */
public final class ValueChanges {
    private static final int REPORTED_AT_ONCE = 1 << 16;

    private final HeldValues held;
    private final LongConsumer growth;
    private final IdentityCounts changes = new IdentityCounts();
    private final IdentityCounts sentLists = new IdentityCounts();
    private long unsharedBytes;
    private long unreported;

    /** {@code growth} may throw. What was noted by then still holds. */
    public ValueChanges(HeldValues held, LongConsumer growth) {
        this.held = held;
        this.growth = growth;
    }

    /** A slot has taken another value. */
    public void replace(@Nullable Object old, @Nullable Object next) {
        report(note(next, 1) + note(old, -1));
    }

    /** A value waits in an intent. A tick makes no texts of any length, and literal maps are the archetype's. */
    public void send(Datum value) {
        if (value instanceof Datum.Items list) {
            if (!held.holds(list) && sentLists.add(list, 1) == 0) {
                report(Prices.ofShared(list));
            }
        } else if (value instanceof Datum.Entries map && map.entries() instanceof ArrayMap computed) {
            report(Prices.ofDetails(map));
            computed.values().forEach(this::send);
        }
    }

    /** On the world's thread, once the others have finished. */
    public void apply() {
        changes.forEach(held::addHolders);
        changes.clear();
        sentLists.clear();
        held.addUnshared(unsharedBytes);
        unsharedBytes = 0;
        unreported = 0;
    }

    private void report(long bytes) {
        unreported += bytes;
        if (unreported >= REPORTED_AT_ONCE) {
            long due = unreported;
            unreported = 0;
            growth.accept(due);
        }
    }

    /** Returns the growth. A value that the world held stays in the heap until {@link #apply}. */
    private long note(@Nullable Object value, int change) {
        Object shared = HeldValues.sharedPart(value);
        if (shared == null) {
            long bytes = change * Prices.ofUnshared(value);
            unsharedBytes += bytes;
            return bytes;
        }
        int before = changes.add(shared, change);
        boolean isNew = (before == 0 || before + change == 0) && shared instanceof Datum.Items && !held.holds(shared);
        return isNew ? change * Prices.ofShared(shared) : 0;
    }
}
