package dev.throng.importer.mesh;

import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.SceneNode;
import dev.throng.importer.godot.Variant;
import java.util.List;
import java.util.StringJoiner;

/** A navigation link of a scene, with its ends in Throng's axes and units. */
record GodotLink(String name, Vec from, Vec to, SceneNode node) {
    /** The addon's export reads the same. */
    private static final List<String> METADATA = List.of("duration", "action");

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
        return entries.toString();
    }

    private static String braces(Vec point) {
        return "{x: %s, y: %s, z: %s}"
                .formatted(Types.spell(point.x()), Types.spell(point.y()), Types.spell(point.zOr(0)));
    }
}
