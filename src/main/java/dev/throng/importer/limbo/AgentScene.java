package dev.throng.importer.limbo;

import dev.throng.engine.animation.Mode;
import dev.throng.engine.document.Spelling;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an agent's scene, and the scenes that it inherits or holds, say about its clips and its tree. */
final class AgentScene {
    private static final int MOST_SCENES = 256;
    private static final List<Double> USUAL_RATES = List.of(30.0, 24.0, 60.0, 100.0);

    /** An Animation, with what its AnimationPlayer adds. Times are in seconds. */
    record Animation(double length, Mode mode, double defaultBlend, double speedScale) {}

    /** A node that runs a tree, or that overrides the plan of one that it inherits. {@code tree} is a file's stem. */
    private record TreePlayer(Resource node, String tree) {}

    private final Project project;
    private final Warnings warnings;
    private final Set<GodotFile> visited = new HashSet<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private final List<TreePlayer> treePlayers = new ArrayList<>();
    private @Nullable String gap;

    AgentScene(@Nullable GodotFile file, Project project, Warnings warnings) {
        this.project = project;
        this.warnings = warnings;
        if (file == null) {
            gap = "no scene was given";
        } else if (!file.isScene()) {
            throw GodotFile.fault(file.name(), 1, "this is a " + file.type() + " resource, not a scene (.tscn)");
        } else if (file.all("node").isEmpty()) {
            throw GodotFile.fault(file.name(), 1, "the file is cut off: it ends before its first node");
        } else {
            read(file);
            if (animations.isEmpty() && gap == null) {
                gap = "the scene has no AnimationPlayer with clips";
            }
        }
    }

    Map<String, Animation> animations() {
        return animations;
    }

    /** Why the agent may have clips that are not known here; null if all are. */
    @Nullable
    String gap() {
        return gap;
    }

    /** The nodes that run this tree, base scenes first. Their plans override its own. */
    List<Resource> playersOf(GodotFile tree) {
        return treePlayers.stream()
                .filter(player -> player.tree().equals(GodotFile.stem(tree.name())))
                .map(TreePlayer::node)
                .toList();
    }

    /** A frame rate at which every clip has a whole number of frames; 0 if no usual one does that. */
    double commonRate() {
        return USUAL_RATES.stream()
                .filter(rate -> animations.values().stream()
                        .allMatch(clip ->
                                Math.abs(clip.length() * rate - Math.max(1, Math.rint(clip.length() * rate))) < 0.01))
                .findFirst()
                .orElse(0.0);
    }

    private void read(GodotFile file) {
        if (visited.size() == MOST_SCENES) {
            gap = "it holds more than " + MOST_SCENES + " other scenes";
        } else if (visited.add(file)) {
            file.all("node").forEach(this::readNode);
        }
    }

    private void readNode(Resource node) {
        try {
            Variant instance = node.section().attributes().get("instance");
            if (instance != null) {
                read(project.scene(node, instance));
            }
        } catch (Project.Unreachable unreachable) {
            gap = unreachable.getMessage();
        }
        if (node.properties().containsKey("behavior_tree")) {
            treePlayers.add(new TreePlayer(node, GodotFile.stem(node.pathOf(node.get("behavior_tree")))));
        } else if (node.properties().containsKey("blackboard_plan")) {
            treePlayers.replaceAll(base -> overrides(node, base.node()) ? new TreePlayer(node, base.tree()) : base);
        }
        // Godot 4.6 writes a property for each library, and earlier versions one dictionary.
        node.properties().forEach((key, value) -> {
            if (key.startsWith("libraries/")) {
                readLibrary(node, key.substring("libraries/".length()), value);
            } else if (key.equals("libraries") && value instanceof Variant.Dictionary libraries) {
                libraries.entries().forEach((name, library) -> readLibrary(node, name, library));
            }
        });
    }

    /** An inherited scene repeats a node's name and parent, and saves only the properties that differ. */
    private static boolean overrides(Resource node, Resource base) {
        return Stream.of("name", "parent")
                .allMatch(key ->
                        base.section().attribute(key).equals(node.section().attribute(key)));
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
        Animation earlier = animations.put(name, animation);
        if (earlier != null && !earlier.equals(animation)) {
            warnings.add(
                    player,
                    player.section().attribute("name"),
                    "there are two clips named " + Spelling.quote(name) + "; this one is used");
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
