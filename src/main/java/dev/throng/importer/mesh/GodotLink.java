package dev.throng.importer.mesh;

import dev.throng.engine.document.Value;
import dev.throng.engine.space.Vec;
import dev.throng.importer.godot.SceneNode;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A navigation link of a scene, with its ends in Throng's axes and units. */
record GodotLink(String name, Vec from, Vec to, SceneNode node, double scale) {
    private static final double DEAREST = 1e9;

    /** The addon's export reads the same. */
    private static final List<String> METADATA = List.of("duration", "action", "cost");

    Value toValue() {
        Map<String, Value> entries = new LinkedHashMap<>();
        entries.put("name", Values.quoted(name));
        entries.put("from", point(from));
        entries.put("to", point(to));
        entries.put(
                "two_way",
                Values.plain(String.valueOf(!node.text("bidirectional").equals("false"))));
        if (node.text("enabled").equals("false")) {
            entries.put("enabled", Values.plain("false"));
        }
        for (String key : METADATA) {
            Variant value = node.get("metadata/" + key);
            if (!(value instanceof Variant.Nil)) {
                entries.put(
                        key,
                        value instanceof Variant.Num ? Values.plain(value.spelled()) : Values.quoted(value.spelled()));
            }
        }
        double enterCost = node.number("enter_cost", 0);
        double travelCost = node.number("travel_cost", 1);
        // A path pays what it does in Godot, unless the link's only cost is its duration.
        boolean isTimed = !(node.get("metadata/duration") instanceof Variant.Nil) && enterCost == 0 && travelCost == 1;
        if (node.get("metadata/cost") instanceof Variant.Nil && !isTimed) {
            double cost = MeshDraft.rounded(Math.min(enterCost * scale + travelCost * from.distanceTo(to), DEAREST));
            entries.put("cost", Values.number(cost));
        }
        return Values.map(entries);
    }

    private static Value point(Vec point) {
        return Values.map(new TreeMap<>(Map.of(
                "x", Values.number(point.x()), "y", Values.number(point.y()), "z", Values.number(point.zOr(0)))));
    }
}
