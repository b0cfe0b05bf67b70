package dev.throng.engine.agent;

import dev.throng.engine.snapshot.CopyBuffers;
import java.util.Arrays;

/** Every agent's stance, by seat: what its allies know of its movement. As with positions, a tick reads the last tick's and writes the next. */
public final class Stances {
    /** The bit of a stance that says that a walker has asked the agent to step aside. */
    public static final long NUDGED = 1 << 4;

    private long[] current = {};
    private long[] next = {};

    /** Any thread may set one, and all set the same value, so their order does not matter. */
    private boolean[] nudged = {};

    private double largestRadius;

    public Stances() {}

    /** A copy to read from another thread while the original ticks on. */
    public Stances(Stances original, CopyBuffers buffers) {
        current = buffers.copyOf(original.current);
    }

    /** Call between ticks only. */
    public void resize(int seats) {
        current = Arrays.copyOf(current, seats);
        next = new long[seats];
        nudged = new boolean[seats];
    }

    public long of(long ref) {
        return current[Refs.seat(ref)];
    }

    /** Call between ticks only. */
    public void set(long ref, long stance) {
        current[Refs.seat(ref)] = stance;
    }

    /** Makes what a page's seats did in this tick what everybody reads, and returns the rows that were nudged. */
    public long publish(int firstSeat, int end) {
        System.arraycopy(next, firstSeat, current, firstSeat, end - firstSeat);
        long rows = 0;
        for (int seat = firstSeat; seat < end; seat++) {
            if (nudged[seat]) {
                nudged[seat] = false;
                current[seat] |= NUDGED;
                rows |= 1L << seat;
            }
        }
        return rows;
    }

    /** Says before a tick how large a body can be, and so how far to search for those that touch. */
    public void setLargestRadius(double radius) {
        largestRadius = radius;
    }

    public double largestRadius() {
        return largestRadius;
    }

    /** Call between ticks only. */
    public void forgetNudge(long ref) {
        nudged[Refs.seat(ref)] = false;
    }

    public void setNext(long ref, long stance) {
        next[Refs.seat(ref)] = stance;
    }

    public void nudge(long ref) {
        nudged[Refs.seat(ref)] = true;
    }
}
