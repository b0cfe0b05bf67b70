package dev.throng.engine.space.path;

import java.util.Arrays;

/** A binary heap of corners, lowest key first. A corner may be in it more than once. Owned by one thread. */
final class CornerHeap {
    private int[] corners;
    private double[] keys;
    private int size;

    CornerHeap() {
        this(256);
    }

    /** It grows from this capacity. */
    CornerHeap(int capacity) {
        corners = new int[capacity];
        keys = new double[capacity];
    }

    int size() {
        return size;
    }

    int cornerAt(int index) {
        return corners[index];
    }

    double lowestKey() {
        return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
    }

    /** Empties the heap. Its old entries can still be read in order while some of them are added back. */
    void clear() {
        size = 0;
    }

    void add(int corner, double key) {
        if (size == corners.length) {
            corners = Arrays.copyOf(corners, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
        }
        int at = size++;
        while (at > 0 && keys[(at - 1) / 2] > key) {
            int parent = (at - 1) / 2;
            put(at, corners[parent], keys[parent]);
            at = parent;
        }
        put(at, corner, key);
    }

    int removeLowest() {
        int lowest = corners[0];
        size--;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            int lower = child + 1 < size && keys[child + 1] < keys[child] ? child + 1 : child;
            if (keys[lower] >= keys[size]) {
                break;
            }
            put(at, corners[lower], keys[lower]);
            at = lower;
        }
        put(at, corners[size], keys[size]);
        return lowest;
    }

    private void put(int index, int corner, double key) {
        corners[index] = corner;
        keys[index] = key;
    }
}
