package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** A world's bounds and walls. They never change. Safe on any thread. */
public final class Level {
    private static final int BYTES_PER_WALL = 40;
    private static final int BYTES_PER_WALL_VERTEX = 44 + Edges.BYTES_EACH;

    // These vary with how the walls lie.
    private static final int TYPICAL_GRID_BYTES_PER_EDGE = 24;
    private static final int TYPICAL_PATH_BYTES_PER_CORNER = 240;

    private final @Nullable Bounds bounds;
    private final List<Wall> walls;
    private final EdgeGrid faces;
    private final long bytes;
    private final ConcurrentMap<Double, Terrain> terrains = new ConcurrentHashMap<>();

    private Level(@Nullable Bounds bounds, List<Wall> walls) {
        this.bounds = bounds;
        this.walls = walls;
        this.faces = EdgeGrid.of(new Edges(walls.stream().map(Wall::ring).toList()));
        this.bytes = faces.estimatedBytes()
                + walls.stream()
                        .mapToLong(wall -> wallBytes(wall.ring().length - 1))
                        .sum();
    }

    /**
     * Walls may overlap, be concave and stick out of the bounds.
     *
     * @throws IllegalArgumentException if a wall has a {@linkplain #faultOf fault}
     */
    public static Level of(@Nullable Bounds bounds, List<List<Vec>> walls) {
        for (int i = 0; i < walls.size(); i++) {
            Optional<String> fault = faultOf(walls.get(i));
            if (fault.isPresent()) {
                throw new IllegalArgumentException("wall " + i + " " + fault.get());
            }
        }
        return new Level(bounds, walls.stream().map(Wall::of).toList());
    }

    /** Why a polygon cannot be a wall, as a phrase such as "has no area". Either winding will do, closed or not. */
    public static Optional<String> faultOf(List<Vec> polygon) {
        return Wall.faultOf(polygon);
    }

    /** Whether the line between two points crosses no face of a wall. A point on a face is seen from outside. */
    public boolean sees(double ax, double ay, double bx, double by) {
        return !faces.crosses(ax, ay, bx, by, 0);
    }

    /** The level as a body of this radius meets it. Built on first use, so keep the result. */
    public Terrain terrain(double radius) {
        if (!Double.isFinite(radius) || radius < 0) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        return terrains.computeIfAbsent(radius, r -> new Terrain(this, Box.inside(bounds, r), walls, r));
    }

    /** Forgets the terrains of all other radii. */
    public void keepTerrains(Set<Double> radii) {
        terrains.keySet().retainAll(radii);
    }

    /** The heap that it holds now, with its terrains and their path graphs, but not the lists that it was made from. */
    public long estimatedBytes() {
        return bytes
                + terrains.values().stream().mapToLong(Terrain::estimatedBytes).sum();
    }

    /** What a level of these walls will hold before it has a terrain. */
    public static long estimatedBytes(List<List<Vec>> walls) {
        return walls.stream()
                .mapToLong(wall -> wallBytes(wall.size()) + (long) TYPICAL_GRID_BYTES_PER_EDGE * wall.size())
                .sum();
    }

    /** What each radius will add if the walls stand apart. Walls that merge take less, and walls that cross take more. */
    public static long estimatedTerrainBytes(List<List<Vec>> walls, boolean withPaths) {
        // Growing a wall rounds it off with at least eight corners, and doubles each square corner that juts.
        long corners = walls.stream()
                .mapToLong(wall -> Math.max(8, wall.size() * 3 / 2))
                .sum();
        return corners
                * (Edges.BYTES_EACH
                        + Corners.BYTES_EACH
                        + TYPICAL_GRID_BYTES_PER_EDGE
                        + (withPaths ? TYPICAL_PATH_BYTES_PER_CORNER : 0));
    }

    private static long wallBytes(int vertices) {
        return BYTES_PER_WALL + (long) BYTES_PER_WALL_VERTEX * vertices;
    }
}
