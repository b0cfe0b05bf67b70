package dev.throng.engine.space.path;

import java.util.Arrays;

/** A binary heap of nodes, lowest key first. A node may be in it more than once. Owned by one thread. */
final class NodeHeap {
    private int[] nodes;
    private double[] keys;
    private int size;

    NodeHeap() {
        this(256);
    }

    /** It grows from this capacity. */
    NodeHeap(int capacity) {
        nodes = new int[capacity];
        keys = new double[capacity];
    }

    int size() {
        return size;
    }

    int nodeAt(int index) {
        return nodes[index];
    }

    double lowestKey() {
        return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
    }

    /** Empties the heap. Its old entries can still be read in order while some of them are added back. */
    void clear() {
        size = 0;
    }

    void add(int node, double key) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
        }
        int at = size++;
        while (at > 0 && keys[(at - 1) / 2] > key) {
            int parent = (at - 1) / 2;
            put(at, nodes[parent], keys[parent]);
            at = parent;
        }
        put(at, node, key);
    }

    int removeLowest() {
        int lowest = nodes[0];
        size--;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            int lower = child + 1 < size && keys[child + 1] < keys[child] ? child + 1 : child;
            if (keys[lower] >= keys[size]) {
                break;
            }
            put(at, nodes[lower], keys[lower]);
            at = lower;
        }
        put(at, nodes[size], keys[size]);
        return lowest;
    }

    private void put(int index, int node, double key) {
        nodes[index] = node;
        keys[index] = key;
    }
}
