package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import java.util.BitSet;

/** Finds T-junctions: vertices of the rim that lie on an edge. Edges may be split between its searches. */
final class JunctionSearch {
    private final Polygons places;
    private final Triangles mesh;
    private final VertexTree rim;
    private long steps;

    // Of the running search.
    private int best;
    private double bestOffset;

    /** {@code faced} has the edges with a triangle on their other side. */
    JunctionSearch(Polygons places, Triangles mesh, BitSet faced) {
        this.places = places;
        this.mesh = mesh;
        BitSet onRim = new BitSet();
        for (int edge = faced.nextClearBit(0); edge < 3 * mesh.count(); edge = faced.nextClearBit(edge + 1)) {
            onRim.set(mesh.origin(edge));
            onRim.set(mesh.origin(next(edge)));
        }
        rim = new VertexTree(places, onRim.stream().toArray());
    }

    /** How many boxes and vertices it has tested. */
    long steps() {
        return steps;
    }

    /** The vertex on an edge that is nearest to its middle, and of two the first; or {@link Triangles#NONE}. */
    int vertexOn(int edge) {
        double length = mesh.length(edge);
        best = NONE;
        bestOffset = 0.5 - Welder.GAP / 2 / length;
        int boxes = rim.searchAlong(mesh.origin(edge), mesh.origin(next(edge)), vertex -> test(edge, length, vertex));
        steps += boxes;
        return best;
    }

    private void test(int edge, double length, int vertex) {
        steps++;
        double x = places.x(vertex);
        double y = places.y(vertex);
        double share = mesh.shareNearest(edge, x, y);
        double offset = Math.abs(share - 0.5);
        if ((offset < bestOffset || (offset == bestOffset && vertex < best))
                && Math.abs(mesh.side(edge, x, y)) < Welder.GAP * length
                && Math.abs(places.z(vertex) - mesh.z(edge) - (mesh.z(next(edge)) - mesh.z(edge)) * share) < Welder.RISE
                && isWellLeft(next(edge), x, y)
                && isWellLeft(previous(edge), x, y)) {
            best = vertex;
            bestOffset = offset;
        }
    }

    private boolean isWellLeft(int edge, double x, double y) {
        return mesh.side(edge, x, y) > MeshCleaner.THINNEST * mesh.length(edge);
    }
}
