package dev.throng.importer.scene;

import dev.throng.engine.document.Spelling;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A scene's nodes that run a tree: its BTPlayers and BTStates. */
public final class TreePlayers {
    private static final String TREE = "behavior_tree";
    private static final String PLAN = "blackboard_plan";

    /** An inherited scene saves only what differs, so a node's tree and its plan may be set in different files. */
    public record Player(String path, Resource withTree, Resource withPlan) {
        public Resource tree(Project project) {
            try {
                Resource tree = project.follow(withTree, withTree.get(TREE));
                if (tree == null || !tree.type().equals("BehaviorTree")) {
                    throw withTree.fault("the behavior_tree of " + Spelling.quote(path) + " is not a BehaviorTree");
                }
                return tree;
            } catch (Project.Unreachable unreachable) {
                throw withTree.fault("this is a scene, and its tree " + unreachable.getMessage()
                        + ". Give that file as the tree, and this one as the scene");
            }
        }

        public boolean runs(GodotFile tree) {
            return GodotFile.stem(withTree.pathOf(withTree.get(TREE))).equals(GodotFile.stem(tree.name()));
        }
    }

    private final Map<String, Player> byPath = new LinkedHashMap<>();

    /** Takes note of any node of the scene, base scenes first. */
    void add(String path, Resource node) {
        Player base = byPath.get(path);
        Resource withPlan = base == null || node.properties().containsKey(PLAN) ? node : base.withPlan();
        if (!(node.get(TREE) instanceof Variant.Nil)) {
            byPath.put(path, new Player(path, node, withPlan));
        } else if (node.properties().containsKey(TREE)) {
            byPath.remove(path);
        } else if (base != null) {
            byPath.put(path, new Player(path, base.withTree(), withPlan));
        }
    }

    public List<Player> running(GodotFile tree) {
        return byPath.values().stream().filter(player -> player.runs(tree)).toList();
    }

    /** The one of this path or name; with no name, the only one. */
    public Player choose(@Nullable String name, GodotFile scene) {
        List<Player> matches = name != null && byPath.containsKey(name)
                ? List.of(byPath.get(name))
                : byPath.values().stream()
                        .filter(player -> name == null || player.path().endsWith("/" + name))
                        .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String paths = byPath.keySet().stream().map(Spelling::quote).collect(Collectors.joining(", "));
        String cause = name == null
                ? "this scene has " + byPath.size() + " trees"
                : (matches.isEmpty() ? "no" : "more than one") + " node named " + Spelling.quote(name) + " runs a tree";
        throw scene.fault(
                byPath.isEmpty()
                        ? "this is a scene in which no BTPlayer or BTState has a behavior tree; to be imported as a level, it needs a baked navigation region"
                        : cause + ". Choose one with --player, or the route's part 'player': " + paths);
    }
}
