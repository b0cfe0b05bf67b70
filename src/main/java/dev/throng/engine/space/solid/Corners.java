package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;

/** For each vertex of an outline, the place a skin away from both its edges: where a path turns. Immutable. */
public final class Corners {

    private final double[] places;

    /** For each vertex, the unit normals of the edges into and out of it. */
    private final double[] normals;

    Corners(Edges edges, Box box) {
        places = new double[2 * edges.count()];
        normals = new double[4 * edges.count()];
        for (int out = 0; out < edges.count(); out++) {
            int in = edges.previous(out);
            double inX = -edges.dy(in) / edges.length(in);
            double inY = edges.dx(in) / edges.length(in);
            double outX = -edges.dy(out) / edges.length(out);
            double outY = edges.dx(out) / edges.length(out);
            double reach = Edges.SKIN / Math.max(1 + inX * outX + inY * outY, 1e-12);
            places[2 * out] = snap(edges.x(out) + (inX + outX) * reach, box.minX(), box.maxX());
            places[2 * out + 1] = snap(edges.y(out) + (inY + outY) * reach, box.minY(), box.maxY());
            normals[4 * out] = inX;
            normals[4 * out + 1] = inY;
            normals[4 * out + 2] = outX;
            normals[4 * out + 3] = outY;
        }
    }

    /** A corner on the bounds must not round to just outside them. */
    private static double snap(double value, double min, double max) {
        return Math.abs(value - min) < Edges.SKIN / 2 ? min : Math.abs(value - max) < Edges.SKIN / 2 ? max : value;
    }

    public double x(int corner) {
        return places[2 * corner];
    }

    public double y(int corner) {
        return places[2 * corner + 1];
    }

    public double distance(int corner, double x, double y) {
        return Vec.length(x(corner) - x, y(corner) - y);
    }

    /** Whether the corner juts out, so that a shortest path might bend round it. */
    public boolean juts(int corner) {
        return normals[4 * corner] * normals[4 * corner + 3] < normals[4 * corner + 1] * normals[4 * corner + 2];
    }

    /** Whether a way from a to b through the corner is already pulled tight round its wall. */
    public boolean isWrapped(int corner, double ax, double ay, double bx, double by) {
        double toA = distance(corner, ax, ay);
        double toB = distance(corner, bx, by);
        double pullX = (ax - x(corner)) * toB + (bx - x(corner)) * toA;
        double pullY = (ay - y(corner)) * toB + (by - y(corner)) * toA;
        double outward = pullX * (normals[4 * corner] + normals[4 * corner + 2])
                + pullY * (normals[4 * corner + 1] + normals[4 * corner + 3]);
        return outward < -Edges.SKIN * toA * toB && isGrazedFrom(corner, ax, ay) && isGrazedFrom(corner, bx, by);
    }

    /** Whether some line from the corner to a point between a and b might graze it. */
    public boolean isGrazedBetween(int corner, double ax, double ay, double bx, double by) {
        return !isInFront(corner, ax, ay) || !isInFront(corner, bx, by);
    }

    private boolean isInFront(int corner, double x, double y) {
        double dx = x - x(corner);
        double dy = y - y(corner);
        return dx * normals[4 * corner] + dy * normals[4 * corner + 1] > 0
                && dx * normals[4 * corner + 2] + dy * normals[4 * corner + 3] > 0;
    }

    /** Whether a line from the point grazes the corner, as each leg of a shortest path does. */
    public boolean isGrazedFrom(int corner, double x, double y) {
        double dx = x(corner) - x;
        double dy = y(corner) - y;
        double in = dx * normals[4 * corner] + dy * normals[4 * corner + 1];
        double out = dx * normals[4 * corner + 2] + dy * normals[4 * corner + 3];
        return in * out <= Edges.SKIN * (dx * dx + dy * dy) && juts(corner);
    }
}
