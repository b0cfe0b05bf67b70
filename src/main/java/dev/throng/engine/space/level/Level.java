package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** A world's bounds and walls. Immutable, and safe on any thread. */
public final class Level {
    private final @Nullable Bounds bounds;
    private final List<Wall> walls;
    private final EdgeGrid faces;
    private final ConcurrentMap<Double, Terrain> terrains = new ConcurrentHashMap<>();

    private Level(@Nullable Bounds bounds, List<Wall> walls) {
        this.bounds = bounds;
        this.walls = walls;
        this.faces = EdgeGrid.of(new Edges(walls.stream().map(Wall::ring).toList()));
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
}
