package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.Shortcuts;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Waypoint;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests for paths on a navigation mesh. Results and steps depend only on the level and the requests since
 * {@link #beginTick}.
 */
final class MeshFinder {
    private static final int LOOKS_PER_STEP = 2;
    private static final int STEPS_TO_LOCATE = 8;
    private static final int LINK_ENDS_PER_STEP = 16;

    /** A search that needs more starts again and weights its heuristic. */
    private static final int LOOKS_FOR_THE_BEST = 20_000;

    /** The same once that has happened for its goal, since most of a crowd is as far away. */
    private static final int LOOKS_FOR_THE_BEST_AGAIN = 1_000;

    /** Circles can shut a way that the level leaves open, and only a search of all of it would tell. */
    private static final int LOOKS_ROUND_CIRCLES = 40_000;

    /** How long a search among circles runs from the goal before it starts again from the start. */
    private static final int LOOKS_FROM_THE_GOAL = 1_500;

    private static final int MOST_PRICING = LOOKS_PER_STEP * Heuristic.PRICING_STEPS_PER_WEIGHT;

    private final MeshScratch scratch = new MeshScratch();
    private final TableLookup lookup = new TableLookup(scratch.cones);
    private final GoalMemories memories;
    private final PathBuilder corners = new PathBuilder();
    private final Point start = new Point();
    private final Point goal = new Point();
    private int steps;

    MeshFinder(GoalMemories memories) {
        this.memories = memories;
    }

    void beginTick() {
        lookup.forgetGoals();
    }

    /** The work of the last request. */
    int steps() {
        return steps;
    }

    @Nullable
    Path find(MeshTerrain terrain, PathRequest request) {
        MeshState state = terrain.state();
        Surface surface = state.carved().surface();
        start.set(request.from.x, request.from.y, request.from.z);
        goal.set(request.to.x, request.to.y, request.to.z);
        steps = STEPS_TO_LOCATE;
        int from = surface.settleInOpen(start, state.open());
        int to = surface.settleInOpen(goal, state.open());
        if (from == NONE || to == NONE) {
            return null;
        }
        if (!state.leads(surface.zone(from), surface.zone(to))) {
            to = nearestWithinReach(state, from, request);
            if (to == NONE) {
                return null;
            }
        }
        CarvedMesh.Routes routes = terrain.routes();
        Waypoint first = routes.searchMesh().at(from, start.x, start.y);
        Waypoint last = routes.searchMesh().at(to, goal.x, goal.y);
        corners.clear();
        if (start.x != request.from.x || start.y != request.from.y) {
            corners.add(start.x, start.y, start.z);
        }

        DistanceTable table = request.circles.isEmpty() ? DistanceTable.of(terrain) : null;
        if (table == null || !lookUp(table, state, first, last)) {
            MeshNodes nodes = new MeshNodes(state, routes, first, last);
            nodes.avoid(request.circles);
            steps += STEPS_TO_LOCATE * request.circles.size() + routes.ends().size() / LINK_ENDS_PER_STEP;
            if (!(nodes.hasCircles() ? searchAmongCircles(nodes) : search(nodes))) {
                return null;
            }
        }
        corners.add(goal.x, goal.y, goal.z);
        return corners.toPath();
    }

    /** It can fail only where corners lie so close together that rounding decides what sees what. */
    private boolean lookUp(DistanceTable table, MeshState state, Waypoint from, Waypoint to) {
        IntArrayList way = lookup.find(table, from, to);
        steps += lookup.looks() / LOOKS_PER_STEP;
        for (int i = 0; way != null && i < way.size(); i++) {
            addCorner(state, table.graph.node(way.get(i)), table.graph.endOf(way.get(i)));
        }
        return way != null;
    }

    private void addCorner(MeshState state, Waypoint point, int endOfLink) {
        if (endOfLink < 0) {
            corners.add(point.x(), point.y(), point.z());
        } else {
            Vec end = state.carved().end(endOfLink);
            corners.add(end.x(), end.y(), end.zOr(0));
        }
    }

    /** Moves the goal, if the request allows. */
    private int nearestWithinReach(MeshState state, int from, PathRequest request) {
        if (!request.partial) {
            return NONE;
        }
        Surface surface = state.carved().surface();
        steps += 8 * STEPS_TO_LOCATE + state.open().length / LINK_ENDS_PER_STEP;
        goal.set(request.to.x, request.to.y, request.to.z);
        return surface.moveToNearest(goal, 1, state.withinReach(surface.zone(from)));
    }

    /**
     * Attackers often ring their target. That shows at once from inside the ring, but from outside only after a search
     * of the whole level. So a search among circles first runs backwards.
     */
    private boolean searchAmongCircles(MeshNodes nodes) {
        nodes.reverse();
        GoalMemory memory = memories.of(nodes.state, start, nodes.count(), Shortcuts.NONE, false);
        boolean found = search(nodes, memory, 1, true, LOOKS_FROM_THE_GOAL);
        nodes.reverse();

        // Its heuristic knew no shortcuts, so one of those may be cheaper.
        if (found && nodes.state.shortcuts().size() == 0) {
            for (int node = scratch.parentOf(nodes.goal); node != nodes.start; node = scratch.parentOf(node)) {
                addCorner(nodes.state, nodes.get(node), nodes.endOf(node));
            }
            return true;
        }
        return (found || scratch.heap.size() > 0) && search(nodes);
    }

    private boolean search(MeshNodes nodes) {
        Shortcuts shortcuts = nodes.state.shortcuts();
        GoalMemory memory = memories.of(nodes.state, goal, nodes.count(), shortcuts, !nodes.hasCircles());
        memory.heuristic.findTargets(start.x, start.y, shortcuts);
        boolean found = search(nodes, memory);
        steps += memory.heuristic.takeSteps();
        for (int node = memory.onward(nodes.start); found && node != nodes.goal; node = memory.onward(node)) {
            addCorner(nodes.state, nodes.get(node), nodes.endOf(node));
        }
        return found;
    }

    private boolean search(MeshNodes nodes, GoalMemory memory) {
        if (search(nodes, memory, 1, true, memory.isFar ? LOOKS_FOR_THE_BEST_AGAIN : LOOKS_FOR_THE_BEST)) {
            return true;
        }
        memory.isFar = true;
        if (nodes.hasCircles()) {
            return scratch.heap.size() > 0 && search(nodes, memory, Heuristic.WEIGHT, true, LOOKS_ROUND_CIRCLES);
        }
        for (double weight = Heuristic.WEIGHT; ; weight *= Heuristic.WEIGHT_GROWTH) {
            // The second try is for corners so close together that rounding decides which way a path winds round them.
            if (search(nodes, memory, weight, true, Integer.MAX_VALUE)
                    || (scratch.heap.size() == 0 && search(nodes, memory, weight, false, Integer.MAX_VALUE))) {
                return true;
            }
            if (scratch.heap.size() == 0) {
                return false;
            }
        }
    }

    private boolean search(MeshNodes nodes, GoalMemory memory, double weight, boolean onlyTaut, int mostLooks) {
        MeshSearch search = new MeshSearch(scratch, nodes, memory, weight, onlyTaut);
        boolean found = search.run(mostLooks, weight < Heuristic.MOST_WEIGHT ? MOST_PRICING : Integer.MAX_VALUE);
        steps += search.looks() / LOOKS_PER_STEP;
        return found;
    }
}
