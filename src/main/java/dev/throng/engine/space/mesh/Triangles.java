package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Point;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Triangles that wind anticlockwise seen from above, joined at their edges. Triangle {@code t} has the edges {@code 3t}
 * to {@code 3t + 2}, and lies to the left of each. Only this package changes them, and only while it builds a
 * {@link Surface}. Queries allocate nothing.
 */
public final class Triangles {
    public static final int NONE = -1;

    private double[] coordinates = new double[48];
    private int[] origins = new int[48];
    private int[] twins = new int[48];
    private int[] zones = new int[16];
    private int vertices;
    private int count;

    Triangles() {}

    /** A copy with no spare room. */
    Triangles(Triangles other) {
        vertices = other.vertices;
        count = other.count;
        coordinates = Arrays.copyOf(other.coordinates, 3 * vertices);
        origins = Arrays.copyOf(other.origins, 3 * count);
        twins = Arrays.copyOf(other.twins, 3 * count);
        zones = Arrays.copyOf(other.zones, count);
    }

    /** A copy that lacks some triangles, to which no others are joined. */
    Triangles without(BitSet removed) {
        Triangles rest = new Triangles();
        rest.coordinates = coordinates;
        rest.vertices = vertices;
        int[] numbers = new int[count];
        for (int t = removed.nextClearBit(0); t < count; t = removed.nextClearBit(t + 1)) {
            numbers[t] = rest.add(origins[3 * t], origins[3 * t + 1], origins[3 * t + 2]);
            rest.zones[numbers[t]] = zones[t];
            for (int i = 0; i < 3; i++) {
                int twin = twins[3 * t + i];
                if (twin != NONE && twin < 3 * t) {
                    rest.join(3 * numbers[t] + i, 3 * numbers[twin / 3] + twin % 3);
                }
            }
        }
        return new Triangles(rest);
    }

    /** The triangles from this one on, numbered from 0 and joined to nothing. */
    Triangles from(int first) {
        Triangles rest = new Triangles();
        rest.coordinates = coordinates;
        rest.vertices = vertices;
        for (int edge = 3 * first; edge < 3 * count; edge += 3) {
            rest.add(origins[edge], origins[edge + 1], origins[edge + 2]);
        }
        return rest;
    }

    public int count() {
        return count;
    }

    public static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    public static int previous(int edge) {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }

    /** The same edge of the triangle on its other side, or {@link #NONE} at the mesh's rim. */
    public int twin(int edge) {
        return twins[edge];
    }

    /** Where an edge starts. */
    public double x(int edge) {
        return coordinates[3 * origins[edge]];
    }

    public double y(int edge) {
        return coordinates[3 * origins[edge] + 1];
    }

    double z(int edge) {
        return coordinates[3 * origins[edge] + 2];
    }

    /** See {@link Zones}. */
    public int zone(int triangle) {
        return zones[triangle];
    }

    int origin(int edge) {
        return origins[edge];
    }

    int vertices() {
        return vertices;
    }

    double dx(int edge) {
        return x(next(edge)) - x(edge);
    }

    double dy(int edge) {
        return y(next(edge)) - y(edge);
    }

    double length(int edge) {
        return Math.sqrt(dx(edge) * dx(edge) + dy(edge) * dy(edge));
    }

    /** How far a point is to the left of an edge, times the edge's length. */
    double side(int edge, double x, double y) {
        return side(edge, next(edge), x, y);
    }

    private double side(int edge, int next, double x, double y) {
        return (x(next) - x(edge)) * (y - y(edge)) - (y(next) - y(edge)) * (x - x(edge));
    }

    double doubleArea(int triangle) {
        return side(3 * triangle, x(3 * triangle + 2), y(3 * triangle + 2));
    }

    void centre(int triangle, Point p) {
        int e = 3 * triangle;
        p.set((x(e) + x(e + 1) + x(e + 2)) / 3, (y(e) + y(e + 1) + y(e + 2)) / 3, (z(e) + z(e + 1) + z(e + 2)) / 3);
    }

