package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Covers the same ground with few, well-shaped triangles. Most vertices of a baked mesh only give it its height, and a
 * path never turns at those. Each is merged into a neighbour, unless it is a corner of the rim or of a zone.
 */
final class Simplifier {
    private static final int MOST_ROUNDS = 64;
    private static final int MOST_SWEEPS = 8;
    private static final double STRAIGHT = 1e-9;

    private final Triangles mesh;
    private final Zones zones;
    private final BitSet removed = new BitSet();

    /** The edges that leave one vertex, anticlockwise. */
    private final List<Integer> fan = new ArrayList<>();

    /** Edges that start at those neighbours of the vertex which it may be merged into. */
    private final List<Integer> targets = new ArrayList<>();

    private Simplifier(Triangles detailed, Zones zones) {
        this.zones = zones;
        mesh = new Triangles(detailed);
    }

    /** The result keeps the vertices' numbers. A triangle's zone is alike to all those that it overlaps. */
    static Triangles simplify(Triangles detailed, Zones zones, Runnable checkTime) {
        Simplifier simplifier = new Simplifier(detailed, zones);
        boolean merged = true;
        for (int round = 0; round < MOST_ROUNDS && merged; round++) {
            checkTime.run();
            merged = simplifier.mergeVertices();
            int sweeps = 0;
            while (sweeps < MOST_SWEEPS && simplifier.flipEdges()) {
                sweeps++;
            }
        }
        return simplifier.mesh.without(simplifier.removed);
    }

    /** Spares the neighbours of each merged vertex until the next round, so that none gathers a long fan. */
    private boolean mergeVertices() {
        BitSet seen = new BitSet();
        boolean merged = false;
        for (int t = removed.nextClearBit(0); t < mesh.count(); t = removed.nextClearBit(t + 1)) {
            for (int edge = 3 * t; edge < 3 * t + 3 && !removed.get(t); edge++) {
                if (!seen.get(mesh.origin(edge))) {
                    seen.set(mesh.origin(edge));
                    int target = bestTarget(edge);
                    if (target != NONE) {
                        fan.forEach(spoke -> seen.set(mesh.origin(next(spoke))));
                        mergeInto(mesh.origin(target));
                        merged = true;
                    }
                }
            }
        }
        return merged;
    }

    private int bestTarget(int edge) {
        gatherFan(edge);
        targets.clear();
        for (int spoke : fan) {
            if (isBorder(spoke)) {
                targets.add(next(spoke));
            }
            if (mesh.twin(previous(spoke)) == NONE) {
                targets.add(previous(spoke));
            }
        }
        if (targets.isEmpty()) {
            fan.forEach(spoke -> targets.add(next(spoke)));
        } else if (targets.size() != 2 || !isBetween(edge, targets.get(0), targets.get(1))) {
            return NONE;
        }
        int best = NONE;
        double least = Double.MAX_VALUE;
        for (int target : targets) {
            double distance = Math.abs(mesh.x(target) - mesh.x(edge)) + Math.abs(mesh.y(target) - mesh.y(edge));
            if (distance < least && seesWholeFan(target)) {
                least = distance;
                best = target;
            }
        }
        return best;
    }

    private void gatherFan(int edge) {
        int first = edge;
        while (mesh.twin(first) != NONE && next(mesh.twin(first)) != edge) {
            first = next(mesh.twin(first));
        }
        fan.clear();
        int spoke = first;
        do {
            fan.add(spoke);
            spoke = mesh.twin(previous(spoke));
        } while (spoke != NONE && spoke != first);
    }

    private boolean isBorder(int edge) {
        return mesh.twin(edge) == NONE || !zones.isAlike(mesh.zone(mesh.twin(edge) / 3), mesh.zone(edge / 3));
    }

    private boolean isBetween(int middle, int first, int second) {
        double ax = mesh.x(first) - mesh.x(middle);
        double ay = mesh.y(first) - mesh.y(middle);
        double bx = mesh.x(second) - mesh.x(middle);
        double by = mesh.y(second) - mesh.y(middle);
        return ax * bx + ay * by < 0
                && Math.abs(ax * by - ay * bx) <= STRAIGHT * (Math.abs(ax - bx) + Math.abs(ay - by));
    }

    /** Whether the triangles that would remain keep their winding. A lone triangle must remain. */
    private boolean seesWholeFan(int target) {
        boolean remains = false;
        for (int spoke : fan) {
            int far = next(spoke);
            if (mesh.origin(far) != mesh.origin(target) && mesh.origin(next(far)) != mesh.origin(target)) {
                if (!EdgeFlips.isWellLeft(mesh, far, target)) {
                    return false;
                }
                remains = true;
            }
        }
        return remains;
    }

    private void mergeInto(int vertex) {
        for (int spoke : fan) {
            boolean leadsThere = mesh.origin(next(spoke)) == vertex;
            if (leadsThere || mesh.origin(previous(spoke)) == vertex) {
                mesh.join(mesh.twin(next(spoke)), mesh.twin(leadsThere ? previous(spoke) : spoke));
                removed.set(spoke / 3);
            } else {
                mesh.setOrigin(spoke, vertex);
            }
        }
    }

    /** One sweep toward the Delaunay triangulation. */
    private boolean flipEdges() {
        boolean flipped = false;
        for (int t = removed.nextClearBit(0); t < mesh.count(); t = removed.nextClearBit(t + 1)) {
            for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
                if (mesh.twin(edge) > edge && !isBorder(edge) && EdgeFlips.improves(mesh, edge)) {
                    EdgeFlips.flip(mesh, edge);
                    flipped = true;
                }
            }
        }
        return flipped;
    }
}
