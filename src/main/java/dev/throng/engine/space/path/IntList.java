package dev.throng.engine.space.path;

import java.util.Arrays;

/** A growing list of ints that keeps its memory when cleared. Owned by one thread. */
final class IntList {
    private int[] values = new int[64];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    int removeLast() {
        return values[--size];
    }

    /** Removes a value that is in the list, by moving the last one into its place. */
    void removeValue(int value) {
        int index = 0;
        while (values[index] != value) {
            index++;
        }
        values[index] = removeLast();
    }

    void clear() {
        size = 0;
    }
}
