package dev.throng.importer.mesh;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a point from a scene node's own space to the world's, and from Godot's axes to Throng's. */
final class Placement {
    /** Godot's transforms do not reach through these. */
    private static final Set<String> PLACELESS = Set.of("Node", "CanvasLayer");

    private final Map<String, Resource> nodes = new HashMap<>();

    Placement(List<Resource> sceneNodes) {
        sceneNodes.forEach(node -> nodes.put(pathOf(node), node));
    }

    private static String pathOf(Resource node) {
        String parent = node.section().attribute("parent");
        String name = node.section().attribute("name");
        return parent.isEmpty() ? "." : parent.equals(".") ? name : parent + "/" + name;
    }

    /** The point is a Vector2 or a Vector3 in {@code holder}. A resource that is no node stands at the origin. */
    Vec of(Resource node, Resource holder, Variant point) {
        boolean isFlat = point instanceof Variant.Call call && call.arguments().size() == 2;
        double[] p = numbers(holder, point, isFlat ? 2 : 3);
        for (Resource at = node; at != null && !PLACELESS.contains(at.type()); at = parentOf(at)) {
            p = isFlat ? moved2d(at, p) : moved3d(at, p);
        }
        return isFlat ? new Vec(p[0], p[1], 0.0) : new Vec(p[0], p[2], p[1]);
    }

    /** Passes over the nodes of instanced scenes, which this file does not list. */
    private @Nullable Resource parentOf(Resource node) {
        String path = node.section().attribute("parent");
        if (path.isEmpty() || node.text("top_level").equals("true")) {
            return null;
        }
        while (!nodes.containsKey(path) && !path.equals(".")) {
            path = path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
        }
        Resource parent = nodes.get(path);
        return parent != null && parent.section().line() < node.section().line() ? parent : null;
    }

    private static double[] moved3d(Resource node, double[] p) {
        if (node.get("transform") instanceof Variant.Nil) {
            return p;
        }
        double[] m = numbers(node, node.get("transform"), 12);
        double[] moved = new double[3];
        for (int row = 0; row < 3; row++) {
            moved[row] = m[3 * row] * p[0] + m[3 * row + 1] * p[1] + m[3 * row + 2] * p[2] + m[9 + row];
        }
        return moved;
    }

    private static double[] moved2d(Resource node, double[] p) {
        double[] position = pair(node, "position", 0);
        double[] scale = pair(node, "scale", 1);
        double rotation = node.number("rotation", 0);
        double skewed = rotation + node.number("skew", 0);
        double x = p[0] * scale[0];
        double y = p[1] * scale[1];
        return new double[] {
            position[0] + x * StrictMath.cos(rotation) - y * StrictMath.sin(skewed),
            position[1] + x * StrictMath.sin(rotation) + y * StrictMath.cos(skewed)
        };
    }

    private static double[] pair(Resource node, String property, double usual) {
        return node.get(property) instanceof Variant.Nil
                ? new double[] {usual, usual}
                : numbers(node, node.get(property), 2);
    }

    private static double[] numbers(Resource holder, Variant value, int count) {
        List<Variant> parts = value instanceof Variant.Call call ? call.arguments() : List.of();
        double[] numbers = parts.stream()
                .mapToDouble(part -> Objects.requireNonNullElse(Types.parseNumber(part.spelled()), Double.NaN))
                .filter(Double::isFinite)
                .toArray();
        if (parts.size() != count || numbers.length != count) {
            throw holder.fault("expected " + count + " finite numbers but found " + Spelling.quote(value.spelled()));
        }
        return numbers;
    }
}
