package dev.throng.engine.space.path;

import java.util.Arrays;

/** The nodes of a {@link VisibilityGraph} that one point sees, each with the cost of the line there. Owned by one thread. */
final class VisibleNodes {
    private int[] nodes = new int[16];
    private float[] costs = new float[16];
    private int size;

    /** Infinite if the target is out of sight. */
    double costToTarget;

    /** The work that finding them took. */
    int looks;

    void clear() {
        size = 0;
        looks = 0;
        costToTarget = Double.POSITIVE_INFINITY;
    }

    void add(int node, double cost) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
        }
        nodes[size] = node;
        costs[size++] = (float) cost;
    }

    int size() {
        return size;
    }

    int node(int index) {
        return nodes[index];
    }

    float cost(int index) {
        return costs[index];
    }
}
