package dev.throng.engine.level;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Holds a whole level to the limits. They are checked as a level comes in, and never for one that is stored. */
public final class LevelLimits {
    private LevelLimits() {}

    /** The first limit that it is past. The fault's path is "tiles" or empty. */
    public static Optional<Fault> faultOf(LevelSpec level, Limits limits) {
        int items = Math.max(
                level.obstacles().size(),
                Math.max(level.regions().size(), level.links().size()));
        Optional<Fault> fault = faultOf(items, level.vertices(), limits)
                .or(() -> tangleOf(level, limits))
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

    /** Tiles cross nothing, so only the written polygons count. */
    private static Optional<String> tangleOf(LevelSpec level, Limits limits) {
        LevelPlan written = new LevelPlan(null, level.walls(), level.obstacles(), level.regions(), List.of());
        return Level.crossings(LevelSpec.polygons(written), limits.wallVertices()) <= limits.wallVertices()
                ? Optional.empty()
                : Optional.of("the sides of the walls, obstacles and regions cross or crowd each other too often: "
                        + Limits.past(limits.wallVertices(), "crossings", "wall-vertices"));
    }

    private static Optional<Fault> ofTiles(String message) {
        return Optional.of(new Fault("tiles", 0, message));
    }
}
