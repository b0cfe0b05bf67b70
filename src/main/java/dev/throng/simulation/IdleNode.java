package dev.throng.simulation;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.tree.NodeView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node that no agent of an archetype entered in any run.
 *
 * @param definedIn the archetype whose file holds {@code line}; another, for a node of a subtree or a base
 * @param depth how many of its ancestors never ran either
 */
public record IdleNode(
        String archetype,
        int id,
        String type,
        @Nullable String name,
        @Nullable String detail,
        String definedIn,
        int line,
        int depth) {
    static List<IdleNode> in(Archetype archetype, BitSet nodesRun) {
        List<IdleNode> idle = new ArrayList<>();
        NodeView root = archetype.outline();
        if (root != null) {
            collect(root, archetype.name(), archetype.name(), 0, nodesRun, idle);
        }
        return idle;
    }

    private static void collect(
            NodeView node, String archetype, String owner, int depth, BitSet nodesRun, List<IdleNode> idle) {
        boolean ran = nodesRun.get(node.id());
        if (!ran) {
            String definedIn = Objects.requireNonNullElse(node.inheritedFrom(), owner);
            idle.add(new IdleNode(
                    archetype, node.id(), node.type(), node.name(), node.detail(), definedIn, node.line(), depth));
        }
        String inner = node.type().equals("subtree") ? Objects.requireNonNullElse(node.detail(), owner) : owner;
        node.children().forEach(child -> collect(child, archetype, inner, ran ? 0 : depth + 1, nodesRun, idle));
    }
}
