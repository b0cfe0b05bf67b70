package dev.throng.engine.spec;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.solid.Crossings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;

/** Holds a whole level to the limits. They are checked as a level comes in, and never for one that is stored. */
public final class LevelLimits {
    private static final int FEW_CROSSINGS = 32;

    private LevelLimits() {}

    /** The first limit that it is past. The fault's path is "tiles" or empty. */
    public static Optional<Fault> faultOf(LevelSpec level, Limits limits) {
        int items = Math.max(
                level.obstacles().size(),
                Math.max(level.regions().size(), level.links().size()));
        Optional<Fault> fault = faultOf(items, level.vertices(), limits)
                .or(() -> tangleOf(writtenPolygons(level, level.obstacles()), limits))
                .map(message -> new Fault("", 0, message));
        Tiles tiles = level.tiles();
        if (fault.isPresent() || tiles == null) {
            return fault;
        }
        if (Math.max(tiles.width(), tiles.height()) > limits.listItems()) {
            return ofTiles("too many tiles: " + Limits.past(limits.listItems(), "tiles a side", "list-items"));
        }
        long merged = LevelSpec.vertices(level.plan()) - level.vertices();
        return merged <= limits.tileVertices()
                ? Optional.empty()
                : ofTiles(String.format(
                        Locale.ROOT,
                        "too many corners in the tiles, which merge into %,d vertices: %s",
                        merged,
                        Limits.past(limits.tileVertices(), "vertices", "tile-vertices")));
    }

    /** For a level with so many obstacles, regions or links, and so many points in its own polygons. */
    public static Optional<String> faultOf(int items, long vertices, Limits limits) {
        if (items > limits.listItems()) {
            return Optional.of("too many obstacles, regions or links: "
                    + Limits.past(limits.listItems(), "of each", "list-items"));
        }
        return vertices <= limits.wallVertices()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "too many walls, obstacles and regions, with %,d vertices: %s",
                        vertices,
                        Limits.past(limits.wallVertices(), "vertices", "wall-vertices")));
    }

    /** For a level in which an obstacle takes these points. Only a tangled spot has the whole level counted. */
    public static Optional<String> tangleWith(LevelSpec level, String obstacle, List<Vec> points, Limits limits) {
        List<Obstacle> others = level.obstacles().stream()
                .filter(other -> !other.name().equals(obstacle))
                .toList();
        List<List<Vec>> all = writtenPolygons(level, others);
        all.add(points);
        Envelope extent = extentOf(points);
        List<List<Vec>> near = all.stream()
                .filter(polygon -> extent.intersects(extentOf(polygon)))
                .toList();
        return Crossings.count(near, FEW_CROSSINGS) <= FEW_CROSSINGS ? Optional.empty() : tangleOf(all, limits);
    }

    public static Envelope extentOf(List<Vec> polygon) {
        Envelope extent = new Envelope();
        polygon.forEach(point -> extent.expandToInclude(point.x(), point.y()));
        return extent;
    }

    /** Tiles cross nothing, so they are left out. */
    private static List<List<Vec>> writtenPolygons(LevelSpec level, List<Obstacle> obstacles) {
        return new ArrayList<>(
                LevelSpec.polygons(new LevelPlan(null, level.walls(), obstacles, level.regions(), List.of(), null)));
    }

    private static Optional<String> tangleOf(List<List<Vec>> polygons, Limits limits) {
        return Crossings.count(polygons, limits.wallVertices()) <= limits.wallVertices()
                ? Optional.empty()
                : Optional.of("the sides of the walls, obstacles and regions cross or crowd each other too often: "
                        + Limits.past(limits.wallVertices(), "crossings", "wall-vertices"));
    }

    private static Optional<Fault> ofTiles(String message) {
        return Optional.of(new Fault("tiles", 0, message));
    }
}
