package dev.throng.importer.limbo;

import dev.throng.engine.animation.ActionPlayer;
import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.importer.scene.AgentScene;
import dev.throng.importer.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** LimboAI's animation tasks, and the clips that they need. Each AnimationPlayer gets a layer. */
final class AnimationTasks {
    private static final double FALLBACK_RATE = 60;

    private final AgentScene scene;
    private final Map<String, Clip> clips = new LinkedHashMap<>();
    private final List<String> players = new ArrayList<>();

    AnimationTasks(AgentScene scene) {
        this.scene = scene;
        double common = scene.commonRate();
        scene.animations().forEach((name, animation) -> {
            int frames = (int) Math.max(1, Math.round(animation.length() * (common > 0 ? common : FALLBACK_RATE)));
            clips.put(name, new Clip(name, frames, common > 0 ? common : rounded(frames / animation.length())));
        });
    }

    ImportedNode convert(Task task) {
        String action = task.text("animation_name");
        if (!action.isEmpty() && !scene.animations().containsKey(action)) {
            if (scene.gap() == null && !action.equals("RESET")) {
                return task.becomes(
                        "fail", "LimboAI would fail on an " + Spelling.unknown("clip", action, clips.keySet()));
            }
            clips.put(action, Clip.assumed(action));
            task.warn("the length and looping of its clip are unknown ("
                    + Objects.requireNonNullElse(scene.gap(), "RESET is not read")
                    + "), so it plays once, for 2.5 s; correct that under 'clips' and 'mode'");
        }
        ImportedNode node = switch (task.type()) {
            case "BTPlayAnimation" ->
                action.isEmpty()
                        ? task.becomes("succeed", "it names no clip, and resuming one needs its name")
                        : play(task, action);
            case "BTAwaitAnimation" ->
                action.isEmpty()
                        ? task.becomes("fail", "it names no clip")
                        : new ImportedNode("await_animation")
                                .set("action", action)
                                .set("max_time", task.seconds("max_time", 1));
            case "BTPauseAnimation" -> new ImportedNode("pause_animation");
            default -> stop(task, action);
        };
        return node.type.endsWith("_animation") ? node.setUnless(1, "layer", layer(task)) : node;
    }

    Map<String, Value> clips() {
        Map<String, Value> written = new LinkedHashMap<>();
        clips.forEach((name, clip) -> written.put(
                name, Values.map("frames", Values.number(clip.frames()), "fps", Values.number(clip.fps()))));
        return written;
    }

    private ImportedNode play(Task task, String action) {
        AgentScene.Animation animation =
                scene.animations().getOrDefault(action, new AgentScene.Animation(0, Mode.ONCE, 0, 1));
        double speed = task.number("speed", 1, -1000, 1000) * animation.speedScale();
        double blend = task.number("blend", -1, -Double.MAX_VALUE, 1000);
        double fps = Objects.requireNonNull(clips.get(action)).fps();
        boolean fromEnd = task.flag("from_end", false);
        ImportedNode node = new ImportedNode("start_animation").set("action", action);
        if (animation.mode() != Mode.ONCE) {
            node.set("mode", animation.mode().word());
            // A loop has no end to fall off, so in Godot its direction is the sign of its speed.
            fromEnd = speed < 0;
        } else if (fromEnd && speed > 0) {
            task.warn("from_end plays it backwards; in Godot, with a positive speed, it ends at once");
        } else if (!fromEnd && speed < 0) {
            task.warn("a negative speed plays it backwards; in Godot, without from_end, it ends at once");
        }
        return node.setUnless(1, "speed", rounded(speed))
                .setIf(fromEnd, "from_end")
                .setUnless(0, "blend_in", rounded(Math.max(0, blend < 0 ? animation.defaultBlend() : blend) * fps))
                .setUnless(0, "await_completion", task.seconds("await_completion", 0));
    }

    private static ImportedNode stop(Task task, String action) {
        ImportedNode node = new ImportedNode("stop_animation");
        return (action.isEmpty() ? node : node.set("action", action))
                .setIf(task.flag("keep_state", false), "keep_state");
    }

    private int layer(Task task) {
        String player = Parameters.node(task, "animation_player");
        if (player.isEmpty()) {
            task.warn("it names no AnimationPlayer, so LimboAI would fail; here it uses layer 1");
            return 1;
        }
        // "%AnimationPlayer" is the same node as "Rig/AnimationPlayer".
        String name = player.substring(Math.max(player.lastIndexOf('/'), player.lastIndexOf('%')) + 1);
        if (!players.contains(name)) {
            players.add(name);
        }
        int layer = Math.min(players.indexOf(name) + 1, ActionPlayer.LAYERS - 1);
        if (layer > 1) {
            task.warn("the AnimationPlayer " + Spelling.quote(player) + " became layer " + layer);
        }
        return layer;
    }

    private static double rounded(double number) {
        return Math.round(number * 10_000) / 10_000.0;
    }
}
