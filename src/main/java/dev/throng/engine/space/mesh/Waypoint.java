package dev.throng.engine.space.mesh;

/**
 * A place where a path may start, turn or end. Its coordinates are a hair's breadth clear of every edge.
 *
 * @param floor its triangle on the {@link Surface}
 * @param cell its triangle on the {@link Chart}
 * @param cover the cover that must be on for it to matter, or {@link Triangles#NONE}
 * @param pivotX from it to the corner that it leads round, as is {@code pivotY}; both 0 if a path may leave it any way
 */
public record Waypoint(double x, double y, double z, int floor, int cell, int cover, double pivotX, double pivotY) {
    public boolean hasPivot() {
        return pivotX != 0 || pivotY != 0;
    }
}
