package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

/** Finds the place on a mesh that is nearest to a point. Any thread may ask. */
final class NearestPoints {
    private final Triangles mesh;
    private final TriangleIndex tree;

    NearestPoints(Triangles mesh, TriangleIndex tree) {
        this.mesh = mesh;
        this.tree = tree;
    }

    /** Of the nearest place in one triangle, seen from above. */
    double x(int triangle, double x, double y) {
        int edge = nearestEdge(triangle, x, y);
        return edge == NONE ? x : mesh.x(edge) + mesh.dx(edge) * mesh.shareNearest(edge, x, y);
    }

    double y(int triangle, double x, double y) {
        int edge = nearestEdge(triangle, x, y);
        return edge == NONE ? y : mesh.y(edge) + mesh.dy(edge) * mesh.shareNearest(edge, x, y);
    }

    /** Seen from above; {@link Triangles#NONE} for a point in the triangle. */
    private int nearestEdge(int triangle, double x, double y) {
        int best = NONE;
        double least = Double.MAX_VALUE;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            if (mesh.side(edge, x, y) < 0) {
                double share = mesh.shareNearest(edge, x, y);
                double dx = mesh.x(edge) + mesh.dx(edge) * share - x;
                double dy = mesh.y(edge) + mesh.dy(edge) * share - y;
                if (dx * dx + dy * dy < least) {
                    least = dx * dx + dy * dy;
                    best = edge;
                }
            }
        }
        return best;
    }

    /** The nearest triangle of some zones, or {@link Triangles#NONE} if none is {@code within} that distance. */
    int triangle(double x, double y, double z, double heightWeight, double within, boolean[] among) {
        long none = pack(Math.min(within * within, Float.MAX_VALUE), NONE);
        long best = nearestUnder(tree.uncut, 0, TriangleTree.ROOT, x, y, z, heightWeight, among, none);
        TriangleTree added = tree.added;
        return (int)
                (added == null
                        ? best
                        : nearestUnder(added, tree.firstAdded, TriangleTree.ROOT, x, y, z, heightWeight, among, best));
    }

    /** The best so far travels as one number, in which the nearer is the lower. */
    private static long pack(double square, int triangle) {
        return (long) Float.floatToRawIntBits((float) square) << 32 | Integer.toUnsignedLong(triangle);
    }

    private long nearestUnder(
            TriangleTree boxes,
            int firstItem,
            int node,
            double x,
            double y,
            double z,
            double weight,
            boolean[] among,
            long best) {
        if (pack(boxes.squareTo(node, x, y, z, weight), 0) > best) {
            return best;
        }
        if (boxes.isLeaf(node)) {
            int triangle = firstItem + boxes.item(node);
            if (!among[mesh.zone(triangle)]) {
                return best;
            }
            double dx = x(triangle, x, y) - x;
            double dy = y(triangle, x, y) - y;
            double dz = (mesh.heightAt(triangle, x + dx, y + dy) - z) * weight;
            return Math.min(best, pack(dx * dx + dy * dy + dz * dz, triangle));
        }
        int first = boxes.squareTo(2 * node, x, y, z, weight) <= boxes.squareTo(2 * node + 1, x, y, z, weight)
                ? 2 * node
                : 2 * node + 1;
        return nearestUnder(
                boxes,
                firstItem,
                first ^ 1,
                x,
                y,
                z,
                weight,
                among,
                nearestUnder(boxes, firstItem, first, x, y, z, weight, among, best));
    }
}
