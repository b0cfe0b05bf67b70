package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;

/**
 * A place where a path may start, turn or end. Its coordinates are a hair's breadth clear of every edge.
 *
 * @param floor its triangle on the {@link Surface} before obstacles are cut in
 * @param cell its triangle on the {@link SearchMesh}
 * @param volume the volume that must be on for it to matter, or {@link Triangles#NONE}
 * @param pivotX from it to the corner that it leads round, as is {@code pivotY}; both 0 if a path may leave it any way
 * @param tangentX the direction that halves the corner, over the cosine of half its angle, as is {@code tangentY}; both
 *     0 if it has no pivot
 */
public record Waypoint(
        double x,
        double y,
        double z,
        int floor,
        int cell,
        int volume,
        double pivotX,
        double pivotY,
        double tangentX,
        double tangentY) {
    /** How far a waypoint is from the corner that it leads round. */
    static final double CLEARANCE = 1e-4;

    public boolean hasPivot() {
        return pivotX != 0 || pivotY != 0;
    }

    /** Whether a leg of this direction and length leaves the whole corner on one side, as those of a shortest path do. */
    public boolean isTangent(double dx, double dy, double length) {
        return Math.abs(dx * tangentX + dy * tangentY)
                <= length + 3 * CLEARANCE * (Math.abs(tangentX) + Math.abs(tangentY));
    }

    /** A hair's breadth away, in another cell. */
    Waypoint movedTo(double nextX, double nextY, int nextCell) {
        return new Waypoint(nextX, nextY, z, floor, nextCell, volume, pivotX, pivotY, tangentX, tangentY);
    }

    /** The same place, as the way round a corner. */
    Waypoint round(double cornerX, double cornerY, double halvingX, double halvingY) {
        if (Vec.length(cornerX - x, cornerY - y) > 1.5 * CLEARANCE) {
            // A sliver pushed it away, so the corner says nothing about the legs that meet here.
            return this;
        }
        return new Waypoint(x, y, z, floor, cell, volume, cornerX - x, cornerY - y, halvingX, halvingY);
    }
}
