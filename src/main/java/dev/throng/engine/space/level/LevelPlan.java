package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.NavMesh;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a {@link Level} is built from. Polygons may overlap, be concave and stick out of the bounds. */
public record LevelPlan(
        @Nullable Bounds bounds,
        List<List<Vec>> walls,
        List<Obstacle> obstacles,
        List<Region> regions,
        List<Link> links,
        @Nullable NavMesh navmesh) {
    public LevelPlan {
        walls = List.copyOf(walls);
        obstacles = List.copyOf(obstacles);
        regions = List.copyOf(regions);
        links = List.copyOf(links);
    }

    /** With one more obstacle, or with this in place of the one of its name. */
    public LevelPlan with(Obstacle obstacle) {
        List<Obstacle> next = Stream.concat(
                        obstacles.stream().filter(each -> !each.name().equals(obstacle.name())), Stream.of(obstacle))
                .toList();
        return new LevelPlan(bounds, walls, next, regions, links, navmesh);
    }

    public static LevelPlan ofWalls(@Nullable Bounds bounds, List<List<Vec>> walls) {
        return new LevelPlan(bounds, walls, List.of(), List.of(), List.of(), null);
    }
}
