package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Vec;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes segments into edges of a {@link Subdivision}. Each parent's pieces are kept a constrained Delaunay
 * triangulation, so one cut leaves no fan of slivers for the next to cross.
 */
final class SegmentInserter {
    /** Rounding in slivers could make flips go round in a circle. */
    private static final int MOST_FLIPS = 10_000;

    private final Subdivision pieces;
    private final Triangles mesh;
    private final double tolerance;

    /** The edges of the segments, by their two vertices in order. */
    private final Map<Long, Integer> labels = new HashMap<>();

    /** The edges that leave the vertex which the segment has reached, within its parent. */
    private final IntArrayList fan = new IntArrayList();

    /** The pieces that may no longer be Delaunay. */
    private final IntArrayList changed = new IntArrayList();

    private int lastPiece;

    /** A vertex within {@code tolerance} of a segment is on it. */
    SegmentInserter(Subdivision pieces, double tolerance) {
        this.pieces = pieces;
        this.tolerance = tolerance;
        mesh = pieces.mesh;
    }

    /** That of the segment which runs along an edge in its direction, or {@link Triangles#NONE}. */
    int labelOf(int edge) {
        return labels.getOrDefault(key(mesh.origin(edge), mesh.origin(next(edge))), NONE);
    }

    /**
     * Inserts the part of a segment that lies in a parent.
     *
     * @return the vertex at the segment's start, or {@link Triangles#NONE} if that lies outside the parent
     */
    int insert(int parent, Segment whole, int label) {
        Segment part = whole.within(pieces.base, parent, tolerance);
        if (part == null) {
            return NONE;
        }
        pieces.touch(parent);
        int firstAdded = mesh.count();
        int from = pieces.parentOf(lastPiece) == parent ? lastPiece : parent;
        int spoke = insertVertex(pieces.locate(from, part.ax(), part.ay()), part.ax(), part.ay());
        int start = isNear(spoke, whole.ax(), whole.ay()) ? mesh.origin(spoke) : NONE;

        for (int left = 2 * mesh.count(); left > 0 && spoke != NONE && !isNear(spoke, part.bx(), part.by()); left--) {
            lastPiece = spoke / 3;
            spoke = advance(spoke, part, label);
        }
        for (int piece = firstAdded; piece < mesh.count(); piece++) {
            changed.add(piece);
        }
        restoreDelaunay();
        return start;
    }

    /** Takes one step from the start of an edge. Returns an edge from the vertex reached, or {@link Triangles#NONE} at the end. */
    private int advance(int spoke, Segment segment, int label) {
        int vertex = mesh.origin(spoke);
        gatherFan(spoke);
        int reached = neighbourOn(segment, segment.along(mesh.x(spoke), mesh.y(spoke)));
        if (reached != NONE) {
            labels.put(key(vertex, mesh.origin(reached)), label);
            return reached;
        }

        int facing = next(spokeToward(segment.bx(), segment.by()));
        if (!pieces.isInner(facing) || distanceLeftOf(facing, segment.bx(), segment.by()) > -tolerance) {
            labels.put(key(vertex, mesh.origin(insertVertex(facing / 3, segment.bx(), segment.by()))), label);
            return NONE;
        }
        if (!isConstrained(facing) && EdgeFlips.canFlip(mesh, facing)) {
            flip(facing);
            return previous(facing);
        }

        Segment rest = new Segment(mesh.x(spoke), mesh.y(spoke), segment.bx(), segment.by());
        double before = rest.aside(mesh.x(facing), mesh.y(facing));
        double after = rest.aside(mesh.x(next(facing)), mesh.y(next(facing)));
        reached = insertOnEdge(facing, before < after ? before / (before - after) : 0);
        labels.put(key(vertex, mesh.origin(reached)), label);
        return reached;
    }

    private void gatherFan(int spoke) {
        int first = spoke;
        while (pieces.isInner(first) && next(mesh.twin(first)) != spoke) {
            first = next(mesh.twin(first));
        }
        fan.elementsCount = 0;
        int edge = first;
        do {
            fan.add(edge);
            edge = pieces.isInner(previous(edge)) ? mesh.twin(previous(edge)) : first;
        } while (edge != first);
    }

