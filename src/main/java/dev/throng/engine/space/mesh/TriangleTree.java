package dev.throng.engine.space.mesh;

import dev.throng.engine.space.index.HilbertTree;
import org.locationtech.jts.geom.Envelope;

/** Finds the triangles near a point or a line. */
final class TriangleTree extends HilbertTree {
    private static final double PADDING = 1e-6;

    /** Where boxes lie deeper than this over each other, on average under any node, the tree gets {@link Slabs}. */
    private static final double MOST_OVERLAP = 32;

    /** A reach is a square, whose corners lie this much farther than its sides. */
    private static final double SQUARE_DIAGONAL = Math.sqrt(2);

    private final Slabs slabs;

    /** The least x, y and z of each node, then the greatest. */
    private final float[] sides;

    TriangleTree(Triangles mesh) {
        super(order(mesh));
        sides = new float[12 * firstLeaf];
        for (int side = 0; side < sides.length; side++) {
            sides[side] = side % 6 < 3 ? Float.MAX_VALUE : -Float.MAX_VALUE;
        }
        for (int leaf = firstLeaf; leaf < firstLeaf + mesh.count(); leaf++) {
            int at = 6 * leaf;
            for (int edge = 3 * item(leaf); edge < 3 * item(leaf) + 3; edge++) {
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
        slabs = overlapsDeeply(mesh.count()) ? Slabs.of(mesh, firstLeaf, this::item) : Slabs.NONE;
    }

    private boolean overlapsDeeply(int triangles) {
        double[] leafAreas = new double[2 * firstLeaf];
        for (int node = firstLeaf + triangles - 1; node >= ROOT; node--) {
            double area = ((double) sides[6 * node + 3] - sides[6 * node])
                    * ((double) sides[6 * node + 4] - sides[6 * node + 1]);
            leafAreas[node] = isLeaf(node) ? area : leafAreas[2 * node] + leafAreas[2 * node + 1];
            if (leafAreas[node] > MOST_OVERLAP * area) {
                return true;
            }
        }
        return false;
    }

    private static int[] order(Triangles mesh) {
        Envelope all = new Envelope();
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            all.expandToInclude(mesh.x(edge), mesh.y(edge));
        }
        double span = Math.max(Double.MIN_NORMAL, all.maxExtent());
        return alongCurve(
                mesh.count(),
                triangle -> (mesh.towardCentreX(triangle, 0, 1) - all.getMinX()) / span * CURVE_SIZE,
                triangle -> (mesh.towardCentreY(triangle, 0, 1) - all.getMinY()) / span * CURVE_SIZE);
    }

    private void include(int side, double value) {
        sides[side] = Math.min(sides[side], Math.nextDown((float) (value - PADDING)));
        sides[side + 3] = Math.max(sides[side + 3], Math.nextUp((float) (value + PADDING)));
    }

    /** The next leaf that may have a point over or under it. */
    int nextAt(int leaf, double x, double y) {
        for (int node = resume(leaf); node != END; node = skip(node)) {
            for (; covers(6 * node, x, y) && slabs.gap(node, x, y, x, y) == 0; node *= 2) {
                if (isLeaf(node)) {
                    return node;
                }
            }
        }
        return END;
    }

    /** The next leaf that may be within reach of a line seen from above, and have a part between two heights. */
    int nextAlong(int leaf, double ax, double ay, double bx, double by, double reach, double low, double high) {
        for (int node = resume(leaf); node != END; node = skip(node)) {
            for (;
                    spans(6 * node, low, high)
                            && touches(6 * node, ax, ay, bx, by, reach)
                            && slabs.gap(node, ax, ay, bx, by) <= SQUARE_DIAGONAL * reach;
                    node *= 2) {
                if (isLeaf(node)) {
                    return node;
                }
            }
        }
        return END;
    }

    /** The next leaf whose box overlaps an area, and has a part between two heights. */
    int nextIn(int leaf, Envelope area, double low, double high) {
        for (int node = resume(leaf); node != END; node = skip(node)) {
            for (; spans(6 * node, low, high) && overlaps(6 * node, area); node *= 2) {
                if (isLeaf(node)) {
                    return node;
                }
            }
        }
        return END;
    }

    /** No more than the square of the distance to a node's triangles, in which height counts so many times. */
    double squareTo(int node, double x, double y, double z, double heightWeight) {
        int at = 6 * node;
        double dx = Math.max(0, Math.max(sides[at] - x, x - sides[at + 3]));
        double dy = Math.max(0, Math.max(sides[at + 1] - y, y - sides[at + 4]));
        double dz = Math.max(0, Math.max(sides[at + 2] - z, z - sides[at + 5])) * heightWeight;
        double gap = slabs.gap(node, x, y, x, y);
        return Math.max(dx * dx + dy * dy, gap * gap) + dz * dz;
    }

    private boolean covers(int at, double x, double y) {
        return !(x < sides[at] || x > sides[at + 3] || y < sides[at + 1] || y > sides[at + 4]);
    }

    private boolean overlaps(int at, Envelope area) {
        return !(area.getMaxX() < sides[at]
                || area.getMinX() > sides[at + 3]
                || area.getMaxY() < sides[at + 1]
                || area.getMinY() > sides[at + 4]);
    }

    private boolean spans(int at, double low, double high) {
        return !(high < sides[at + 2] || low > sides[at + 5]);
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
