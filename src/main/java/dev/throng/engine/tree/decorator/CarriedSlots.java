package dev.throng.engine.tree.decorator;

import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds which {@link RunLimit} and {@link Cooldown} of a revised tree goes on from which of the tree before it. */
public final class CarriedSlots {
    /** {@code content} describes the branch below it, whatever its place and its lines. */
    private record Use(String slot, @Nullable String name, String content) {}

    private final NodeType type;
    private final String slot;
    private final List<Use> before = new ArrayList<>();
    private final List<Use> after = new ArrayList<>();
    private final Map<String, String> pairs = new LinkedHashMap<>();

    private CarriedSlots(NodeType type, String slot) {
        this.type = type;
        this.slot = slot;
    }

    /** From the keys of the new tree's slots to those of the old one's. */
    public static Map<String, String> carriedOver(Tree old, Tree revised) {
        Map<String, String> pairs = new CarriedSlots(RunLimit.TYPE, RunLimit.RUNS).match(old, revised);
        pairs.putAll(new CarriedSlots(Cooldown.TYPE, Cooldown.DEADLINE).match(old, revised));
        return pairs;
    }

    private Map<String, String> match(Tree old, Tree revised) {
        collect(old.outline(), "0", before);
        collect(revised.outline(), "0", after);
        pair((was, is) -> was.name() != null && was.name().equals(is.name()));
        pair((was, is) -> !isRenamed(was, is) && was.content().equals(is.content()));
        if (before.size() == after.size()) {
            pair((was, is) -> !isRenamed(was, is));
        }
        return pairs;
    }

    /** Pairs those that are left, in the order of the trees. */
    private void pair(BiPredicate<Use, Use> isSame) {
        for (Use use : List.copyOf(after)) {
            before.stream().filter(was -> isSame.test(was, use)).findFirst().ifPresent(was -> {
                pairs.put(use.slot(), was.slot());
                before.remove(was);
                after.remove(use);
            });
        }
    }

    private static boolean isRenamed(Use was, Use is) {
        return was.name() != null && is.name() != null && !was.name().equals(is.name());
    }

    private void collect(NodeView node, String path, List<Use> uses) {
        if (node.type().equals(type.name())) {
            uses.add(new Use(Tree.SLOT_PREFIX + path + "/" + slot, node.name(), contentBelow(node)));
        }
        for (int i = 0; i < node.children().size(); i++) {
            collect(node.children().get(i), path + "." + i, uses);
        }
    }

    private static String contentBelow(NodeView node) {
        return node.children().stream()
                .map(child -> child.type() + " " + child.detail() + contentBelow(child))
                .collect(Collectors.joining(",", "[", "]"));
    }
}
