package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import org.locationtech.jts.geom.Envelope;

/**
 * Finds the triangle under a point from a guess, without a search of the tree. It answers only where one triangle alone
 * can be meant, so no result depends on the guess. Threads may race to fill its tables.
 */
final class FloorGuesses {
    /** A point is well inside a triangle at this distance from its edges. */
    private static final double INSIDE = 1e-7;

    /** Triangles that overlap by less only touch. */
    private static final double TOUCHING = INSIDE / 10;

    /** How many edges it crosses from a guess toward the point. */
    private static final int MOST_STEPS = 6;

    /** How many triangles it compares one with, before it takes that one to be overlapped. */
    private static final int MOST_COMPARED = 256;

    private static final int MOST_CELLS = 1 << 13;
    private static final int SAMPLED_TRIANGLES = 64;

    // What is known of a triangle.
    private static final byte ALONE = 1;
    private static final byte OVERLAPPED = 2;

    private final Triangles mesh;
    private final TriangleIndex tree;
    private final double footing;
    private final byte[] overlaps;
    private final double cellsPerUnit;

    /** By the hash of a cell, the triangle that was last found in it. */
    private final int[] lastFound;

    /** {@code footing} is how far above or below a triangle a point may be. */
    FloorGuesses(Triangles mesh, TriangleIndex tree, double footing) {
        this.mesh = mesh;
        this.tree = tree;
        this.footing = footing;
        overlaps = new byte[mesh.count()];
        lastFound = new int[Math.min(MOST_CELLS, 4 * Integer.highestOneBit(mesh.count()))];
        double area = 0;
        for (long sample = 0; sample < SAMPLED_TRIANGLES; sample++) {
            area += mesh.doubleArea((int) (sample * mesh.count() / SAMPLED_TRIANGLES)) / 2;
        }
        cellsPerUnit = Math.sqrt(SAMPLED_TRIANGLES / area);
    }

    /** For a caller that has no guess of its own. */
    int guess(double x, double y, double z) {
        return lastFound[cell(x, y, z)];
    }

    void remember(double x, double y, double z, int triangle) {
        lastFound[cell(x, y, z)] = triangle;
    }

    /** The triangle that a point is sure to stand on, if it is near the guess; else {@link Triangles#NONE}. Any number is a guess. */
    int confirm(int guess, double x, double y, double z) {
        int triangle = guess >= 0 && guess < overlaps.length ? guess : NONE;
        for (int step = 0; step < MOST_STEPS && triangle != NONE; step++) {
            int edge = mesh.edgeNotCleared(triangle, x, y, INSIDE);
            if (edge == NONE) {
                return isOnlyFloor(triangle, x, y, z) ? triangle : NONE;
            }
            triangle = mesh.twin(edge) == NONE ? NONE : mesh.twin(edge) / 3;
        }
        return NONE;
    }

    /** Whether {@link #confirm} accepts this very triangle. At most one is certain for any point. */
    boolean isCertain(int triangle, double x, double y, double z) {
        return mesh.edgeNotCleared(triangle, x, y, INSIDE) == NONE && isOnlyFloor(triangle, x, y, z);
    }

    private boolean isOnlyFloor(int triangle, double x, double y, double z) {
        if (!(Math.abs(mesh.heightAt(triangle, x, y) - z) <= footing)) {
            return false;
        }
        byte known = overlaps[triangle];
        if (known == 0) {
            known = isOverlapped(triangle) ? OVERLAPPED : ALONE;
            overlaps[triangle] = known;
        }
        return known == ALONE;
    }

    /** Whether another triangle lies over or under it, so near that a point could stand on both. */
    private boolean isOverlapped(int triangle) {
        Envelope area = new Envelope();
        double low = Double.MAX_VALUE;
        double high = -Double.MAX_VALUE;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            area.expandToInclude(mesh.x(edge), mesh.y(edge));
            low = Math.min(low, mesh.z(edge) - 2 * footing);
            high = Math.max(high, mesh.z(edge) + 2 * footing);
        }
        int compared = 0;
        for (int leaf = TriangleTree.END; (leaf = tree.nextIn(leaf, area, low, high)) != TriangleTree.END; ) {
            int other = tree.item(leaf);
            if (++compared > MOST_COMPARED
                    || (other != triangle && !hasEdgeBetween(triangle, other) && !hasEdgeBetween(other, triangle))) {
                return true;
            }
        }
        return false;
    }

    /** Whether all of another triangle lies beyond one of a triangle's edges, seen from above. */
    private boolean hasEdgeBetween(int triangle, int other) {
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            double deepest = -Double.MAX_VALUE;
            for (int corner = 3 * other; corner < 3 * other + 3; corner++) {
                deepest = Math.max(deepest, mesh.side(edge, mesh.x(corner), mesh.y(corner)));
            }
            if (deepest <= TOUCHING * mesh.length(edge)) {
                return true;
            }
        }
        return false;
    }

    private int cell(double x, double y, double z) {
        int hash = ((int) (x * cellsPerUnit)) * 0x9E3779B1
                + ((int) (y * cellsPerUnit)) * 0x85EBCA6B
                + ((int) (z * cellsPerUnit)) * 0xC2B2AE35;
        return (hash >>> 16) & (lastFound.length - 1);
    }
}
