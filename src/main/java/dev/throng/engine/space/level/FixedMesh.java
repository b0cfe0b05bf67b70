package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Carver;
import dev.throng.engine.space.mesh.HeightRange;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.SearchMeshCarver;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Volume;
import dev.throng.engine.space.solid.Box;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Wall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mesh with what changes only with the whole level cut in, for one radius: costly regions and bounds. It keeps the
 * copies into which obstacles are cut, so that a cut takes no time for the rest of the mesh. Safe on any thread.
 */
final class FixedMesh {
    final Floors floors;
    final Surface surface;
    final boolean hasCosts;

    /** How many volumes it has. Those of obstacles are numbered after them. */
    final int volumes;

    private final double radius;
    private final Lazy<SearchMesh> searchMesh = new Lazy<>();
    private @Nullable Carver carver;
    private @Nullable SearchMeshCarver searchMeshCarver;

    /** Of the last cut, since growing an outline takes longer than cutting it in. */
    private Map<Obstacle, Volume> grown = Map.of();

    FixedMesh(Floors floors, LevelPlan plan, double radius, Runnable checkTime) {
        this.floors = floors;
        this.radius = radius;
        List<Volume> all = new ArrayList<>();
        plan.regions().stream()
                .filter(region -> region.cost() > 1)
                .forEach(region -> all.add(volumeOf(region, checkTime)));
        hasCosts = !all.isEmpty();
        Stream.ofNullable(plan.bounds()).forEach(bounds -> all.add(outside(bounds, radius)));
        volumes = all.size();
        surface = all.isEmpty() ? floors.bare() : floors.bare().with(all, checkTime);
    }

    /** With these obstacles cut in, on or off. The last result must not be used again. */
    synchronized Surface carve(List<Obstacle> obstacles, Runnable checkTime) {
        Map<Obstacle, Volume> before = grown;
        grown = new HashMap<>();
        if (obstacles.isEmpty()) {
            carver = null;
            searchMeshCarver = null;
            return surface;
        }
        List<Volume> all = new ArrayList<>();
        for (Obstacle obstacle : obstacles) {
            Obstacle shape = obstacle.withEnabled(true);
            all.add(grown.computeIfAbsent(shape, key -> before.containsKey(key) ? before.get(key) : volumeOf(key)));
        }
        carver = carver == null ? new Carver(surface) : carver;
        return carver.carve(all, volumes, checkTime);
    }

    /** That of the surface which {@link #carve} last returned. */
    synchronized SearchMesh searchMeshOf(Surface carved, Runnable checkTime) {
        SearchMesh uncut = searchMesh.get(() -> floors.searchMesh(surface, checkTime));
        if (carver == null) {
            return uncut;
        }
        searchMeshCarver = searchMeshCarver == null ? new SearchMeshCarver(uncut, carver) : searchMeshCarver;
        return searchMeshCarver.carve(carved, volumes, checkTime);
    }

    private Volume volumeOf(Obstacle obstacle) {
        Solid outline = Solid.obstacle(obstacle.name(), obstacle.points(), radius);
        return new Volume(outline, obstacle.span(), Volume.BLOCKS, false);
    }

    private static Volume volumeOf(Region region, Runnable checkTime) {
        return new Volume(Solid.area(region.area(), false, checkTime), region.span(), region.cost(), false);
    }

    private static Volume outside(Bounds bounds, double radius) {
        Box box = Box.inside(bounds, radius);
        // A body too wide for the bounds keeps a thin strip.
        double right = Math.max(box.maxX(), box.minX() + 1e-3);
        double top = Math.max(box.maxY(), box.minY() + 1e-3);
        List<Vec> corners = List.of(
                new Vec(box.minX(), box.minY()),
                new Vec(right, box.minY()),
                new Vec(right, top),
                new Vec(box.minX(), top));
        return new Volume(Solid.faces(List.of(Wall.of(corners))), HeightRange.ALL, Volume.BLOCKS, true);
    }
}
