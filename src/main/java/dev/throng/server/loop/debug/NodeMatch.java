package dev.throng.server.loop.debug;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.throng.engine.tree.NodeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nodes of a tree in a revision of it. The surest signs go first: a name, an unchanged branch, the children
 * that a node has kept, and last its place among its siblings. Where nodes cannot be told apart, none is matched.
 */
final class NodeMatch {
    private record Label(
            String type, @Nullable String name, @Nullable String detail) {}

    /** The children are the numbers of their own branches. */
    private record Branch(Label label, List<Integer> children) {}

    private record Placed(int gap, Object sign) {}

    /** A node of either tree. */
    private static final class Item {
        final NodeView view;
        final @Nullable Item parent;
        final List<Item> children = new ArrayList<>();

        /** The same for two branches that read the same. */
        int branch;

        /** The old id of the nearest matched sibling before it, or -1. */
        int gap;

        @Nullable
        Item partner;

        Item(NodeView view, @Nullable Item parent) {
            this.view = view;
            this.parent = parent;
        }

        Label label() {
            return new Label(view.type(), view.name(), view.detail());
        }
    }

    private final Map<Branch, Integer> branches = new HashMap<>();

    /** In depth-first order, and so by id. */
    private final List<Item> before = new ArrayList<>();

    NodeMatch(NodeView old, NodeView revised) {
        List<Item> after = new ArrayList<>();
        Item oldRoot = collect(old, null, before);
        Item newRoot = collect(revised, null, after);
        pairUnique(named(before), named(after), item -> Objects.requireNonNull(item.view.name()));
        pairUnique(before, after, item -> item.branch);
        for (int id = before.size() - 1; id >= 0; id--) {
            pairByChildren(before.get(id));
        }
        pairInOrder(List.of(oldRoot), List.of(newRoot), item -> item.view.type());
        if (oldRoot.partner == null && newRoot.partner == null) {
            pairSiblings(oldRoot.children, newRoot.children);
        }
        for (Item item : before) {
            if (item.partner != null) {
                pairSiblings(item.children, item.partner.children);
            }
        }
    }

    /** What has become of the old tree's node with this id, or null if it has gone. */
    @Nullable
    NodeView find(int id) {
        Item partner = before.get(id).partner;
        return partner == null ? null : partner.view;
    }

    private Item collect(NodeView view, @Nullable Item parent, List<Item> all) {
        Item item = new Item(view, parent);
        all.add(item);
        view.children().forEach(child -> item.children.add(collect(child, item, all)));
        Branch branch = new Branch(
                item.label(), item.children.stream().map(child -> child.branch).toList());
        branches.putIfAbsent(branch, branches.size());
        item.branch = Objects.requireNonNull(branches.get(branch));
        return item;
    }

    private static List<Item> named(List<Item> items) {
        return items.stream().filter(item -> item.view.name() != null).toList();
    }

    private static void pairUnique(List<Item> old, List<Item> revised, Function<Item, Object> sign) {
        Map<Object, List<Item>> candidates = revised.stream().collect(groupingBy(sign));
        old.stream().collect(groupingBy(sign)).forEach((key, group) -> {
            List<Item> others = candidates.getOrDefault(key, List.of());
            if (group.size() == 1 && others.size() == 1) {
                pair(group.get(0), others.get(0));
            }
        });
    }

    /** Each must hold most of the other's matched children. */
    @SuppressWarnings("ReferenceEquality")
    private static void pairByChildren(Item item) {
        Item heir = holderOfChildren(item);
        if (heir != null && holderOfChildren(heir) == item && heir.view.type().equals(item.view.type())) {
            pair(item, heir);
        }
    }

    private static @Nullable Item holderOfChildren(Item item) {
        List<Item> holders = item.children.stream()
                .map(child -> child.partner == null ? null : child.partner.parent)
                .filter(Objects::nonNull)
                .toList();
        return holders.stream().collect(groupingBy(holder -> holder, counting())).entrySet().stream()
                .filter(votes -> 2 * votes.getValue() > holders.size())
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(null);
    }

    private static void pairSiblings(List<Item> old, List<Item> revised) {
        pairInOrder(old, revised, item -> item.branch);
        for (Function<Item, Object> sign :
                List.<Function<Item, Object>>of(item -> item.branch, Item::label, item -> item.view.type())) {
            markGaps(old, item -> item);
            markGaps(revised, item -> Objects.requireNonNull(item.partner));
            pairInOrder(old, revised, item -> new Placed(item.gap, sign.apply(item)));
        }
    }

    private static void markGaps(List<Item> siblings, Function<Item, Item> inOldTree) {
        int gap = -1;
        for (Item item : siblings) {
            item.gap = gap;
            if (item.partner != null) {
                gap = inOldTree.apply(item).view.id();
            }
        }
    }

    /** Pairs the unmatched nodes that share a sign, if both trees have as many of them. */
    private static void pairInOrder(List<Item> old, List<Item> revised, Function<Item, Object> sign) {
        Map<Object, List<Item>> candidates = unmatched(revised, sign);
        unmatched(old, sign).forEach((key, group) -> {
            List<Item> others = candidates.getOrDefault(key, List.of());
            for (int i = 0; group.size() == others.size() && i < group.size(); i++) {
                pair(group.get(i), others.get(i));
            }
        });
    }

    private static Map<Object, List<Item>> unmatched(List<Item> items, Function<Item, Object> sign) {
        return items.stream().filter(item -> item.partner == null).collect(groupingBy(sign));
    }

    private static void pair(Item old, Item revised) {
        if (old.partner == null && revised.partner == null) {
            old.partner = revised;
            revised.partner = old;
        }
    }
}
