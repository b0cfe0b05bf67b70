package dev.throng.engine.space.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Which components (connected areas of free ground) lead to which through links. Once it is filled, safe on any thread. */
final class LinkGraph {
    /** Numbers from 0 the components that have an end of a link. */
    private final Map<Integer, Integer> nodes = new HashMap<>();

    private final List<List<Integer>> exits = new ArrayList<>();
    private final ConcurrentMap<Integer, BitSet> reached = new ConcurrentHashMap<>();

    /** Adds a link in one direction. */
    void add(int fromComponent, int toComponent) {
        int exit = nodeOf(toComponent);
        int entry = nodeOf(fromComponent);
        exits.get(entry).add(exit);
    }

    boolean isEmpty() {
        return exits.isEmpty();
    }

    /** A component always leads to itself. */
    boolean leads(int fromComponent, int toComponent) {
        if (fromComponent == toComponent || isEmpty()) {
            return fromComponent == toComponent;
        }
        Integer first = nodes.get(fromComponent);
        Integer last = first == null ? null : nodes.get(toComponent);
        return first != null
                && last != null
                && reached.computeIfAbsent(first, this::reachedFrom).get(last);
    }

    private int nodeOf(int component) {
        return nodes.computeIfAbsent(component, unused -> {
            exits.add(new ArrayList<>());
            return exits.size() - 1;
        });
    }

    private BitSet reachedFrom(int node) {
        BitSet seen = new BitSet();
        Queue<Integer> waiting = new ArrayDeque<>(List.of(node));
        while (!waiting.isEmpty()) {
            for (int next : exits.get(waiting.remove())) {
                if (!seen.get(next)) {
                    seen.set(next);
                    waiting.add(next);
                }
            }
        }
        return seen;
    }
}
