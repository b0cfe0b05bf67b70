package dev.throng.engine.space.index;

import java.util.Arrays;

/** A growing list of longs. It belongs to one thread. */
final class Longs {
    private static final int LEAST_CAPACITY = 16;

    private long[] values = new long[LEAST_CAPACITY];
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return values[index];
    }

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void sort() {
        Arrays.sort(values, 0, size);
    }

    /** Keeps its memory, unless that is more than twice what {@code most} values need. */
    void clear(int most) {
        size = 0;
        if (values.length > 2 * Math.max(most, LEAST_CAPACITY)) {
            values = new long[LEAST_CAPACITY];
        }
    }

    long estimatedBytes() {
        return (long) Long.BYTES * values.length;
    }
}
