package dev.throng.engine.agent;

/**
 * A reference to an agent is one {@code long}: its id above its seat in the storage. References therefore sort by id
 * and need no look-up, and one whose seat has been reused is recognised as stale.
 */
public final class Refs {
    public static final long NONE = 0;

    static final int SEAT_BITS = 24;
    static final int NO_SEAT = (1 << SEAT_BITS) - 1;

    public static final long LAST_ID = Long.MAX_VALUE >>> SEAT_BITS;

    private Refs() {}

    /** The agent's id; 0 for {@link #NONE}. */
    public static long id(long ref) {
        return ref >>> SEAT_BITS;
    }

    public static int seat(long ref) {
        return (int) ref & NO_SEAT;
    }

    static long of(long id, int seat) {
        return id << SEAT_BITS | seat;
    }
}
