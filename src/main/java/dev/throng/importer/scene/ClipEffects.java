package dev.throng.importer.scene;

import dev.throng.engine.document.Spelling;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the track by which an Animation acts on the game: one that calls a method or switches a hitbox on. */
final class ClipEffects {
    private ClipEffects() {}

    /** Such as {@code switches 'Hitbox' on at 0.2 s}; null if the clip is only looks. */
    static @Nullable String of(Resource clip) {
        for (int number = 0; clip.properties().containsKey("tracks/" + number + "/type"); number++) {
            String track = "tracks/" + number + "/";
            if (clip.text(track + "enabled").equals("false")) {
                continue;
            }
            List<Variant> times = keys(clip, track, "times");
            String path = clip.text(track + "path");
            // A hurtbox takes hits, and deals none.
            boolean isHitbox = path.matches(".*:(disabled|monitoring)")
                    && !path.toLowerCase(Locale.ROOT).contains("hurt");
            int key =
                    isHitbox ? keys(clip, track, "values").indexOf(new Variant.Bool(path.endsWith(":monitoring"))) : -1;
            if (clip.text(track + "type").equals("method") && !times.isEmpty()) {
                return "calls a method at " + times.get(0).spelled() + " s";
            } else if (key >= 0 && key < times.size()) {
                return "switches " + Spelling.quote(path.replaceAll("^.*/|:.*$", "")) + " on at "
                        + times.get(key).spelled() + " s";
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
