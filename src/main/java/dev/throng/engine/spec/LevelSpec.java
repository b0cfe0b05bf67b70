package dev.throng.engine.spec;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level as its author writes it.
 *
 * @param walls without those of the tiles
 * @param regions each with the polygon of its own points, if it has any, and without its tiles
 * @param navmesh a level that has one has no walls or tiles
 */
public record LevelSpec(
        @Nullable Bounds bounds,
        List<List<Vec>> walls,
        List<Obstacle> obstacles,
        List<Region> regions,
        List<Link> links,
        @Nullable Tiles tiles,
        @Nullable NavMesh navmesh) {

    public static LevelSpec ofWalls(@Nullable Bounds bounds, List<List<Vec>> walls) {
        return new LevelSpec(bounds, walls, List.of(), List.of(), List.of(), null, null);
    }

    public boolean hasOnlyWalls() {
        return obstacles.isEmpty() && regions.isEmpty() && links.isEmpty() && tiles == null && navmesh == null;
    }

    /** The level with its tiles merged into walls and areas, which follow the written ones. */
    public LevelPlan plan() {
        if (tiles == null) {
            return new LevelPlan(bounds, walls, obstacles, regions, links, navmesh);
        }
        List<List<List<Vec>>> outlines =
                tiles.outlines(regions.stream().map(Region::name).toList());
        List<Region> whole = new ArrayList<>();
        for (Region region : regions) {
            List<List<Vec>> area = joined(region.area(), outlines.get(1 + whole.size()));
            whole.add(new Region(region.name(), area, region.speedScale(), region.cost(), region.events()));
        }
        return new LevelPlan(bounds, joined(walls, outlines.get(0)), obstacles, whole, links, null);
    }

    public long tileCount() {
        return tiles == null ? 0 : (long) tiles.width() * tiles.height();
    }

    /** The points of its own polygons. */
    public long vertices() {
        return vertices(new LevelPlan(bounds, walls, obstacles, regions, links, null));
    }

    public static long vertices(LevelPlan plan) {
        return polygons(plan).stream().mapToLong(List::size).sum();
    }

    /** Those of its walls, obstacles and regions. */
    public static List<List<Vec>> polygons(LevelPlan plan) {
        List<List<Vec>> polygons = new ArrayList<>(plan.walls());
        plan.obstacles().forEach(obstacle -> polygons.add(obstacle.points()));
        plan.regions().forEach(region -> polygons.addAll(region.area()));
        return polygons;
    }

    private static List<List<Vec>> joined(List<List<Vec>> first, List<List<Vec>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
