package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer or a group, with the offset in pixels that it and its groups give it. */
record MapLayer(Element element, @Nullable MapLayer group, Content content, double x, double y) {
    enum Content {
        TILES,
        OBJECTS,
        IMAGE,
        LAYERS
    }

    /** Every layer and group, from the bottom up. */
    static List<MapLayer> allOf(Element map) {
        List<MapLayer> layers = new ArrayList<>();
        collect(map, null, layers);
        return layers;
    }

    private static void collect(Element parent, @Nullable MapLayer group, List<MapLayer> layers) {
        for (Element element : parent.children()) {
            Content content = contentOf(element);
            if (content != null) {
                MapLayer layer = new MapLayer(
                        element,
                        group,
                        content,
                        element.number("offsetx", 0) + (group == null ? 0 : group.x),
                        element.number("offsety", 0) + (group == null ? 0 : group.y));
                layers.add(layer);
                if (content == Content.LAYERS) {
                    collect(element, layer, layers);
                }
            }
        }
    }

    /** In JSON every layer is a "layer", and its type says which. */
    private static @Nullable Content contentOf(Element element) {
        boolean isTyped = element.tag().equals("layer") && element.has("type");
        return switch (isTyped ? element.keyword("type") : element.tag()) {
            case "layer", "tilelayer" -> Content.TILES;
            case "objectgroup" -> Content.OBJECTS;
            case "imagelayer" -> Content.IMAGE;
            case "group" -> Content.LAYERS;
            default -> {
                if (isTyped) {
                    throw element.fault("unknown type of layer " + Spelling.quote(element.text("type")));
                }
                yield null;
            }
        };
    }

    String name() {
        return element.text("name");
    }

    String label() {
        return "layer " + Spelling.quote(name());
    }

    Subject subject() {
        return new Subject(element, label());
    }

    /** It, then the groups round it. */
    Stream<MapLayer> lineage() {
        return Stream.iterate(this, layer -> layer != null, MapLayer::group);
    }

    /** By its name, or by a path such as {@code cellar/walls}, in any letter case. */
    boolean isCalled(String path) {
        String own = name().strip();
        int slash = path.length() - own.length() - 1;
        return path.equalsIgnoreCase(own)
                || (group != null
                        && slash >= 0
                        && path.charAt(slash) == '/'
                        && path.substring(slash + 1).equalsIgnoreCase(own)
                        && group.isCalled(path.substring(0, slash)));
    }
}
