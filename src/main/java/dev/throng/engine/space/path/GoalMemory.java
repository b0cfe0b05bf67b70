package dev.throng.engine.space.path;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.Shortcuts;
import org.jspecify.annotations.Nullable;

/**
 * What earlier searches have learnt about the way to one goal, so that a crowd pays for little of it twice: the paths
 * that they found, and the least that can remain from the other nodes that they settled. Owned by one thread.
 */
final class GoalMemory {
    static final int UNKNOWN = -1;

    final Heuristic heuristic = new Heuristic();

    private final StampedSet known = new StampedSet();
    private double[] remaining = new double[0];
    private int[] onward = new int[0];

    /** Stands for the terrain and its revision, since each has its own. */
    private @Nullable Object owner;

    private final Point goal = new Point();

    /** Whether a search for this goal has had to weight its heuristic. */
    boolean isFar;

    boolean leadsTo(Object terrain, Point place) {
        return terrain.equals(owner) && place.x == goal.x && place.y == goal.y && place.z == goal.z;
    }

    /** Forgets all, and takes on another goal. */
    GoalMemory begin(Object terrain, Point place, int nodes, Shortcuts shortcuts) {
        owner = terrain;
        goal.set(place.x, place.y, place.z);
        isFar = false;
        heuristic.aimAt(place.x, place.y, shortcuts);
        known.reset(nodes);
        if (remaining.length < nodes) {
            remaining = new double[nodes];
            onward = new int[nodes];
        }
        return this;
    }

    void forget() {
        owner = null;
    }

    /** No more than it costs to get from a node to the goal. */
    double remaining(int node) {
        return known.has(node) ? remaining[node] : 0;
    }

    /** What A* expects of the way from a node at this place. It is exact on a path that was found. */
    double estimate(int node, double x, double y, double weight) {
        return onward(node) == UNKNOWN ? weight * Math.max(heuristic.from(x, y), remaining(node)) : remaining(node);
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
