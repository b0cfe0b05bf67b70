package dev.throng.simulation;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.tree.NodeView;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
        NodeView root = archetype.outline();
        return root == null
                ? List.of()
                : below(root, archetype.name(), archetype.name(), 0, nodesRun).toList();
    }

    private static Stream<IdleNode> below(NodeView node, String archetype, String owner, int depth, BitSet nodesRun) {
        String definedIn = Objects.requireNonNullElse(node.inheritedFrom(), owner);
        boolean ran = nodesRun.get(node.id());
        String inner = node.type().equals("subtree") ? Objects.requireNonNullElse(node.detail(), owner) : owner;
        return Stream.concat(
                ran
                        ? Stream.empty()
                        : Stream.of(new IdleNode(
                                archetype,
                                node.id(),
                                node.type(),
                                node.name(),
                                node.detail(),
                                definedIn,
                                node.line(),
                                depth)),
                node.children().stream()
                        .flatMap(child -> below(child, archetype, inner, ran ? 0 : depth + 1, nodesRun)));
    }
}
