package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.solid.Corners;

/**
 * Lists the corners that a short way from a place might head for: those of its own triangle, and those in sight that
 * the line grazes. It follows ever narrower cones of view from triangle to triangle, nearest first. A line that brushes
 * a wall may be listed though it is not walkable. Owned by one thread.
 */
final class VisibleCorners {
    static final int NO_CORNER = -1;

    private static final int MAX_LOOKS = 512;

    /** Triples: a half-edge to look through, and the vertices that limit the view on the right and on the left. */
    private final IntArrayList cones = new IntArrayList();

    private final IntArrayList seen = new IntArrayList();
    private double x;
    private double y;
    private int looks;

    /**
     * The list lasts until the next call.
     *
     * @param start a half-edge of the triangle that holds the place
     * @param own the corner at the place, which lines must graze too, or {@link #NO_CORNER}
     * @param wanted how many corners are enough
     */
    IntArrayList look(Triangulation mesh, Corners corners, int start, double x, double y, int own, int wanted) {
        this.x = x;
        this.y = y;
        cones.clear();
        seen.clear();
        for (int i = 0, edge = start; i < 3; i++, edge = Triangulation.next(edge)) {
            if (mesh.origin(edge) < mesh.vertices()) {
                seen.add(mesh.origin(edge));
            }
            lookThrough(mesh, edge, mesh.origin(edge), mesh.target(edge));
        }
        looks = 0;
        for (int cone = 0; cone < cones.size() && looks < MAX_LOOKS && seen.size() < wanted; cone += 3) {
            int right = cones.get(cone + 1);
            int left = cones.get(cone + 2);
            if (own != NO_CORNER
                    && !corners.isGrazedBetween(own, mesh.x(right), mesh.y(right), mesh.x(left), mesh.y(left))) {
                continue;
            }
            looks++;
            int entry = mesh.twin(cones.get(cone));
            int leftEdge = Triangulation.previous(entry);
            int apex = mesh.origin(leftEdge);
            if (!isLeftOf(mesh, apex, right)) {
                lookThrough(mesh, leftEdge, right, left);
            } else if (!isLeftOf(mesh, left, apex)) {
                lookThrough(mesh, Triangulation.next(entry), right, left);
            } else {
                if (apex < mesh.vertices()
                        && corners.isGrazedFrom(apex, x, y)
                        && (own == NO_CORNER || corners.isGrazedFrom(own, corners.x(apex), corners.y(apex)))) {
                    seen.add(apex);
                }
                lookThrough(mesh, Triangulation.next(entry), right, apex);
                lookThrough(mesh, leftEdge, apex, left);
            }
        }
        return seen;
    }

    /** How many triangles the last call looked into. */
    int looks() {
        return looks;
    }

    private void lookThrough(Triangulation mesh, int edge, int right, int left) {
        if (mesh.isOpen(edge)) {
            cones.add(edge);
            cones.add(right);
            cones.add(left);
        }
    }

    private boolean isLeftOf(Triangulation mesh, int vertex, int other) {
        return (mesh.x(other) - x) * (mesh.y(vertex) - y) > (mesh.y(other) - y) * (mesh.x(vertex) - x);
    }
}
