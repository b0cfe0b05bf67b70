package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.solid.Edges;

/**
 * Builds the constrained Delaunay triangulation of an outline: inserts the vertices, then flips away whatever crosses
 * an edge (Sloan's method). JTS's triangulator first joins every hole to its shell, which is quadratic in the walls.
 */
final class Triangulator {
    /** Clearing the way for a wall is quadratic in the edges that it crosses. */
    private static final int FEW_CROSSED = 64;

    private final Triangulation mesh;

    /** Where rings touch, the first vertex inserted stands for the others. */
    private final int[] standIn;

    private final IntArrayList suspects = new IntArrayList();
    private final IntArrayList crossing = new IntArrayList();

    Triangulator(Edges edges, HilbertOrder order, Runnable checkTime) {
        mesh = new Triangulation(edges);
        int count = edges.count();
        standIn = new int[count];
        // Coarse to fine keeps the flips few, and the curve keeps the walks short.
        int near = insert(order.vertexAt(0), 0);
        for (int stride = Integer.highestOneBit(count); stride > 0; stride /= 2) {
            for (int rank = stride; rank < count; rank += 2 * stride) {
                near = insert(order.vertexAt(rank), near);
            }
        }
        IntArrayList hard = new IntArrayList();
        for (int edge = 0; edge < count; edge++) {
            if (!addWall(standIn[edge], standIn[edges.next(edge)], FEW_CROSSED)) {
                hard.add(edge);
            }
        }
        // Coarse to fine again: each wall then halves what its neighbours will cross.
        for (int stride = Integer.highestOneBit(hard.size()); stride > 0; stride /= 2) {
            for (int rank = stride; rank <= hard.size(); rank += 2 * stride) {
                checkTime.run();
                int edge = hard.get(rank - 1);
                addWall(standIn[edge], standIn[edges.next(edge)], Integer.MAX_VALUE);
            }
        }
        for (int edge = 0; edge < mesh.halfEdges(); edge++) {
            suspects.add(edge);
            restoreDelaunay();
        }
    }

    Triangulation mesh() {
        return mesh;
    }

    /** A half-edge that leaves the vertex, or its stand-in. */
    int leaving(int vertex) {
        return mesh.leaving(standIn[vertex]);
    }

    private int insert(int vertex, int near) {
        int edge = mesh.locate(near, mesh.x(vertex), mesh.y(vertex));
        int under = Triangulation.NONE;
        for (int i = 0; i < 3; i++, edge = Triangulation.next(edge)) {
            int corner = mesh.origin(edge);
            if (mesh.x(corner) == mesh.x(vertex) && mesh.y(corner) == mesh.y(vertex)) {
                standIn[vertex] = corner;
                return edge;
            }
            if (side(corner, mesh.target(edge), vertex) == 0) {
                under = edge;
            }
        }
        standIn[vertex] = vertex;
        edge = under == Triangulation.NONE ? edge : under;
        mesh.split(edge, vertex);
        suspects.add(mesh.halfEdges() - 3);
        suspects.add(mesh.halfEdges() - 6);
        if (under == Triangulation.NONE) {
            suspects.add(edge);
        } else {
            flipAndSuspect(edge);
        }
        restoreDelaunay();
        return mesh.leaving(vertex);
    }

    private void restoreDelaunay() {
        while (suspects.size() > 0) {
            int edge = suspects.removeLast();
            if (mesh.isOpen(edge)
                    && circleHolds(mesh.origin(edge), mesh.target(edge), apex(edge), apex(mesh.twin(edge)))) {
                flipAndSuspect(edge);
            }
        }
    }

    private void flipAndSuspect(int edge) {
        int other = mesh.twin(edge);
        mesh.flip(edge);
        suspects.add(edge);
        suspects.add(Triangulation.next(edge));
        suspects.add(other);
        suspects.add(Triangulation.next(other));
    }

    /** Returns false, with the wall unfinished, if a stretch of it crosses too many edges. */
    private boolean addWall(int from, int to, int mostCrossed) {
        int at = from;
        while (at != to && at != Triangulation.NONE) {
            at = addWallTowards(at, to, mostCrossed);
        }
        return at == to;
    }

    /** Makes a wall as far as the first vertex on the line, and returns that vertex or {@link Triangulation#NONE}. */
    private int addWallTowards(int from, int to, int mostCrossed) {
        int edge = mesh.leaving(from);
        while (side(from, mesh.target(edge), to) < 0 || side(from, apex(edge), to) >= 0) {
            edge = mesh.turn(edge);
        }
        int reached = mesh.target(edge);
        crossing.clear();
        for (int crossed = Triangulation.next(edge); side(from, to, reached) != 0; ) {
            if (crossing.size() / 2 == mostCrossed) {
                return Triangulation.NONE;
            }
            crossing.add(mesh.origin(crossed));
            crossing.add(mesh.target(crossed));
            int beyond = mesh.twin(crossed);
            reached = apex(beyond);
            crossed = side(from, to, reached) > 0 ? Triangulation.next(beyond) : Triangulation.previous(beyond);
        }
        flipCrossingEdges(from, reached);
        mesh.markWall(between(from, reached));
        return reached;
    }

    private void flipCrossingEdges(int from, int to) {
        for (int i = 0; i < crossing.size(); i += 2) {
            int edge = between(crossing.get(i), crossing.get(i + 1));
            int near = apex(edge);
            int far = apex(mesh.twin(edge));
            if (side(near, far, mesh.origin(edge)) * side(near, far, mesh.target(edge)) >= 0) {
                crossing.add(crossing.get(i));
                crossing.add(crossing.get(i + 1));
            } else {
                mesh.flip(edge);
                if (side(from, to, near) * side(from, to, far) < 0) {
                    crossing.add(near);
                    crossing.add(far);
                }
            }
        }
    }

    /** Either half of the edge between two vertices. */
    private int between(int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        int edge = mesh.leaving(low);
        // One end may be the hub of a large fan, so both are searched at once.
        for (int back = mesh.leaving(high); mesh.target(edge) != high; edge = mesh.turn(edge)) {
            if (mesh.target(back) == low) {
                return mesh.twin(back);
            }
            back = high < mesh.vertices() ? mesh.turn(back) : back;
        }
        return edge;
    }

    private int apex(int edge) {
        return mesh.origin(Triangulation.previous(edge));
    }

    private int side(int from, int to, int vertex) {
        return vertex == from || vertex == to ? 0 : mesh.side(from, to, mesh.x(vertex), mesh.y(vertex));
    }

    /** Whether d is inside the circle through a, b and c beyond any rounding error, so that flipping must end. */
    private boolean circleHolds(int a, int b, int c, int d) {
        double ax = mesh.x(a) - mesh.x(d);
        double ay = mesh.y(a) - mesh.y(d);
        double bx = mesh.x(b) - mesh.x(d);
        double by = mesh.y(b) - mesh.y(d);
        double cx = mesh.x(c) - mesh.x(d);
        double cy = mesh.y(c) - mesh.y(d);
        double aa = ax * ax + ay * ay;
        double bb = bx * bx + by * by;
        double cc = cx * cx + cy * cy;
        double determinant = aa * (bx * cy - by * cx) + bb * (cx * ay - cy * ax) + cc * (ax * by - ay * bx);
        double magnitude = aa * (Math.abs(bx * cy) + Math.abs(by * cx))
                + bb * (Math.abs(cx * ay) + Math.abs(cy * ax))
                + cc * (Math.abs(ax * by) + Math.abs(ay * bx));
        return determinant > 2e-15 * magnitude;
    }
}
