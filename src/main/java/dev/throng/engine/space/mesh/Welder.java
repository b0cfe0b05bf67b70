package dev.throng.engine.space.mesh;

import java.util.HashMap;
import java.util.Map;

/** Merges vertices that stand for the same place. */
final class Welder {
    /** How far apart two places may be, seen from above, and still be the same. */
    static final double GAP = 0.01;

    /** The same in height. The tiles of a baked mesh disagree by this much where they meet. */
    static final double RISE = 0.3;

    private Welder() {}

    /** For each vertex, the first that is at its place. */
    static int[] firstAtSamePlace(Polygons mesh) {
        Map<Long, Integer> lastInCell = new HashMap<>();
        int[] earlierInCell = new int[mesh.vertices()];
        int[] first = new int[mesh.vertices()];
        for (int vertex = 0; vertex < first.length; vertex++) {
            first[vertex] = vertex;
            // A cell is twice the tolerance wide, so the corners of the box round a vertex find all that it overlaps.
            for (int corner = 0; corner < 8; corner++) {
                long cell = cellOf(mesh, vertex, (corner & 1) * 2 - 1, (corner & 2) - 1, (corner & 4) / 2 - 1);
                for (int other = lastInCell.getOrDefault(cell, -1); other >= 0; other = earlierInCell[other]) {
                    if (other < first[vertex] && isSamePlace(mesh, vertex, other)) {
                        first[vertex] = other;
                    }
                }
            }
            if (first[vertex] == vertex) {
                Integer last = lastInCell.put(cellOf(mesh, vertex, 0, 0, 0), vertex);
                earlierInCell[vertex] = last == null ? -1 : last;
            }
        }
        return first;
    }

    /** A hash will do, as cells that share one only make a longer list. */
    private static long cellOf(Polygons mesh, int vertex, int stepX, int stepY, int stepZ) {
        return (long) Math.floor((mesh.x(vertex) / GAP + stepX) / 2) * 0x9E3779B97F4A7C15L
                + (long) Math.floor((mesh.y(vertex) / GAP + stepY) / 2) * 0xC2B2AE3D27D4EB4FL
                + (long) Math.floor((mesh.z(vertex) / RISE + stepZ) / 2);
    }

    private static boolean isSamePlace(Polygons mesh, int a, int b) {
        return Math.abs(mesh.x(a) - mesh.x(b)) < GAP
                && Math.abs(mesh.y(a) - mesh.y(b)) < GAP
                && Math.abs(mesh.z(a) - mesh.z(b)) < RISE;
    }
}
