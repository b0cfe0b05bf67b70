package dev.throng.importer.mesh;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.SceneNode;
import dev.throng.importer.godot.SceneTree;
import dev.throng.importer.godot.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Takes a point from a scene node's own space to the world's, and from Godot's axes to Throng's. */
final class Placement {
    /** Godot's transforms do not reach through these. */
    private static final Set<String> PLACELESS = Set.of("Node", "CanvasLayer");

    private Placement() {}

    /** The point is a Vector2 or a Vector3 in {@code holder}. The nodes that move it come innermost first. */
    static Vec of(List<SceneNode> lineage, Resource holder, Variant point) {
        boolean isFlat = point instanceof Variant.Call call && call.arguments().size() == 2;
        double[] p = numbers(holder, point, isFlat ? 2 : 3);
        for (SceneNode node : lineage) {
            p = isFlat ? moved2d(node, p) : moved3d(node, p);
        }
        return isFlat ? new Vec(p[0], p[1], 0.0) : new Vec(p[0], p[2], p[1]);
    }

    /** A node, then those above it whose transforms reach it. */
    static List<SceneNode> lineage(SceneNode node, SceneTree scene) {
        List<SceneNode> lineage = new ArrayList<>();
        SceneNode at = node;
        while (at != null && !PLACELESS.contains(at.type())) {
            lineage.add(at);
            at = at.text("top_level").equals("true") ? null : scene.parentOf(at);
        }
        return lineage;
    }

    private static double[] moved3d(SceneNode node, double[] p) {
        if (node.get("transform") instanceof Variant.Nil) {
            return p;
        }
        double[] m = numbers(node.holderOf("transform"), node.get("transform"), 12);
        double[] moved = new double[3];
        for (int row = 0; row < 3; row++) {
            moved[row] = m[3 * row] * p[0] + m[3 * row + 1] * p[1] + m[3 * row + 2] * p[2] + m[9 + row];
        }
        return moved;
    }

    private static double[] moved2d(SceneNode node, double[] p) {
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

    private static double[] pair(SceneNode node, String property, double usual) {
        return node.get(property) instanceof Variant.Nil
                ? new double[] {usual, usual}
                : numbers(node.holderOf(property), node.get(property), 2);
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
