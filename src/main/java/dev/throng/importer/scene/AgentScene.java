package dev.throng.importer.scene;

import dev.throng.engine.animation.Mode;
import dev.throng.engine.document.Spelling;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.SceneTree;
import dev.throng.importer.godot.Variant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an agent's scene, and the scenes that it inherits or holds, say about its clips and its tree. */
public final class AgentScene {
    private static final int MOST_SCENES = 256;
    private static final List<Double> USUAL_RATES = List.of(30.0, 24.0, 60.0, 100.0);

    /** An Animation, with what its AnimationPlayer adds. Times are in seconds. */
    public record Animation(double length, Mode mode, double defaultBlend, double speedScale) {}

    private final Project project;
    private final Warnings warnings;
    private final Set<GodotFile> visited = new HashSet<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private final Map<String, String> effects = new HashMap<>();
    private final TreePlayers players = new TreePlayers();
    private boolean isSpatial;
    private @Nullable String gap;

    public AgentScene(@Nullable GodotFile file, Project project, Warnings warnings) {
        this.project = project;
        this.warnings = warnings;
        if (file == null) {
            gap = "no scene was given";
        } else if (!file.isScene()) {
            throw file.fault("this is a " + file.type() + " resource, not a scene (.tscn)");
        } else if (file.all("node").isEmpty()) {
            throw file.fault("the file is cut off: it ends before its first node");
        } else {
            read(file, "");
            if (animations.isEmpty() && gap == null) {
                gap = "the scene has no AnimationPlayer with clips";
            }
        }
    }

    public Map<String, Animation> animations() {
        return animations;
    }

    /** Why the agent may have clips that are not known here; null if all are. */
    public @Nullable String gap() {
        return gap;
    }

    public TreePlayers players() {
        return players;
    }

    /** Whether it has a 3D body. */
    public boolean isSpatial() {
        return isSpatial;
    }

    /** False only for a clip that is known to loop, and to be looks alone. */
    public boolean mayStrike(String clip) {
        Animation animation = animations.get(clip);
        return animation == null || animation.mode() == Mode.ONCE || effectOf(clip) != null;
    }

    /** What a clip did to the game in Godot; null if nothing, or if that is unknown. */
    public @Nullable String effectOf(String clip) {
        return effects.get(clip);
    }

    /** A frame rate at which every clip has a whole number of frames; 0 if no usual one does that. */
    public double commonRate() {
        return USUAL_RATES.stream()
                .filter(rate -> animations.values().stream()
                        .allMatch(clip ->
                                Math.abs(clip.length() * rate - Math.max(1, Math.rint(clip.length() * rate))) < 0.01))
                .findFirst()
                .orElse(0.0);
    }

    /** {@code root} is the path of the node that the file is an instance of. */
    private void read(GodotFile file, String root) {
        if (visited.size() == MOST_SCENES) {
            gap = "it holds more than " + MOST_SCENES + " other scenes";
        } else if (visited.add(file)) {
            file.all("node").forEach(node -> readNode(node, SceneTree.pathOf(node, root)));
        }
    }

    private void readNode(Resource node, String path) {
        try {
            Variant instance = node.section().attributes().get("instance");
            if (instance != null) {
                read(project.scene(node, instance), path);
            }
        } catch (Project.Unreachable unreachable) {
            gap = unreachable.getMessage();
        }
        players.add(path.isEmpty() ? "." : path, node);
        isSpatial |= path.isEmpty() && node.type().endsWith("3D");
        // Godot 4.6 writes a property for each library, and earlier versions one dictionary.
        node.properties().forEach((key, value) -> {
            if (key.startsWith("libraries/")) {
                readLibrary(node, key.substring("libraries/".length()), value);
            } else if (key.equals("libraries") && value instanceof Variant.Dictionary libraries) {
                libraries.entries().forEach((name, library) -> readLibrary(node, name, library));
            } else if (key.startsWith("next/") && !node.text(key).isEmpty()) {
                warn(
                        node,
                        "in Godot " + Spelling.quote(node.text(key)) + " follows "
                                + Spelling.quote(key.substring("next/".length()))
                                + " by itself; here the tree must start it");
            } else if (key.equals("blend_times")
                    && value instanceof Variant.Items times
                    && !times.items().isEmpty()) {
                warn(
                        node,
                        "its blend_times were dropped; give 'blend_in', in frames, to the nodes that start those clips");
            } else if (key.equals("autoplay")
                    && value instanceof Variant.Text clip
                    && !clip.value().isEmpty()) {
                warn(
                        node,
                        "in Godot " + Spelling.quote(clip.value())
                                + " plays from the start; here the tree must start it");
            }
        });
    }

    private void warn(Resource node, String message) {
        warnings.add(node.labelled(node.section().attribute("name")), message);
    }

    private void readLibrary(Resource player, String name, Variant reference) {
        Resource library = follow(player, reference);
        if (library != null && library.get("_data") instanceof Variant.Dictionary clips) {
            clips.entries().forEach((clip, link) -> {
                Resource animation = follow(library, link);
                if (animation != null && !clip.equals("RESET")) {
                    add(name.isEmpty() ? clip : name + "/" + clip, animation, player);
                }
            });
        }
    }

    private void add(String name, Resource clip, Resource player) {
        double loop = clip.number("loop_mode", 0);
        Animation animation = new Animation(
                Math.max(0.001, Math.min(clip.number("length", 1), 10_000)),
                loop == 1 ? Mode.LOOP : loop == 2 ? Mode.PING_PONG : Mode.ONCE,
                player.number("playback_default_blend_time", 0),
                player.number("speed_scale", 1));
        effects.compute(name, (unused, earlier) -> ClipEffects.of(clip));
        Animation earlier = animations.put(name, animation);
        if (earlier != null && !earlier.equals(animation)) {
            warn(player, "there are two clips named " + Spelling.quote(name) + "; this one is used");
        }
    }

    private @Nullable Resource follow(Resource owner, Variant reference) {
        try {
            return project.follow(owner, reference);
        } catch (Project.Unreachable unreachable) {
            gap = unreachable.getMessage();
            return null;
        }
    }
}
