package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import dev.throng.importer.Warnings;
import dev.throng.importer.tiled.CustomProperties.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a tile or an object becomes, from its class, its properties, its layer and the options. */
final class RoleRules {
    /**
     * What a tile or an object is to become.
     *
     * @param isSolid whether all of its tile counts, whatever collision shapes that has
     */
    record Use(MapRole role, Map<String, Setting> settings, boolean isSolid) {}

    /** A tile or an object, with the elements that hold its properties: a later one overrides an earlier one. */
    record Piece(String className, List<Element> sources, Subject subject) {}

    private final MapOptions options;
    private final CustomProperties properties;
    private final Map<String, String> mapped = new HashMap<>();
    private final Set<String> classesSeen = new TreeSet<>();
    private final Set<String> propertiesSeen = new TreeSet<>();

    RoleRules(MapOptions options, CustomProperties properties) {
        this.options = options;
        this.properties = properties;
        options.classes().forEach((theirs, ours) -> mapped.put(Spelling.keyword(theirs), ours));
    }

    /** What one layer makes of its tiles and objects. */
    final class ForLayer {
        private final boolean isNamed;
        private final List<Element> lineage = new ArrayList<>();
        private @Nullable MapRole role;
        private List<Element> defaults = List.of();

        ForLayer(MapLayer layer) {
            isNamed = layer.lineage()
                    .anyMatch(above -> options.wallLayers().stream().anyMatch(above::isCalled));
            for (MapLayer above : layer.lineage().toList()) {
                String className = above.element().text("class");
                List<Element> sources = properties.withDefaults(className, "layer", List.of(above.element()));
                lineage.addAll(0, sources);
                MapRole own = roleOf(className);
                if (role == null && own != null) {
                    role = own;
                    defaults = sources;
                }
            }
        }

        /** Its own class comes first, then the options for walls, then its layer's class, then its collision shapes. */
        @Nullable
        Use use(Piece piece, BooleanSupplier hasCollisionShapes) {
            MapRole own = roleOf(piece.className());
            boolean isMarked = !options.wallProperties().isEmpty()
                    && properties.marksWall(joined(lineage, piece.sources()), propertiesSeen);
            if (own == null && (isNamed || isMarked)) {
                return new Use(MapRole.WALL, properties.of(MapRole.WALL, piece.sources(), piece.subject()), isNamed);
            }
            MapRole chosen = own == null ? role : own;
            if (chosen != null) {
                List<Element> sources = chosen == role ? joined(defaults, piece.sources()) : piece.sources();
                return new Use(chosen, properties.of(chosen, sources, piece.subject()), false);
            }
            return !options.namesWalls() && hasCollisionShapes.getAsBoolean()
                    ? new Use(MapRole.WALL, Map.of(), false)
                    : null;
        }
    }

    /** Whether --class names it. */
    boolean isMapped(String className) {
        return mapped.containsKey(Spelling.keyword(className));
    }

    /** One command may serve many maps, so an option that this map has no use for is no fault. */
    void warnOfUnusedOptions(Subject map, Warnings warnings) {
        options.classes().keySet().stream()
                .filter(name -> classesSeen.stream().noneMatch(name.strip()::equalsIgnoreCase))
                .forEach(name -> warnings.add(map, "--class names an " + Spelling.unknown("class", name, classesSeen)));
        options.wallProperties().stream()
                .filter(name -> !propertiesSeen.contains(CustomProperties.key(name)))
                .forEach(name -> warnings.add(
                        map, "--wall-property names an " + Spelling.unknown("property", name, propertiesSeen)));
    }

    private @Nullable MapRole roleOf(String className) {
        if (!className.isBlank()) {
            classesSeen.add(className.strip());
        }
        return MapRole.ofClass(mapped.getOrDefault(Spelling.keyword(className), className));
    }

    private static List<Element> joined(List<Element> first, List<Element> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
