package dev.throng.importer.tiled;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to import a map.
 *
 * @param name the world's name, in place of the map's property {@code name}
 * @param defaultName the world's name if neither gives one
 * @param scale world units a pixel, above 0
 * @param wallLayers the layers and groups that are walls
 * @param wallProperties the custom properties that make a wall where they are true
 * @param classes for each of the map's own classes, one of {@link #CLASSES}
 */
public record MapOptions(
        @Nullable String name,
        String defaultName,
        double scale,
        List<String> wallLayers,
        List<String> wallProperties,
        Map<String, String> classes) {
    public static final List<String> CLASSES = MapRole.CLASSES;

    /** If not, tiles' collision shapes are the walls. */
    boolean namesWalls() {
        return !wallLayers.isEmpty() || !wallProperties.isEmpty();
    }
}
