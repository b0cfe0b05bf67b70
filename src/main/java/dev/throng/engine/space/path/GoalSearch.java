package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.solid.Corners;
import org.jspecify.annotations.Nullable;

/**
 * A* from a goal outwards, which can be resumed towards one start after another. A settled corner's way to the goal is
 * the shortest whichever start was aimed at, so a crowd pays for each corner once. Owned by one thread.
 */
final class GoalSearch {
    static final int NONE = -1;

    private static final int LINKS_PER_STEP = 5;
    private static final int AIMED_PER_STEP = 4;

    /** The largest roadmap that one request may settle whole, which then takes about twice a tick's steps. */
    private static final int MAX_FLOOD = 12_288;

    /** The next tick forgets a flood, so it is charged no more than leaves the crowd some steps to use it. */
    private static final int MAX_FLOOD_STEPS = PathFinder.STEPS_PER_TICK / 3;

    private final StampedSet reached = new StampedSet();
    private final StampedSet settled = new StampedSet();
    private final StampedSet marked = new StampedSet();
    private final NodeHeap open = new NodeHeap();
    private double[] distance = new double[0];
    private int[] onward = new int[0];
    private @Nullable Roadmap roadmap;
    private double goalX;
    private double goalY;
    private int region;
    private int steps;
    private int aimingSteps;

    boolean leadsTo(Roadmap map, double x, double y) {
        return map.equals(roadmap) && x == goalX && y == goalY;
    }

    void forget() {
        roadmap = null;
    }

    /** Starts afresh from a goal and the corners that can be walked to from it. */
    void begin(Roadmap map, double x, double y, IntArrayList entrances) {
        roadmap = map;
        goalX = x;
        goalY = y;
        if (distance.length < map.size()) {
            distance = new double[map.size()];
            onward = new int[map.size()];
        }
        reached.reset(map.size());
        settled.reset(map.size());
        open.clear();
        aimingSteps = 0;
        region = entrances.size() == 0 ? Roadmap.NO_REGION : map.region(entrances.get(0));
        for (int i = 0; i < entrances.size(); i++) {
            int corner = entrances.get(i);
            reached.add(corner);
            distance[corner] = map.corners().distance(corner, x, y);
            onward[corner] = NONE;
            open.add(corner, 0);
        }
    }

    /** The region that the goal can be reached from. */
    int region() {
        return region;
    }

    /** Which of a start's entrances, all in the goal's region, begins the shortest way to the goal. */
    int bestEntrance(Roadmap map, double x, double y, IntArrayList entrances) {
        steps = 0;
        int best = NONE;
        double shortest = Double.POSITIVE_INFINITY;
        boolean allSettled = true;
        for (int i = 0; i < entrances.size(); i++) {
            int corner = entrances.get(i);
            if (!settled.has(corner)) {
                allSettled = false;
            } else if (estimate(map.corners(), corner, x, y) < shortest) {
                best = corner;
                shortest = estimate(map.corners(), corner, x, y);
            }
        }
        if (allSettled) {
            return best;
        }
        aimAt(map, x, y);
        marked.reset(map.size());
        // Turning to each member of a scattered crowd soon costs more than settling every corner.
        boolean flood = map.size() <= MAX_FLOOD && aimingSteps > Math.max(map.size() / 16, 64);
        for (int i = 0; i < entrances.size(); i++) {
            marked.add(entrances.get(i));
        }
        while (flood ? open.size() > 0 : open.lowestKey() < shortest) {
            int corner = open.removeLowest();
            steps++;
            if (settled.add(corner)) {
                expand(map, corner, x, y);
                if (marked.has(corner) && estimate(map.corners(), corner, x, y) < shortest) {
                    best = corner;
                    shortest = estimate(map.corners(), corner, x, y);
                }
            }
        }
        if (flood) {
            steps = Math.min(steps, MAX_FLOOD_STEPS);
        }
        return best;
    }

    /** The corner after this one on the way to the goal, or {@link #NONE} for the goal itself. */
    int onward(int corner) {
        return onward[corner];
    }

    /** What the last {@link #bestEntrance} cost. */
    int steps() {
        return steps;
    }

    private void aimAt(Roadmap map, double x, double y) {
        int size = open.size();
        open.clear();
        marked.reset(map.size());
        for (int i = 0; i < size; i++) {
            int corner = open.nodeAt(i);
            if (!settled.has(corner) && marked.add(corner)) {
                open.add(corner, estimate(map.corners(), corner, x, y));
            }
        }
        steps += size / AIMED_PER_STEP;
        aimingSteps += size / AIMED_PER_STEP;
    }

    private void expand(Roadmap map, int corner, double x, double y) {
        int end = map.firstLink(corner + 1);
        steps += (end - map.firstLink(corner)) / LINKS_PER_STEP;
        for (int link = map.firstLink(corner); link < end; link++) {
            int next = map.linkTarget(link);
            double length = distance[corner] + map.linkLength(link);
            if (reached.add(next) || (length < distance[next] && !settled.has(next))) {
                distance[next] = length;
                onward[next] = corner;
                open.add(next, estimate(map.corners(), next, x, y));
            }
        }
    }

    private double estimate(Corners corners, int corner, double x, double y) {
        return distance[corner] + corners.distance(corner, x, y);
    }
}
