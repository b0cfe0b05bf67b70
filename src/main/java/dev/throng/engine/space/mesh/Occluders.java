package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Triangles that stop rays from either side. Immutable; queries allocate nothing. */
public final class Occluders {
    /** So that no ray slips between two triangles that share an edge. */
    private static final double OVERLAP = 1e-9;

    /** A ray that starts or ends on a face is not stopped by it. */
    private static final double END_SHARE = 1e-9;

    private final Triangles faces;
    private final TriangleTree tree;

    public Occluders(Polygons polygons) {
        Triangles all = new Triangles();
        for (int vertex = 0; vertex < polygons.vertices(); vertex++) {
            all.addVertex(polygons.x(vertex), polygons.y(vertex), polygons.z(vertex));
        }
        for (int i = 0; i < polygons.count(); i++) {
            int[] corners = polygons.polygon(i);
            all.add(corners[0], corners[1], corners[2]);
        }
        faces = new Triangles(all);
        tree = new TriangleTree(faces);
    }

    /**
     * The share of a ray that lies before a triangle which it meets, or 1 if it meets none.
     *
     * @param first whether it must be the first such triangle
     */
    public double shareClear(double ax, double ay, double az, double bx, double by, double bz, boolean first) {
        double low = Math.min(az, bz);
        double high = Math.max(az, bz);
        double share = 1;
        int leaf = TriangleTree.END;
        while ((first || share == 1)
                && (leaf = tree.nextAlong(leaf, ax, ay, bx, by, 0, low, high)) != TriangleTree.END) {
            share = Math.min(share, shareBefore(3 * tree.item(leaf), ax, ay, az, bx - ax, by - ay, bz - az));
        }
        return share;
    }

    /** The corners of the triangles that may reach into an area between two heights; or null if there are over {@code most}. */
    public @Nullable List<List<Vec>> near(Envelope area, double low, double high, int most) {
        List<List<Vec>> found = new ArrayList<>();
        for (int leaf = TriangleTree.END; (leaf = tree.nextIn(leaf, area, low, high)) != TriangleTree.END; ) {
            if (found.size() == most) {
                return null;
            }
            int edge = 3 * tree.item(leaf);
            found.add(List.of(corner(edge), corner(edge + 1), corner(edge + 2)));
        }
        return found;
    }

    private Vec corner(int edge) {
        return new Vec(faces.x(edge), faces.y(edge), faces.z(edge));
    }

    /** Solves for the point of the triangle's plane that is on the ray, by Cramer's rule. */
    private double shareBefore(int edge, double x, double y, double z, double dx, double dy, double dz) {
        double ux = faces.x(edge + 1) - faces.x(edge);
        double uy = faces.y(edge + 1) - faces.y(edge);
        double uz = faces.z(edge + 1) - faces.z(edge);
        double vx = faces.x(edge + 2) - faces.x(edge);
        double vy = faces.y(edge + 2) - faces.y(edge);
        double vz = faces.z(edge + 2) - faces.z(edge);
        double wx = x - faces.x(edge);
        double wy = y - faces.y(edge);
        double wz = z - faces.z(edge);
        double whole = volume(ux, uy, uz, dx, dy, dz, vx, vy, vz);
        double u = volume(wx, wy, wz, dx, dy, dz, vx, vy, vz) / whole;
        if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) {
            return 1;
        }
        double v = volume(dx, dy, dz, wx, wy, wz, ux, uy, uz) / whole;
        double share = volume(vx, vy, vz, wx, wy, wz, ux, uy, uz) / whole;
        return v >= -OVERLAP && u + v <= 1 + OVERLAP && share > END_SHARE && share < 1 - END_SHARE ? share : 1;
    }

    private static double volume(
            double ax, double ay, double az, double bx, double by, double bz, double cx, double cy, double cz) {
        return ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
    }
}
