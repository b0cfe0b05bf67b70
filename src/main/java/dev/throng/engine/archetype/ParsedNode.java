package dev.throng.engine.archetype;

import dev.throng.engine.document.Fields;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.decorator.NewScope;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node as it was written, before its variables and subtrees are resolved.
 *
 * @param detail its main property as written
 */
record ParsedNode(
        NodeType type,
        Fields fields,
        @Nullable String name,
        @Nullable String detail,
        List<ParsedNode> children) {
    /** The archetype whose tree it runs, if it is a subtree node. */
    @Nullable
    String subtree() {
        return type.equals(NewScope.SUBTREE) ? fields.get(NewScope.ARCHETYPE) : null;
    }

    /** This node and all below it, depth first. */
    Stream<ParsedNode> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(ParsedNode::all));
    }
}
