package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

/** Swaps the diagonal of two joined triangles, as Delaunay triangulations are made. */
final class EdgeFlips {
    private static final double THINNEST = 1e-6;

    private EdgeFlips() {}

    /** Whether the other diagonal would give two triangles of a better shape. */
    static boolean improves(Triangles mesh, int edge) {
        return cotangentFacing(mesh, edge) + cotangentFacing(mesh, mesh.twin(edge)) < -1e-6 && canFlip(mesh, edge);
    }

    /** Whether the two triangles make a convex shape. */
    static boolean canFlip(Triangles mesh, int edge) {
        int twin = mesh.twin(edge);
        return isWellLeft(mesh, previous(edge), previous(twin)) && isWellLeft(mesh, previous(twin), previous(edge));
    }

    /** Whether an edge and the start of another make a triangle that rounding cannot turn over. */
    static boolean isWellLeft(Triangles mesh, int edge, int corner) {
        double reach = Math.abs(mesh.x(corner) - mesh.x(edge)) + Math.abs(mesh.y(corner) - mesh.y(edge));
        return mesh.side(edge, mesh.x(corner), mesh.y(corner)) > THINNEST * (mesh.length(edge) + reach);
    }

    /** The new diagonal is {@code next(edge)}, and {@code previous(edge)} stays as it is. */
    static void flip(Triangles mesh, int edge) {
        int twin = mesh.twin(edge);
        int beyondOwn = mesh.twin(next(edge));
        int beyondOther = mesh.twin(next(twin));
        mesh.setOrigin(next(edge), mesh.origin(previous(twin)));
        mesh.setOrigin(next(twin), mesh.origin(previous(edge)));

        mesh.join(edge, beyondOther);
        mesh.join(twin, beyondOwn);
        mesh.join(next(edge), next(twin));
    }

    private static double cotangentFacing(Triangles mesh, int edge) {
        return -(mesh.dx(next(edge)) * mesh.dx(previous(edge)) + mesh.dy(next(edge)) * mesh.dy(previous(edge)))
                / mesh.doubleArea(edge / 3);
    }
}
