package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * The edges of closed rings in flat arrays, each with open ground on its left. Vertex {@code i} is where edge {@code i}
 * starts. Immutable.
 */
public final class Edges {
    /** How far bodies and paths keep from an edge: far above rounding error at any coordinate, and too small to see. */
    public static final double SKIN = 1e-6;

    private final double[] ends;
    private final int[] previous;
    private final int[] next;

    /** The first edge of each ring, and then the count. */
    private final int[] ringStarts;

    Edges(List<Coordinate[]> rings) {
        int count = rings.stream().mapToInt(ring -> ring.length - 1).sum();
        ends = new double[4 * count];
        previous = new int[count];
        next = new int[count];
        ringStarts = new int[rings.size() + 1];
        int edge = 0;
        int done = 0;
        for (Coordinate[] ring : rings) {
            int first = edge;
            for (int i = 1; i < ring.length; i++, edge++) {
                ends[4 * edge] = ring[i - 1].x;
                ends[4 * edge + 1] = ring[i - 1].y;
                ends[4 * edge + 2] = ring[i].x;
                ends[4 * edge + 3] = ring[i].y;
                next[edge] = i == ring.length - 1 ? first : edge + 1;
                previous[next[edge]] = edge;
            }
            ringStarts[++done] = edge;
        }
    }

    public int count() {
        return next.length;
    }

    int rings() {
        return ringStarts.length - 1;
    }

    /** A ring's edges run from here up to the next ring's first. */
    int firstOfRing(int ring) {
        return ringStarts[ring];
    }

    int ringOf(int edge) {
        int found = Arrays.binarySearch(ringStarts, edge);
        return found < 0 ? ~found - 1 : found;
    }

    public int next(int edge) {
        return next[edge];
    }

    public int previous(int edge) {
        return previous[edge];
    }

    public double x(int edge) {
        return ends[4 * edge];
    }

    public double y(int edge) {
        return ends[4 * edge + 1];
    }

    double endX(int edge) {
        return ends[4 * edge + 2];
    }

    double endY(int edge) {
        return ends[4 * edge + 3];
    }

    public double dx(int edge) {
        return endX(edge) - x(edge);
    }

    public double dy(int edge) {
        return endY(edge) - y(edge);
    }

    public double length(int edge) {
        return Vec.length(dx(edge), dy(edge));
    }

    /** A point's distance from the edge's line times the edge's length: negative on the solid side. */
    public double side(int edge, double x, double y) {
        return dx(edge) * (y - y(edge)) - dy(edge) * (x - x(edge));
    }

    /** Whether a segment goes from one side of the edge to the other, through it or within the margin of its ends. */
    boolean isCrossed(int edge, double ax, double ay, double bx, double by, double margin) {
        if ((side(edge, ax, ay) < 0) == (side(edge, bx, by) < 0)) {
            return false;
        }
        double dx = bx - ax;
        double dy = by - ay;
        double start = dx * (y(edge) - ay) - dy * (x(edge) - ax);
        double end = dx * (endY(edge) - ay) - dy * (endX(edge) - ax);
        double slack = margin * (Math.abs(dx) + Math.abs(dy));
        return (start <= slack || end <= slack) && (start >= -slack || end >= -slack);
    }

    /** Like {@link #isCrossed}, but a segment through a vertex crosses only one of two edges that lead on. */
    boolean separates(int edge, double ax, double ay, double bx, double by) {
        double dx = bx - ax;
        double dy = by - ay;
        return (side(edge, ax, ay) < 0) != (side(edge, bx, by) < 0)
                && (dx * (y(edge) - ay) < dy * (x(edge) - ax)) != (dx * (endY(edge) - ay) < dy * (endX(edge) - ax));
    }

    /** The share of an edge that lies before the line through two points. */
    double shareAlong(int edge, double ax, double ay, double bx, double by) {
        return ((bx - ax) * (ay - y(edge)) - (by - ay) * (ax - x(edge)))
                / ((bx - ax) * dy(edge) - (by - ay) * dx(edge));
    }

    /** The share of a segment that lies before the line of an edge it crosses. */
    double shareBefore(int edge, double ax, double ay, double bx, double by) {
        double start = side(edge, ax, ay);
        return start / (start - side(edge, bx, by));
    }
}