    /** Its border counts, and what rounding may put just beyond it. */
    boolean contains(int triangle, double x, double y) {
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            double side = side(edge, x, y);
            if (side < 0 && side < -1e-9 * length(edge)) {
                return false;
            }
        }
        return true;
    }

    /** An edge that a point is not a margin inside of, or {@link #NONE}. */
    int edgeNotCleared(int triangle, double x, double y, double margin) {
        int e = 3 * triangle;
        double ax = x(e);
        double ay = y(e);
        double bx = x(e + 1);
        double by = y(e + 1);
        double cx = x(e + 2);
        double cy = y(e + 2);
        if (!isCleared(bx - ax, by - ay, x - ax, y - ay, margin)) {
            return e;
        }
        if (!isCleared(cx - bx, cy - by, x - bx, y - by, margin)) {
            return e + 1;
        }
        return isCleared(ax - cx, ay - cy, x - cx, y - cy, margin) ? NONE : e + 2;
    }

    private static boolean isCleared(double edgeX, double edgeY, double x, double y, double margin) {
        return edgeX * y - edgeY * x >= margin * (Math.abs(edgeX) + Math.abs(edgeY));
    }

    /** The height of a point in a triangle. On a level one it is exact. */
    double heightAt(int triangle, double x, double y) {
        int e = 3 * triangle;
        if (z(e) == z(e + 1) && z(e) == z(e + 2)) {
            return z(e);
        }
        double second = Math.max(0, side(e + 2, e, x, y));
        double third = Math.max(0, side(e, e + 1, x, y));
        double all = Math.max(0, side(e + 1, e + 2, x, y)) + second + third;
        return all == 0 ? z(e) : z(e) + (second * (z(e + 1) - z(e)) + third * (z(e + 2) - z(e))) / all;
    }

    /** The share of an edge that lies before its nearest point to this one, seen from above. */
    double shareNearest(int edge, double x, double y) {
        double dx = dx(edge);
        double dy = dy(edge);
        return Math.max(0, Math.min(1, ((x - x(edge)) * dx + (y - y(edge)) * dy) / (dx * dx + dy * dy)));
    }

    /**
     * The share of the way to its triangle's centre that takes a point a margin clear of the edges. Lines between such
     * points have no doubtful start or end.
     */
    double shareToClear(int triangle, double x, double y, double margin) {
        if (edgeNotCleared(triangle, x, y, margin) == NONE) {
            return 0;
        }
        double share = 0;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            double side = side(edge, x, y);
            double wanted = margin * (Math.abs(dx(edge)) + Math.abs(dy(edge)));
            if (side < wanted) {
                double atCentre = doubleArea(triangle) / 3;
                // In a sliver the centre can be far off, so less will do.
                share = Math.max(share, (Math.min(wanted, atCentre / 1000) - side) / (atCentre - side));
            }
        }
        return Math.min(1, share);
    }

    double towardCentreX(int triangle, double x, double share) {
        int e = 3 * triangle;
        return share == 0 ? x : x + ((x(e) + x(e + 1) + x(e + 2)) / 3 - x) * share;
    }

    double towardCentreY(int triangle, double y, double share) {
        int e = 3 * triangle;
        return share == 0 ? y : y + ((y(e) + y(e + 1) + y(e + 2)) / 3 - y) * share;
    }

    /** Moves a point of a triangle a margin clear of its edges, and leaves its height. */
    void clear(int triangle, Point p, double margin) {
        double share = shareToClear(triangle, p.x, p.y, margin);
        p.set(towardCentreX(triangle, p.x, share), towardCentreY(triangle, p.y, share));
    }

    /** The edge by which the line from a to b leaves a triangle on its way, or {@link #NONE} if it ends there. */
    int exit(int triangle, double ax, double ay, double bx, double by) {
        int e = 3 * triangle;
        double dx = bx - ax;
        double dy = by - ay;
        boolean first = dx * (y(e) - ay) > dy * (x(e) - ax);
        boolean second = dx * (y(e + 1) - ay) > dy * (x(e + 1) - ax);
        boolean third = dx * (y(e + 2) - ay) > dy * (x(e + 2) - ax);
        // It leaves where the corners change from its right to its left.
        int edge = !first && second ? e : !second && third ? e + 1 : !third && first ? e + 2 : NONE;
        return edge != NONE && side(edge, bx, by) < 0 ? edge : NONE;
    }

    /** Whether a line that crosses an edge ends a margin beyond it, and passes both its ends by as much. */
    boolean crossesSquarely(int edge, double ax, double ay, double bx, double by, double margin) {
        int next = next(edge);
        double dx = bx - ax;
        double dy = by - ay;
        return isCleared(x(edge) - x(next), y(edge) - y(next), bx - x(next), by - y(next), margin)
                && isCleared(dx, dy, x(next) - ax, y(next) - ay, margin)
                && isCleared(-dx, -dy, x(edge) - bx, y(edge) - by, margin);
    }

    /** The share of the line from a to b that lies before an edge which it crosses. */
    double shareBefore(int edge, double ax, double ay, double bx, double by) {
        double before = side(edge, ax, ay);
        return before <= 0 ? 0 : Math.min(1, before / (before - side(edge, bx, by)));
    }

    /**
     * Follows a straight line from a point of a triangle.
     *
     * @param open by zone, whether the line may enter it
     * @return the triangle where it ends, or the complement of the edge that stops it
     */
    int walk(int from, double ax, double ay, double bx, double by, boolean[] open) {
        int triangle = from;
        for (int left = count; left > 0; left--) {
            int edge = exit(triangle, ax, ay, bx, by);
            if (edge == NONE) {
                break;
            }
            if (twins[edge] == NONE || !open[zones[twins[edge] / 3]]) {
                return ~edge;
            }
            triangle = twins[edge] / 3;
        }
        return triangle;
    }

    /** As {@link #walk}, from a start that is first moved a margin clear of its triangle's edges. */
    int walkFromInside(int from, double ax, double ay, double bx, double by, double margin, boolean[] open) {
        double share = shareToClear(from, ax, ay, margin);
        return walk(from, towardCentreX(from, ax, share), towardCentreY(from, ay, share), bx, by, open);
    }

    int addVertex(double x, double y, double z) {
        if (3 * vertices == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 3 * (vertices + vertices / 4 + 1));
        }
        coordinates[3 * vertices] = x;
        coordinates[3 * vertices + 1] = y;
        coordinates[3 * vertices + 2] = z;
        return vertices++;
    }

    /** Adds a triangle that is joined to nothing. */
    int add(int a, int b, int c) {
        if (count == zones.length) {
            zones = Arrays.copyOf(zones, count + count / 4 + 1);
            origins = Arrays.copyOf(origins, 3 * zones.length);
            twins = Arrays.copyOf(twins, 3 * zones.length);
        }
        origins[3 * count] = a;
        origins[3 * count + 1] = b;
        origins[3 * count + 2] = c;
        Arrays.fill(twins, 3 * count, 3 * count + 3, NONE);
        return count++;
    }

    /** Drops all that was added after it had so many. Nothing that stays may be joined to it. */
    void truncate(int triangles, int vertexCount) {
        count = triangles;
        vertices = vertexCount;
    }

    void setZone(int triangle, int zone) {
        zones[triangle] = zone;
    }

    void setOrigin(int edge, int vertex) {
        origins[edge] = vertex;
    }

    /** Either may be {@link #NONE}, which leaves the other at the rim. */
    void join(int edge, int twin) {
        if (edge != NONE) {
            twins[edge] = twin;
        }
        if (twin != NONE) {
            twins[twin] = edge;
        }
    }

    /** Halves the triangles on both sides of an edge at a vertex on it. The new halves come last, this side's first. */
    void split(int edge, int vertex) {
        int twin = twins[edge];
        int rest = splitOneSide(edge, vertex);
        if (twin != NONE) {
            join(edge, splitOneSide(twin, vertex));
            join(twin, rest);
        }
    }

    /** Splits a triangle at a vertex inside it, which becomes the start of its second edge. */
    void splitInThree(int triangle, int vertex) {
        int edge = 3 * triangle;
        int outside = twins[edge];
        int rest = splitOneSide(edge, vertex);
        int third = 3 * add(origins[edge], origins[rest + 1], vertex);
        zones[third / 3] = zones[triangle];
        join(third, outside);
        join(third + 1, rest);
        join(third + 2, edge);
    }

    private int splitOneSide(int edge, int vertex) {
        int after = next(edge);
        int rest = 3 * add(vertex, origins[after], origins[previous(edge)]);
        zones[rest / 3] = zones[edge / 3];
        join(rest + 1, twins[after]);
        join(rest + 2, after);
        origins[after] = vertex;
        return rest;
    }
}
