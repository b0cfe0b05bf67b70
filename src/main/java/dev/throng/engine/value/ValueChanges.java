package dev.throng.engine.value;

import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one thread does to a world's {@link HeldValues} while it shares a tick, and so may only read them. It reports
 * what is new as it goes, because one tick can build more than the heap has room for.
 */
public final class ValueChanges {
    private static final int RESERVED_AT_ONCE = 1 << 16;

    private final HeldValues held;
    private final LongConsumer reservation;
    private final IdentityCounts changes = new IdentityCounts();
    private final IdentityCounts sentLists = new IdentityCounts();
    private final ObjIntConsumer<Object> applyChange;
    private long unsharedBytes;
    private long unreserved;

    /** {@code reservation} may throw. What was noted by then still holds. */
    public ValueChanges(HeldValues held, LongConsumer reservation) {
        this.held = held;
        this.reservation = reservation;
        applyChange = held::addHolders;
    }

    /** A slot has taken another value. */
    public void replace(@Nullable Object old, @Nullable Object next) {
        expect(note(next, 1) + note(old, -1));
    }

    /** A value waits in an intent. A tick makes no texts of any length, and literal maps are the archetype's. */
    public void send(Datum value) {
        if (value instanceof Datum.Items list) {
            if (!held.holds(list) && sentLists.add(list, 1) == 0) {
                expect(HeldValues.TABLE_BYTES + HeapSize.ofList(list));
            }
        } else if (value instanceof Datum.Entries map && map.entries() instanceof ArrayMap computed) {
            expect(HeapSize.ofMap(map));
            for (int i = 0; i < computed.size(); i++) {
                send(computed.valueAt(i));
            }
        }
    }

    /** Notes other heap that the tick takes. */
    public void expect(long bytes) {
        unreserved += bytes;
        if (unreserved >= RESERVED_AT_ONCE) {
            long due = unreserved;
            unreserved = 0;
            reservation.accept(due);
        }
    }

    /** On the world's thread, once the others have finished. */
    public void apply() {
        changes.forEach(applyChange);
        held.addUnshared(unsharedBytes);
        changes.clear();
        sentLists.clear();
        unsharedBytes = 0;
        unreserved = 0;
    }

    /** Returns the growth. A value that the world held stays in the heap until {@link #apply}. */
    private long note(@Nullable Object value, int change) {
        Object shared = HeldValues.sharedPart(value);
        if (shared == null) {
            long bytes = change * HeapSize.ofUnshared(value);
            unsharedBytes += bytes;
            return bytes;
        }
        int before = changes.add(shared, change);
        boolean isNew = (before == 0 || before + change == 0) && shared instanceof Datum.Items && !held.holds(shared);
        return isNew ? change * (2 * HeldValues.TABLE_BYTES + HeldValues.sizeOf(shared)) : 0;
    }
}
