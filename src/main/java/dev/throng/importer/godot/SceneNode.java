package dev.throng.importer.godot;

import java.util.List;

/**
 * A node as it is once its scene has been instanced.
 *
 * @param path from the root, which is "."
 * @param layers the sections that describe it: that of the scene it comes from, then each one that overrides it
 */
public record SceneNode(String path, List<Resource> layers) {
    public String name() {
        return last().section().attribute("name");
    }

    /** Empty if it comes from a file that could not be opened. */
    public String type() {
        return layers.stream()
                .map(Resource::type)
                .filter(type -> !type.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The section whose value for this property counts. References in the value belong to its file. */
    public Resource holderOf(String property) {
        return layers.stream()
                .filter(layer -> layer.properties().containsKey(property))
                .reduce((earlier, later) -> later)
                .orElse(last());
    }

    public Variant get(String property) {
        return holderOf(property).get(property);
    }

    public String text(String property) {
        return holderOf(property).text(property);
    }

    public double number(String property, double fallback) {
        return holderOf(property).number(property, fallback);
    }

    /** The section in the outermost scene, for messages. */
    public Resource last() {
        return layers.get(layers.size() - 1);
    }
}
