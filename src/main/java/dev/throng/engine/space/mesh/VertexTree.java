package dev.throng.engine.space.mesh;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A k-d tree that finds the vertices near an edge. Unlike the boxes of long triangles, its boxes never overlap. */
final class VertexTree {
    private static final int LEAF_SIZE = 4;

    /** By axis, how far from an edge a search looks: the welder's tolerances, and a little for rounding. */
    private static final double[] REACH = {1.5 * Welder.GAP, 1.5 * Welder.GAP, 1.1 * Welder.RISE};

    /** The vertices from {@code from} up to {@code end}, and their box. A leaf has no halves. */
    private static final class Node {
        final double[] least = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        final double[] most = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        int from;
        int end;

        @Nullable
        Node low;

        @Nullable
        Node high;

        double width(int axis) {
            return (most[axis] - least[axis]) / REACH[axis];
        }
    }

    private final Polygons places;
    private final int[] vertices;
    private final Node root;

    // The line of the running search, by axis.
    private final double[] start = new double[3];
    private final double[] span = new double[3];

    /** Takes ownership of the vertices' numbers. */
    VertexTree(Polygons places, int[] vertices) {
        this.places = places;
        this.vertices = vertices;
        root = build(0, vertices.length);
    }

    /** Reports each vertex that may lie on the line between two others. Returns how many boxes it tested. */
    int searchAlong(int a, int b, IntConsumer found) {
        for (int axis = 0; axis < 3; axis++) {
            start[axis] = coordinate(a, axis);
            span[axis] = coordinate(b, axis) - start[axis];
        }
        return search(root, found);
    }

    private int search(Node node, IntConsumer found) {
        if (!touches(node)) {
            return 1;
        }
        if (node.low != null && node.high != null) {
            return 1 + search(node.low, found) + search(node.high, found);
        }
        for (int i = node.from; i < node.end; i++) {
            found.accept(vertices[i]);
        }
        return 1;
    }

    /** Clips the line to the box, axis by axis. */
    private boolean touches(Node node) {
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 3 && enters <= leaves; axis++) {
            double below = node.least[axis] - REACH[axis] - start[axis];
            double above = node.most[axis] + REACH[axis] - start[axis];
            if (span[axis] != 0) {
                enters = Math.max(enters, (span[axis] > 0 ? below : above) / span[axis]);
                leaves = Math.min(leaves, (span[axis] > 0 ? above : below) / span[axis]);
            } else if (below > 0 || above < 0) {
                return false;
            }
        }
        return enters <= leaves;
    }

    private Node build(int from, int end) {
        Node node = new Node();
        node.from = from;
        node.end = end;
        int widest = 0;
        for (int axis = 0; axis < 3; axis++) {
            for (int i = from; i < end; i++) {
                node.least[axis] = Math.min(node.least[axis], coordinate(vertices[i], axis));
                node.most[axis] = Math.max(node.most[axis], coordinate(vertices[i], axis));
            }
            widest = node.width(axis) > node.width(widest) ? axis : widest;
        }
        if (end - from > LEAF_SIZE && node.width(widest) > 1) {
            int split = partition(node, widest);
            node.low = build(from, split);
            node.high = build(split, end);
        }
        return node;
    }

    private int partition(Node node, int axis) {
        double middle = (node.least[axis] + node.most[axis]) / 2;
        int split = node.from;
        for (int i = node.from; i < node.end; i++) {
            int vertex = vertices[i];
            if (coordinate(vertex, axis) <= middle) {
                vertices[i] = vertices[split];
                vertices[split++] = vertex;
            }
        }
        return split;
    }

    private double coordinate(int vertex, int axis) {
        return axis == 0 ? places.x(vertex) : axis == 1 ? places.y(vertex) : places.z(vertex);
    }
}
