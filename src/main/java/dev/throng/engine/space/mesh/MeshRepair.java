package dev.throng.engine.space.mesh;

/**
 * One kind of untidiness in a mesh, and what was done about it.
 *
 * @param first the index of the first vertex or polygon that has it
 */
public record MeshRepair(Flaw flaw, int count, int first) {
    public enum Flaw {
        /** Vertices that were merged with an earlier one. {@code first} is a vertex; for all others, a polygon. */
        DUPLICATE_VERTEX,
        DUPLICATE_POLYGON,
        /** Polygons that cover no ground. */
        SLIVER,
        /** Vertices that lie on the side of another polygon. */
        T_JUNCTION,
        /** Edges that have two polygons on the same side. */
        CROWDED_EDGE,
        /** Parts that are not joined to the largest. */
        ISLAND
    }
}
