package dev.throng.engine.space.path;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Shortcuts;
import java.util.Arrays;

/**
 * The estimate of A*: what the way to a goal would cost if nothing stood in it. That is the straight line, or less
 * through {@link Shortcuts}. So a way heads for a target, which is the goal (number 0) or the entry of a shortcut that
 * helps, and pays a known cost from there on. Targets are numbered in the order of that cost. Owned by one thread.
 */
final class Heuristic {
    /** So many distances take about as long as one step of a search. */
    private static final int DISTANCES_PER_STEP = 32;

    private double[] xs = new double[1];
    private double[] ys = new double[1];
    private double[] onward = new double[1];
    private int[] ends = new int[1];
    private int targets;
    private long distances;

    /** Runs Dijkstra's search back from the goal, over the shortcuts alone. */
    void aimAt(double goalX, double goalY, Shortcuts shortcuts) {
        xs[0] = goalX;
        ys[0] = goalY;
        targets = 1;
        distances = 0;
        if (shortcuts.size() == 0) {
            return;
        }
        reserve(1 + shortcuts.size());
        double[] costs = new double[shortcuts.size()];
        CornerHeap open = new CornerHeap();
        for (int i = 0; i < costs.length; i++) {
            costs[i] = costBy(shortcuts.get(i), 0);
            open.add(i, costs[i]);
        }
        distances += costs.length;
        while (open.size() > 0) {
            double cost = open.lowestKey();
            int index = open.removeLowest();
            Vec entry = shortcuts.get(index).entry();
            if (cost == costs[index] && cost < from(entry.x(), entry.y())) {
                xs[targets] = entry.x();
                ys[targets] = entry.y();
                onward[targets] = cost;
                ends[targets] = shortcuts.get(index).end();
                lowerCosts(shortcuts, targets++, costs, open);
            }
        }
    }

    /** No way from a place to the goal costs less. */
    double from(double x, double y) {
        return by(targets == 1 ? 0 : bestTarget(x, y), x, y);
    }

    /** The target of the cheapest way from a place. */
    int bestTarget(double x, double y) {
        int best = 0;
        double least = by(0, x, y);
        for (int target = 1; target < targets && onward[target] < least; target++) {
            double cost = by(target, x, y);
            if (cost < least) {
                least = cost;
                best = target;
            }
        }
        return best;
    }

    /** The cost from a place by way of a target. */
    double by(int target, double x, double y) {
        distances += Math.min(target, 1);
        return Vec.length(xs[target] - x, ys[target] - y) + onward[target];
    }

    int targets() {
        return targets;
    }

    double x(int target) {
        return xs[target];
    }

    double y(int target) {
        return ys[target];
    }

    /** The cost from a target to the goal. */
    double onward(int target) {
        return onward[target];
    }

    /** The end of a link that a target other than the goal is. */
    int end(int target) {
        return ends[target];
    }

    /** The work that shortcuts have caused since the last call. */
    int takeSteps() {
        int steps = (int) (distances / DISTANCES_PER_STEP);
        distances = 0;
        return steps;
    }

    long estimatedBytes() {
        return (long) (3 * Double.BYTES + Integer.BYTES) * xs.length;
    }

    private void lowerCosts(Shortcuts shortcuts, int target, double[] costs, CornerHeap open) {
        for (int i = 0; i < costs.length; i++) {
            double cost = costBy(shortcuts.get(i), target);
            if (cost < costs[i]) {
                costs[i] = cost;
                open.add(i, cost);
            }
        }
    }

    private double costBy(Shortcuts.Crossing crossing, int target) {
        return crossing.cost() + by(target, crossing.exit().x(), crossing.exit().y());
    }

    private void reserve(int count) {
        if (xs.length < count) {
            xs = Arrays.copyOf(xs, count);
            ys = Arrays.copyOf(ys, count);
            onward = new double[count];
            ends = new int[count];
        }
    }
}