    /** An edge that starts at the next of the fan's vertices on a segment, after so far along it; or {@link Triangles#NONE}. */
    private int neighbourOn(Segment segment, double done) {
        int best = NONE;
        double least = segment.length() + tolerance;
        for (int i = 0; i < fan.size(); i++) {
            for (int edge = next(fan.get(i)); edge != fan.get(i); edge = next(edge)) {
                double along = segment.along(mesh.x(edge), mesh.y(edge));
                if (along > done && along < least && Math.abs(segment.aside(mesh.x(edge), mesh.y(edge))) <= tolerance) {
                    least = along;
                    best = edge;
                }
            }
        }
        return best;
    }

    /** The fan's edge whose piece holds the direction of a point, or comes nearest to that. */
    private int spokeToward(double x, double y) {
        int best = fan.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < fan.size(); i++) {
            double depth = Math.min(distanceLeftOf(fan.get(i), x, y), distanceLeftOf(previous(fan.get(i)), x, y));
            if (depth > most) {
                most = depth;
                best = fan.get(i);
            }
        }
        return best;
    }

    /** Returns an edge that starts at the vertex, which is an old one if that is near enough. */
    private int insertVertex(int piece, double x, double y) {
        int nearest = 3 * piece;
        for (int edge = 3 * piece; edge < 3 * piece + 3; edge++) {
            if (isNear(edge, x, y)) {
                return edge;
            }
            nearest = distanceLeftOf(edge, x, y) < distanceLeftOf(nearest, x, y) ? edge : nearest;
        }
        if (distanceLeftOf(nearest, x, y) <= tolerance) {
            return insertOnEdge(nearest, mesh.shareNearest(nearest, x, y));
        }
        changed.add(piece);
        pieces.splitPiece(piece, x, y);
        return 3 * piece + 1;
    }

    private int insertOnEdge(int edge, double share) {
        if (Math.min(share, 1 - share) * mesh.length(edge) <= tolerance) {
            return share < 0.5 ? edge : next(edge);
        }
        int from = mesh.origin(edge);
        int to = mesh.origin(next(edge));
        changed.add(edge / 3);
        if (mesh.twin(edge) != NONE) {
            changed.add(mesh.twin(edge) / 3);
        }
        pieces.splitEdge(edge, share);
        splitLabel(from, mesh.origin(next(edge)), to);
        splitLabel(to, mesh.origin(next(edge)), from);
        return next(edge);
    }

    private void splitLabel(int from, int middle, int to) {
        Integer label = labels.remove(key(from, to));
        if (label != null) {
            labels.put(key(from, middle), label);
            labels.put(key(middle, to), label);
        }
    }

    /** Lawson's flips. */
    private void restoreDelaunay() {
        for (int flips = 0; !changed.isEmpty(); ) {
            int piece = changed.removeLast();
            for (int edge = 3 * piece; edge < 3 * piece + 3 && flips < MOST_FLIPS; edge++) {
                if (pieces.isInner(edge) && EdgeFlips.improves(mesh, edge) && !isConstrained(edge)) {
                    flip(edge);
                    flips++;
                    break;
                }
            }
        }
    }

    private void flip(int edge) {
        changed.add(edge / 3, mesh.twin(edge) / 3);
        EdgeFlips.flip(mesh, edge);
    }

    private boolean isConstrained(int edge) {
        return labelOf(edge) != NONE || labelOf(mesh.twin(edge)) != NONE;
    }

    private boolean isNear(int edge, double x, double y) {
        return Vec.length(mesh.x(edge) - x, mesh.y(edge) - y) <= 2 * tolerance;
    }

    private double distanceLeftOf(int edge, double x, double y) {
        return mesh.side(edge, x, y) / mesh.length(edge);
    }

    /** The odd factor keeps keys distinct, and spreads those of neighbouring vertices over the table. */
    private static long key(int from, int to) {
        return ((long) from << 32 | to) * 0x9E3779B97F4A7C15L;
    }
}
