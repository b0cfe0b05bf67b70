package dev.throng.engine.space.path;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.LinkEnds;
import org.jspecify.annotations.Nullable;

/**
 * What earlier searches have learnt about the way to one goal, so that a crowd pays for little of it twice: the paths
 * that they found, and the least that can remain from the other nodes that they settled. Owned by one thread.
 */
final class GoalMemory {
    static final int UNKNOWN = -1;

    final Heuristic heuristic = new Heuristic();

    private final Marks known = new Marks();
    private double[] remaining = new double[0];
    private int[] onward = new int[0];

    /** Stands for the terrain and its revision, since each has its own. */
    private @Nullable LinkEnds owner;

    private double goalX;
    private double goalY;

    boolean leadsTo(PathNodes nodes, Point goal) {
        return nodes.links.equals(owner) && goal.x == goalX && goal.y == goalY;
    }

    void begin(PathNodes nodes, Point goal) {
        owner = nodes.links;
        goalX = goal.x;
        goalY = goal.y;
        heuristic.aimAt(goal.x, goal.y, nodes.terrain.shortcuts());
        known.reset(nodes.count());
        if (remaining.length < nodes.count()) {
            remaining = new double[nodes.count()];
            onward = new int[nodes.count()];
        }
    }

    void forget() {
        owner = null;
    }

    /** No more than it costs to get from a node to the goal. */
    double remaining(int node) {
        return known.has(node) ? remaining[node] : 0;
    }

    /** The next node of a path that was found, or {@link #UNKNOWN}. */
    int onward(int node) {
        return known.has(node) ? onward[node] : UNKNOWN;
    }

    void learn(int node, double cost, int next) {
        known.add(node);
        remaining[node] = cost;
        onward[node] = next;
    }
}
