package dev.throng.importer.limbo;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.importer.scene.AgentScene;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at a finished tree as a whole, and tells its author what keeps it from playing as it did in Godot. */
final class NextSteps {
    private static final Set<String> MOVERS = Set.of("flee", "move_to", "patrol", "seek", "wander");

    private final Task tree;
    private final AgentScene scene;
    private final List<ImportedNode> nodes;

    NextSteps(Task tree, ImportedNode root, AgentScene scene) {
        this.tree = tree;
        this.scene = scene;
        nodes = root.withDescendants().toList();
    }

    void warn() {
        boolean moves = nodes.stream().anyMatch(node -> MOVERS.contains(node.type));
        if (moves || values("condition", "expression").anyMatch(test -> test.contains("distance("))) {
            tree.warnFirst(units());
        }
        if (nodes.stream().noneMatch(node -> node.type.equals("deal_damage"))
                && values("start_animation", "action").anyMatch(scene::mayStrike)) {
            tree.warnFirst(hitboxes());
        }
        String tasks = values("remote_task", "task").map(Spelling::quote).collect(Collectors.joining(", "));
        if (!moves && !tasks.isEmpty()) {
            tree.warnFirst("no node moves this agent, and it waits for the game at " + tasks
                    + ". If one of those moved it in Godot, map that script to move_to, flee or the like with --mapping,"
                    + " or put such a node in its place");
        }
        nodes.stream().filter(node -> node.type.startsWith("dynamic_")).forEach(NextSteps::warnOfStarving);
    }

    private String units() {
        return scene.isSpatial()
                ? "the scene is 3D, so its units are metres, but the default mapping's distances and speeds are pixels."
                        + " Check each 'speed', 'arrive_dist' and 'target' of the nodes that scripts became"
                : "distances and speeds are Godot's, so in a 2D game they are pixels, and 100 is about one body away."
                        + " Give the world's walls and all positions in pixels too, and add this agent's 'radius',"
                        + " which is 0.5 until you do. For a world in metres, divide each distance and speed by your pixels per metre";
    }

    private String hitboxes() {
        String strikes = values("start_animation", "action")
                .flatMap(clip ->
                        Stream.ofNullable(scene.effectOf(clip)).map(effect -> Spelling.quote(clip) + " " + effect))
                .collect(Collectors.joining(", "));
        String target = values("find_agent", "variable").findFirst().orElse("target");
        return "hitboxes and method tracks stayed in Godot, so its clips hurt nobody"
                + (strikes.isEmpty() ? "" : " (there, " + strikes + ")")
                + ". Have the game report each hit with the op 'damage', or add after each attack's clip: deal_damage: {target: "
                + target + ", amount: 10, range: " + (scene.isSpatial() ? 2 : 150) + "}";
    }

    /** A dynamic parent visits its earlier children on every tick, and one that runs aborts the later ones. */
    private static void warnOfStarving(ImportedNode parent) {
        parent.children.stream()
                .limit(Math.max(0, parent.children.size() - 1))
                .flatMap(child -> parent.type.equals("dynamic_sequence") ? child.withDescendants() : firstRun(child))
                .filter(node -> node.type.equals("remote_task") || isGate(node))
                .map(node -> node.origin)
                .filter(Objects::nonNull)
                .forEach(
                        task -> task.warn(
                                "a remote_task runs until it is answered, so under a dynamic parent it aborts the"
                                        + " branches after it each time it is asked. If it only looks something up, make it a remote_condition"));
    }

    /** Whether it is the sequence that a scripted decorator or composite became. */
    private static boolean isGate(ImportedNode node) {
        return node.children.stream().anyMatch(child -> child.origin == null && child.type.equals("remote_task"));
    }

    /** A branch's nodes down to the leaf that it starts with. */
    private static Stream<ImportedNode> firstRun(ImportedNode branch) {
        return Stream.iterate(branch, Objects::nonNull, node -> node.children.isEmpty() ? null : node.children.get(0));
    }

    private Stream<String> values(String type, String property) {
        return nodes.stream()
                .filter(node -> node.type.equals(type))
                .flatMap(node -> node.properties.get(property) instanceof Value.Scalar value
                        ? Stream.of(value.text())
                        : Stream.empty())
                .distinct();
    }
}
