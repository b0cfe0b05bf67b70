package dev.throng.engine.space;

/** Gathers the vertices round a place, nearest triangles first and through no wall. Owned by one thread. */
final class Neighbourhood {
    private final Marks seenTriangles = new Marks();
    private final Marks seenVertices = new Marks();
    private final IntList triangles = new IntList();
    private final IntList vertices = new IntList();
    private int adjacent;

    /** Spreads from a half-edge's triangle until it has this many vertices. The list lasts until the next call. */
    IntList gather(Mesh mesh, int start, int limit) {
        seenTriangles.reset(mesh.halfEdges() / 3);
        seenVertices.reset(mesh.vertices());
        triangles.clear();
        vertices.clear();
        seenTriangles.add(start / 3);
        triangles.add(start / 3);
        for (int i = 0; i < triangles.size() && vertices.size() < limit; i++) {
            int first = 3 * triangles.get(i);
            for (int edge = first; edge < first + 3; edge++) {
                if (mesh.origin(edge) < mesh.vertices() && seenVertices.add(mesh.origin(edge))) {
                    vertices.add(mesh.origin(edge));
                }
                if (mesh.isOpen(edge) && seenTriangles.add(mesh.twin(edge) / 3)) {
                    triangles.add(mesh.twin(edge) / 3);
                }
            }
            if (i == 0) {
                adjacent = vertices.size();
            }
        }
        return vertices;
    }

    /** How many of the vertices, from the first, belong to the starting triangle. */
    int adjacent() {
        return adjacent;
    }
}
