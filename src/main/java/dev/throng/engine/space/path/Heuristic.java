package dev.throng.engine.space.path;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Shortcuts;

/**
 * The estimate of A*: what the way to a goal would cost if nothing stood in it. That is the straight line, or less
 * through {@link Shortcuts}. So a way heads for a target, which is the goal (number 0) or the entry of a shortcut that
 * helps, and pays a known cost from there on. Targets are numbered in the order of that cost. Owned by one thread.
 */
final class Heuristic {
    /** A long search counts the estimate this many times. It ends much sooner, with a way at most that many times as dear. */
    static final double WEIGHT = 1.25;

    /**
     * The estimate knows nothing of costly regions, so deep among them even a weighted search tries every line. Each
     * time that pricing lines has taken so many steps, the weight grows again.
     */
    static final int PRICING_STEPS_PER_WEIGHT = 5 * PathFinder.STEPS_PER_TICK;

    static final double WEIGHT_GROWTH = 2;

    /** As much as any region may cost. */
    static final double MOST_WEIGHT = 1e6;

    /** So many distances take about as long as one step of a search. */
    private static final int DISTANCES_PER_STEP = 32;

    /** It finds so many targets in any case, and more only while they lie within a multiple of the trip's straight line. */
    private static final int LEAST_TARGETS = 32;

    private static final double LINES_TO_COVER = 2;

    private double[] xs = new double[1];
    private double[] ys = new double[1];
    private double[] onward = new double[1];
    private int[] ends = new int[1];
    private int targets;
    private long distances;

    // Dijkstra's search back from the goal, over the shortcuts alone: by shortcut, the least known cost from its entry.
    private double[] costs = new double[0];
    private final NodeHeap open = new NodeHeap(1);

    /** Call {@link #findTargets} next, with the same shortcuts. */
    void aimAt(double goalX, double goalY, Shortcuts shortcuts) {
        reserve(1 + shortcuts.size());
        xs[0] = goalX;
        ys[0] = goalY;
        targets = 1;
        distances = shortcuts.size();
        open.clear();
        for (int i = 0; i < shortcuts.size(); i++) {
            costs[i] = costBy(shortcuts.get(i), 0);
            open.add(i, costs[i]);
        }
    }

    /** Finds the targets that are likely to matter for a trip from this start. */
    void findTargets(double startX, double startY, Shortcuts shortcuts) {
        double reach = LINES_TO_COVER * by(0, startX, startY);
        while (open.size() > 0 && (targets < LEAST_TARGETS || open.lowestKey() < reach)) {
            double cost = open.lowestKey();
            int index = open.removeLowest();
            Vec entry = shortcuts.get(index).entry();
            if (cost == costs[index] && cost < byBestTarget(entry.x(), entry.y())) {
                xs[targets] = entry.x();
                ys[targets] = entry.y();
                onward[targets] = cost;
                ends[targets] = shortcuts.get(index).end();
                lowerCosts(shortcuts, targets++);
            }
        }
    }

    /** No way from a place to the goal costs less. */
    double from(double x, double y) {
        return Math.min(byBestTarget(x, y), byOtherShortcuts());
    }

    /** No way costs less that begins with a shortcut which it has not looked at. Infinite if there is none. */
    double byOtherShortcuts() {
        return open.lowestKey();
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

    /** The cost of the cheapest way that it knows from a shortcut's entry, through that shortcut. */
    double fromEntry(int shortcut) {
        return costs[shortcut];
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

    private double byBestTarget(double x, double y) {
        return by(targets == 1 ? 0 : bestTarget(x, y), x, y);
    }

    private void lowerCosts(Shortcuts shortcuts, int target) {
        for (int i = 0; i < shortcuts.size(); i++) {
            double cost = costs[i] > onward[target] ? costBy(shortcuts.get(i), target) : costs[i];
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
            xs = new double[count];
            ys = new double[count];
            onward = new double[count];
            ends = new int[count];
            costs = new double[count];
        }
    }
}
