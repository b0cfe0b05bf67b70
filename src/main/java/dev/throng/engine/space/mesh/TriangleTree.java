package dev.throng.engine.space.mesh;

import java.util.Arrays;
import org.locationtech.jts.shape.fractal.HilbertCode;

/**
 * Finds the triangles near a point or a line. Their boxes are the leaves of a complete binary tree, in the order of a
 * space-filling curve, so a query needs no stack. Immutable; queries allocate nothing.
 */
final class TriangleTree {
    /** Both starts and ends a round of leaves. */
    static final int END = 0;

    static final int ROOT = 1;

    private static final int LEVEL = 15;
    private static final double PADDING = 1e-6;

    /** The least x, y and z of each node, then the greatest. Node n has the children 2n and 2n + 1. */
    private final float[] sides;

    private final int[] triangles;
    private final int firstLeaf;

    TriangleTree(Triangles mesh) {
        firstLeaf = Math.max(1, Integer.highestOneBit(Math.max(0, 2 * mesh.count() - 1)));
        triangles = alongCurve(mesh);
        sides = new float[12 * firstLeaf];
        for (int side = 0; side < sides.length; side++) {
            sides[side] = side % 6 < 3 ? Float.MAX_VALUE : -Float.MAX_VALUE;
        }
        for (int rank = 0; rank < triangles.length; rank++) {
            int at = 6 * (firstLeaf + rank);
            for (int edge = 3 * triangles[rank]; edge < 3 * triangles[rank] + 3; edge++) {
                include(at, mesh.x(edge));
                include(at + 1, mesh.y(edge));
                include(at + 2, mesh.z(edge));
            }
        }
        for (int side = 6 * firstLeaf - 1; side >= 6; side--) {
            int child = 2 * side - side % 6;
            sides[side] =
                    side % 6 < 3 ? Math.min(sides[child], sides[child + 6]) : Math.max(sides[child], sides[child + 6]);
        }
    }

    private static int[] alongCurve(Triangles mesh) {
        double left = Double.MAX_VALUE;
        double bottom = Double.MAX_VALUE;
        double span = Double.MIN_NORMAL;
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            left = Math.min(left, mesh.x(edge));
            bottom = Math.min(bottom, mesh.y(edge));
        }
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            span = Math.max(span, Math.max(mesh.x(edge) - left, mesh.y(edge) - bottom));
        }
        long[] keys = new long[mesh.count()];
        for (int t = 0; t < keys.length; t++) {
            int x = (int) ((mesh.towardCentreX(t, 0, 1) - left) / span * ((1 << LEVEL) - 1));
            int y = (int) ((mesh.towardCentreY(t, 0, 1) - bottom) / span * ((1 << LEVEL) - 1));
            keys[t] = (long) HilbertCode.encode(LEVEL, x, y) << 32 | t;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    private void include(int side, double value) {
        sides[side] = Math.min(sides[side], Math.nextDown((float) (value - PADDING)));
        sides[side + 3] = Math.max(sides[side + 3], Math.nextUp((float) (value + PADDING)));
    }

    boolean isLeaf(int node) {
        return node >= firstLeaf;
    }

    int triangle(int leaf) {
        return triangles[leaf - firstLeaf];
    }

    /** The next leaf whose box has a point over or under it. */
    int nextAt(int leaf, double x, double y) {
        int node = leaf == END ? ROOT : after(leaf);
        while (node != END) {
            int at = 6 * node;
            if (x < sides[at] || x > sides[at + 3] || y < sides[at + 1] || y > sides[at + 4]) {
                node = after(node);
            } else if (isLeaf(node)) {
                break;
            } else {
                node *= 2;
            }
        }
        return node;
    }

    /** The next leaf whose box is within reach of a line seen from above, and has a part between two heights. */
    int nextAlong(int leaf, double ax, double ay, double bx, double by, double reach, double low, double high) {
        int node = leaf == END ? ROOT : after(leaf);
        while (node != END) {
            int at = 6 * node;
            if (high < sides[at + 2] || low > sides[at + 5] || !touches(at, ax, ay, bx, by, reach)) {
                node = after(node);
            } else if (isLeaf(node)) {
                break;
            } else {
                node *= 2;
            }
        }
        return node;
    }

    /** The square of the distance to a node's box, in which height counts so many times. */
    double squareTo(int node, double x, double y, double z, double heightWeight) {
        int at = 6 * node;
        double dx = Math.max(0, Math.max(sides[at] - x, x - sides[at + 3]));
        double dy = Math.max(0, Math.max(sides[at + 1] - y, y - sides[at + 4]));
        double dz = Math.max(0, Math.max(sides[at + 2] - z, z - sides[at + 5])) * heightWeight;
        return dx * dx + dy * dy + dz * dz;
    }

    long estimatedBytes() {
        return 60 + 4L * (sides.length + triangles.length);
    }

    private static int after(int node) {
        int next = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
        return next == 1 ? END : next;
    }

    private boolean touches(int at, double ax, double ay, double bx, double by, double reach) {
        double halfWidth = ((double) sides[at + 3] - sides[at]) / 2 + reach;
        double halfDepth = ((double) sides[at + 4] - sides[at + 1]) / 2 + reach;
        double offX = ((double) sides[at] + sides[at + 3] - ax - bx) / 2;
        double offY = ((double) sides[at + 1] + sides[at + 4] - ay - by) / 2;
        double dx = (bx - ax) / 2;
        double dy = (by - ay) / 2;
        return Math.abs(offX) <= halfWidth + Math.abs(dx)
                && Math.abs(offY) <= halfDepth + Math.abs(dy)
                && Math.abs(dx * offY - dy * offX) <= Math.abs(dx) * halfDepth + Math.abs(dy) * halfWidth;
    }
}
