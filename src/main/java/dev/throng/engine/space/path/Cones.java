package dev.throng.engine.space.path;

import java.util.Arrays;

/** Wedges of sight from waypoints, each about to cross an edge. Owned by one thread. */
final class Cones {
    private int[] ints = new int[64];
    private double[] rays = new double[128];
    private int size;

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Returns its number. The two rays are directions from the waypoint, less than half a turn apart. */
    int add(int root, int edge, double rightX, double rightY, double leftX, double leftY) {
        if (2 * size == ints.length) {
            ints = Arrays.copyOf(ints, 4 * size);
            rays = Arrays.copyOf(rays, 8 * size);
        }
        ints[2 * size] = root;
        ints[2 * size + 1] = edge;
        rays[4 * size] = rightX;
        rays[4 * size + 1] = rightY;
        rays[4 * size + 2] = leftX;
        rays[4 * size + 3] = leftY;
        return size++;
    }

    int root(int cone) {
        return ints[2 * cone];
    }

    /** Of the cell that it enters. */
    int edge(int cone) {
        return ints[2 * cone + 1];
    }

    double rightX(int cone) {
        return rays[4 * cone];
    }

    double rightY(int cone) {
        return rays[4 * cone + 1];
    }

    double leftX(int cone) {
        return rays[4 * cone + 2];
    }

    double leftY(int cone) {
        return rays[4 * cone + 3];
    }
}
