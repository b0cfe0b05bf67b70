package dev.throng.importer.scene;

import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the track by which an Animation acts on the game: one that calls a method or switches a hitbox on. */
final class ClipEffects {
    private ClipEffects() {}

    /** Such as {@code switches a hitbox on at 0.2 s}; null if the clip is only looks. */
    static @Nullable String of(Resource clip) {
        for (int number = 0; clip.properties().containsKey("tracks/" + number + "/type"); number++) {
            String track = "tracks/" + number + "/";
            if (clip.text(track + "enabled").equals("false")) {
                continue;
            }
            List<Variant> times = keys(clip, track, "times");
            String path = clip.text(track + "path");
            int key = path.endsWith(":disabled") || path.endsWith(":monitoring")
                    ? keys(clip, track, "values").indexOf(new Variant.Bool(path.endsWith(":monitoring")))
                    : -1;
            if (clip.text(track + "type").equals("method") && !times.isEmpty()) {
                return "calls a method at " + times.get(0).spelled() + " s";
            } else if (key >= 0 && key < times.size()) {
                return "switches a hitbox on at " + times.get(key).spelled() + " s";
            }
        }
        return null;
    }

    private static List<Variant> keys(Resource clip, String track, String column) {
        return clip.get(track + "keys") instanceof Variant.Dictionary keys
                        && keys.entries().get(column) instanceof Variant.Items list
                ? list.items()
                : List.of();
    }
}
