package dev.throng.engine.space.path;

import java.util.Arrays;

/** A set of small numbers that is emptied in constant time. Owned by one thread. */
final class StampedSet {
    private int[] stamps = new int[0];
    private int stamp;

    /** Empties the set, and makes room for the numbers below the limit. */
    void reset(int limit) {
        if (stamps.length < limit) {
            stamps = new int[limit];
        }
        if (stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 0;
        }
        stamp++;
    }

    boolean has(int number) {
        return stamps[number] == stamp;
    }

    /** Returns whether the number is new. */
    boolean add(int number) {
        boolean added = !has(number);
        stamps[number] = stamp;
        return added;
    }
}
