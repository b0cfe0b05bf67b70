package dev.throng.engine.space;

import java.util.stream.IntStream;

/** Groups the numbers below a count as they are joined. A group is named by its lowest member. */
final class DisjointSets {
    private final int[] parent;

    DisjointSets(int count) {
        parent = IntStream.range(0, count).toArray();
    }

    int groupOf(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    void join(int a, int b) {
        int first = groupOf(a);
        int second = groupOf(b);
        parent[Math.max(first, second)] = Math.min(first, second);
    }
}
