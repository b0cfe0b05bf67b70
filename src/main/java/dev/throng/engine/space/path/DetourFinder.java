package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the paths that have more than walls to mind, and pulls them tight. Owned by one thread. */
final class DetourFinder {
    private static final int STEPS_PER_SHORTCUT = 4;

    /** Only a search can tell that circles leave no way, so it is cut short. */
    private static final int MAX_STEPS_PAST_CIRCLES = PathFinder.STEPS_PER_TICK;

    private static final int MAX_STEPS = 500 * PathFinder.STEPS_PER_TICK;

    /** How much farther than its circle the corners of an octagon reach, and a little more. */
    private static final double OCTAGON_REACH = 1.09;

    private static final double LEAST_RADIUS = 1e-3;
    private static final Solids NO_CIRCLES = new Solids(Solid.NOTHING, List.of());

    private final DetourSearch search = new DetourSearch();
    private final GoalMemories memories;
    private final IntArrayList turns = new IntArrayList();
    private final Point from = new Point();
    private final Point via = new Point();
    private final Point to = new Point();
    private int steps;

    DetourFinder(GoalMemories memories) {
        this.memories = memories;
    }

    /** What the last {@link #find} cost. */
    int steps() {
        return steps;
    }

    /** Between two free places that are not cut off from each other. */
    @Nullable
    Path find(FlatTerrain terrain, Point start, Point goal, List<PathRequest.Circle> circles, boolean withStart) {
        PathNodes nodes = new PathNodes(terrain, solidsOf(circles, start, goal), start, goal);
        Roadmap roadmap = nodes.firstObstacle > 0 ? Roadmap.of(terrain) : null;
        boolean pastCircles = nodes.circles.hasOthersOn();
        GoalMemory memory = memories.of(nodes.links, goal, nodes.count(), terrain.shortcuts(), !pastCircles);
        memory.heuristic.findTargets(start.x, start.y, terrain.shortcuts());
        IntArrayList way =
                search.search(nodes, roadmap, memory, false, pastCircles ? MAX_STEPS_PAST_CIRCLES : MAX_STEPS);
        steps = search.steps();
        if (way == null && !pastCircles) {
            way = search.search(nodes, roadmap, memory, true, MAX_STEPS);
            steps += search.steps();
        }
        steps += memory.heuristic.takeSteps();
        if (way == null) {
            return null;
        }
        pullTight(nodes, way);
        int first = withStart ? 0 : 1;
        double[] coordinates = new double[2 * (turns.size() - first)];
        for (int i = first; i < turns.size(); i++) {
            nodes.locate(turns.get(i), to);
            coordinates[2 * (i - first)] = to.x;
            coordinates[2 * (i - first) + 1] = to.y;
        }
        return new Path(coordinates);
    }

    private static Solids solidsOf(List<PathRequest.Circle> circles, Point start, Point goal) {
        List<Solid> octagons = new ArrayList<>();
        for (PathRequest.Circle circle : circles) {
            double toGoal = Vec.length(goal.x - circle.x(), goal.y - circle.y());
            double toStart = Vec.length(start.x - circle.x(), start.y - circle.y());
            double radius = Math.min(circle.radius(), Math.min(toGoal, toStart) / OCTAGON_REACH);
            if (toGoal >= circle.radius() && radius > LEAST_RADIUS) {
                octagons.add(Solid.circle(circle.x(), circle.y(), radius));
            }
        }
        return octagons.isEmpty() ? NO_CIRCLES : new Solids(Solid.NOTHING, octagons);
    }

    private void pullTight(PathNodes nodes, IntArrayList way) {
        turns.clear();
        for (int i = 0; i < way.size(); i++) {
            nodes.locate(way.get(i), to);
            while (turns.size() > 1 && canSkipLastTurn(nodes)) {
                turns.removeLast();
            }
            turns.add(way.get(i));
        }
    }

    private boolean canSkipLastTurn(PathNodes nodes) {
        int last = turns.get(turns.size() - 1);
        if (nodes.isLinkEnd(last)) {
            return false;
        }
        steps += STEPS_PER_SHORTCUT;
        nodes.locate(turns.get(turns.size() - 2), from);
        nodes.locate(last, via);
        return nodes.isClear(from, to) && nodes.cost(from, to) <= nodes.cost(from, via) + nodes.cost(via, to) + 1e-9;
    }
}
