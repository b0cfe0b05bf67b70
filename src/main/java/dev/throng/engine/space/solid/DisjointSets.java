package dev.throng.engine.space.solid;

import java.util.stream.IntStream;

/** Groups the numbers below a count as they are joined. A group is named by its lowest member. */
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int count) {
        parent = IntStream.range(0, count).toArray();
    }

    public int groupOf(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    public void join(int a, int b) {
        int first = groupOf(a);
        int second = groupOf(b);
        parent[Math.max(first, second)] = Math.min(first, second);
    }
}
