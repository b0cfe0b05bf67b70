package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.solid.Corners;
import dev.throng.engine.space.solid.Edges;
import java.util.List;

/** Foresees the heap that a level will take. */
final class LevelSizes {
    private static final int BYTES_PER_WALL = 40;
    private static final int BYTES_PER_WALL_VERTEX = 44;

    // These vary with how the walls lie.
    private static final int TYPICAL_GRID_BYTES_PER_EDGE = 24;
    private static final int TYPICAL_PATH_BYTES_PER_CORNER = 240;
    private static final int TYPICAL_BYTES_PER_CUT = 2500;

    private static final int MOST_CROSSINGS = 20_000;

    private LevelSizes() {}

    /** The rings alone. */
    static long ofWalls(List<List<Vec>> walls) {
        return walls.stream()
                .mapToLong(wall -> BYTES_PER_WALL + (long) BYTES_PER_WALL_VERTEX * wall.size())
                .sum();
    }

    static long ofFaces(List<List<Vec>> walls) {
        return (Edges.BYTES_EACH + TYPICAL_GRID_BYTES_PER_EDGE)
                * walls.stream().mapToLong(List::size).sum();
    }

    static long ofMesh(LevelPlan plan, int radii) {
        NavMesh navmesh = plan.navmesh();
        if (navmesh == null) {
            return 0;
        }
        long cuts = (plan.bounds() == null ? 0 : 4)
                + plan.obstacles().stream()
                        .mapToLong(obstacle -> obstacle.points().size())
                        .sum()
                + plan.regions().stream()
                        .filter(region -> region.cost() > 1)
                        .flatMap(region -> region.area().stream())
                        .mapToLong(List::size)
                        .sum();
        return Floors.estimatedBytes(navmesh, cuts == 0 ? 0 : radii) + TYPICAL_BYTES_PER_CUT * cuts * radii;
    }

    static long ofTerrain(List<List<Vec>> walls, boolean withPaths) {
        // Growing a wall rounds it off with at least eight corners, and doubles each square corner that juts.
        long corners = walls.stream()
                .mapToLong(wall -> Math.max(8, wall.size() * 3 / 2))
                .sum();
        // The limits allow no more crossings than this, which are too few to matter beside a larger level.
        if (corners <= 2 * MOST_CROSSINGS) {
            corners += Level.crossings(walls, MOST_CROSSINGS);
        }
        return corners
                * (Edges.BYTES_EACH
                        + Corners.BYTES_EACH
                        + TYPICAL_GRID_BYTES_PER_EDGE
                        + (withPaths ? TYPICAL_PATH_BYTES_PER_CORNER : 0));
    }
}
