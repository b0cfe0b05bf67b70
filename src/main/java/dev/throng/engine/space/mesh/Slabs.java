package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;
import java.util.function.IntUnaryOperator;

/**
 * For the upper nodes of a {@link TriangleTree}, two parallel lines between which all their triangles lie. They tell
 * long diagonal triangles apart, whose boxes all overlap. Immutable.
 */
final class Slabs {
    static final Slabs NONE = new Slabs(new float[0]);

    /** A node with fewer leaves has none, which saves seven eighths of the memory. */
    private static final int LEAST_LEAVES = 8;

    private static final double PADDING = 1e-5;

    /** By node, the x and y of a normal that is no longer than 1, then the least and greatest offset along it. */
    private final float[] slabs;

    private Slabs(float[] slabs) {
        this.slabs = slabs;
    }

    /** Each slab runs along the longest edge under its node. */
    static Slabs of(Triangles mesh, int firstLeaf, IntUnaryOperator triangleOfLeaf) {
        float[] slabs = new float[4 * (2 * firstLeaf / LEAST_LEAVES)];
        for (int node = 1; node < slabs.length / 4; node++) {
            int leaves = firstLeaf / Integer.highestOneBit(node);
            int first = node * leaves;
            int end = Math.min(first + leaves, firstLeaf + mesh.count());
            double alongX = 0;
            double alongY = 0;
            for (int corner = 3 * first; corner < 3 * end; corner++) {
                int edge = 3 * triangleOfLeaf.applyAsInt(corner / 3) + corner % 3;
                if (Math.abs(mesh.dx(edge)) + Math.abs(mesh.dy(edge)) > Math.abs(alongX) + Math.abs(alongY)) {
                    alongX = mesh.dx(edge);
                    alongY = mesh.dy(edge);
                }
            }
            double length = Math.max(PADDING, 1.001 * Vec.length(alongX, alongY));
            float normalX = (float) (-alongY / length);
            float normalY = (float) (alongX / length);
            double least = Float.MAX_VALUE;
            double most = -Float.MAX_VALUE;
            for (int corner = 3 * first; corner < 3 * end; corner++) {
                int edge = 3 * triangleOfLeaf.applyAsInt(corner / 3) + corner % 3;
                double offset = normalX * mesh.x(edge) + normalY * mesh.y(edge);
                least = Math.min(least, offset - PADDING);
                most = Math.max(most, offset + PADDING);
            }
            slabs[4 * node] = normalX;
            slabs[4 * node + 1] = normalY;
            slabs[4 * node + 2] = Math.nextDown((float) least);
            slabs[4 * node + 3] = Math.nextUp((float) most);
        }
        return new Slabs(slabs);
    }

    /** Seen from above, a node's triangles are at least this far from a line, whose ends may be one point. */
    double gap(int node, double ax, double ay, double bx, double by) {
        int at = 4 * node;
        if (at >= slabs.length) {
            return 0;
        }
        double a = slabs[at] * ax + slabs[at + 1] * ay;
        double b = slabs[at] * bx + slabs[at + 1] * by;
        return Math.max(0, Math.max(slabs[at + 2] - Math.max(a, b), Math.min(a, b) - slabs[at + 3]));
    }
}
