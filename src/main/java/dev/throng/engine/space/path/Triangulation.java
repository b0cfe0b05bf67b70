package dev.throng.engine.space.path;

import dev.throng.engine.space.solid.Edges;
import java.util.Arrays;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * Triangles over an outline's vertices and four distant frame vertices, which are numbered last. Triangle {@code t}
 * has the half-edges {@code 3t} to {@code 3t + 2}, anticlockwise. Only {@link Triangulator} changes it.
 */
final class Triangulation {
    static final int NONE = -1;

    private final double[] xs;
    private final double[] ys;
    private final double frame;
    private final int[] origin;
    private final int[] twin;
    private final boolean[] wall;
    private final int[] leaving;
    private int halfEdges;

    /** Starts as the frame's two triangles. */
    Triangulation(Edges edges) {
        int count = edges.count();
        xs = new double[count + 4];
        ys = new double[count + 4];
        double farthest = 1e6;
        for (int vertex = 0; vertex < count; vertex++) {
            xs[vertex] = edges.x(vertex);
            ys[vertex] = edges.y(vertex);
            farthest = Math.max(farthest, Math.max(Math.abs(xs[vertex]), Math.abs(ys[vertex])));
        }
        frame = 16 * farthest;
        System.arraycopy(new double[] {-frame, frame, frame, -frame}, 0, xs, count, 4);
        System.arraycopy(new double[] {-frame, -frame, frame, frame}, 0, ys, count, 4);
        origin = new int[6 * count + 6];
        twin = new int[origin.length];
        wall = new boolean[origin.length];
        leaving = new int[count + 4];
        Arrays.fill(twin, NONE);
        link(addTriangle(count, count + 2, count + 3), addTriangle(count + 2, count, count + 1));
    }

    static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    static int previous(int edge) {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }

    int halfEdges() {
        return halfEdges;
    }

    /** How many vertices there are, the frame's aside. */
    int vertices() {
        return xs.length - 4;
    }

    double x(int vertex) {
        return xs[vertex];
    }

    double y(int vertex) {
        return ys[vertex];
    }

    int origin(int edge) {
        return origin[edge];
    }

    int target(int edge) {
        return origin[next(edge)];
    }

    int twin(int edge) {
        return twin[edge];
    }

    /** Whether there is a triangle beyond the edge, with no wall between. */
    boolean isOpen(int edge) {
        return twin[edge] != NONE && !wall[edge];
    }

    int leaving(int vertex) {
        return leaving[vertex];
    }

    /** The next half-edge anticlockwise round its origin, which must not be a frame vertex. */
    int turn(int edge) {
        return twin[previous(edge)];
    }

    /** 1 if the point is left of the line through two vertices, -1 if right, and 0 if exactly on it. */
    int side(int from, int to, double x, double y) {
        return CGAlgorithmsDD.orientationIndex(xs[from], ys[from], xs[to], ys[to], x, y);
    }

    /** Walks from a half-edge to one of the triangle that holds the point. */
    int locate(int start, double pointX, double pointY) {
        double x = Math.max(-frame / 2, Math.min(frame / 2, pointX));
        double y = Math.max(-frame / 2, Math.min(frame / 2, pointY));
        int edge = start;
        // Trying the sides in a fixed order can walk in circles.
        int dice = 1;
        for (int passed = 0; passed < 3; ) {
            if (side(origin[edge], target(edge), x, y) < 0) {
                edge = twin[edge];
                dice = dice * 1_664_525 + 1_013_904_223;
                passed = 0;
            }
            passed++;
            edge = dice < 0 ? next(edge) : previous(edge);
        }
        return edge;
    }

    void markWall(int edge) {
        wall[edge] = true;
        wall[twin[edge]] = true;
    }

    /** Splits a half-edge's triangle in three at a vertex. No walls may be marked yet. */
    void split(int edge, int vertex) {
        int second = next(edge);
        int third = previous(edge);
        int onSecond = addTriangle(origin[second], origin[third], vertex);
        int onThird = addTriangle(origin[third], origin[edge], vertex);
        link(onSecond, twin[second]);
        link(onThird, twin[third]);
        origin[third] = vertex;
        link(second, onSecond + 2);
        link(third, onThird + 1);
        link(onSecond + 1, onThird + 2);
    }

    /** Swaps the diagonal of two triangles. The new one is {@code previous(edge)}. */
    void flip(int edge) {
        int other = twin[edge];
        int diagonal = previous(edge);
        int otherDiagonal = previous(other);
        origin[edge] = origin[otherDiagonal];
        origin[other] = origin[diagonal];
        wall[edge] = wall[otherDiagonal];
        wall[other] = wall[diagonal];
        wall[diagonal] = false;
        wall[otherDiagonal] = false;
        link(edge, twin[otherDiagonal]);
        link(other, twin[diagonal]);
        link(diagonal, otherDiagonal);
        leaving[origin[edge]] = edge;
        leaving[origin[other]] = other;
        leaving[target(edge)] = next(edge);
        leaving[target(other)] = next(other);
    }

    private int addTriangle(int a, int b, int c) {
        for (int vertex : new int[] {a, b, c}) {
            leaving[vertex] = halfEdges;
            origin[halfEdges++] = vertex;
        }
        return halfEdges - 3;
    }

    private void link(int edge, int other) {
        twin[edge] = other;
        if (other != NONE) {
            twin[other] = edge;
        }
    }
}
