package dev.throng.importer.mesh;

import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.SceneNode;
import dev.throng.importer.godot.Variant;
import java.util.List;
import java.util.StringJoiner;

/** A navigation link of a scene, with its ends in Throng's axes and units. */
record GodotLink(String name, Vec from, Vec to, SceneNode node, double scale) {
    private static final double DEAREST = 1e9;

    /** The addon's export reads the same. */
    private static final List<String> METADATA = List.of("duration", "action", "cost");

    String toYaml() {
        StringJoiner entries = new StringJoiner(", ", "{", "}")
                .add("name: \"" + name + "\"")
                .add("from: " + braces(from))
                .add("to: " + braces(to))
                .add("two_way: " + !node.text("bidirectional").equals("false"));
        if (node.text("enabled").equals("false")) {
            entries.add("enabled: false");
        }
        for (String key : METADATA) {
            Variant value = node.get("metadata/" + key);
            if (!(value instanceof Variant.Nil)) {
                entries.add(key + ": "
                        + (value instanceof Variant.Num ? value.spelled() : new Datum.Text(value.spelled()).toJson()));
            }
        }
        double enterCost = node.number("enter_cost", 0);
        double travelCost = node.number("travel_cost", 1);
        // A path pays what it does in Godot, unless the link's only cost is its duration.
        boolean isTimed = !(node.get("metadata/duration") instanceof Variant.Nil) && enterCost == 0 && travelCost == 1;
        if (node.get("metadata/cost") instanceof Variant.Nil && !isTimed) {
            double cost = MeshDraft.rounded(Math.min(enterCost * scale + travelCost * from.distanceTo(to), DEAREST));
            entries.add("cost: " + Types.spell(cost));
        }
        return entries.toString();
    }

    private static String braces(Vec point) {
        return "{x: %s, y: %s, z: %s}"
                .formatted(Types.spell(point.x()), Types.spell(point.y()), Types.spell(point.zOr(0)));
    }
}
