package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers requests for paths on a navigation mesh. Results and steps depend only on the request and the level. */
final class MeshFinder {
    private static final int LOOKS_PER_STEP = 2;
    private static final int STEPS_TO_LOCATE = 8;
    private static final int LINK_ENDS_PER_STEP = 16;

    /** A search that needs more starts again and leans towards its goal. */
    private static final int LOOKS_FOR_THE_BEST = 20_000;

    private static final double LEAN = 1.25;

    /** Circles can shut a way that the level leaves open, and only a search of all of it would tell. */
    private static final int LOOKS_ROUND_CIRCLES = 40_000;

    private final MeshScratch scratch = new MeshScratch();
    private final Point start = new Point();
    private final Point goal = new Point();
    private int steps;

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
        MeshNodes nodes = new MeshNodes(
                state,
                routes,
                routes.chart().at(from, start.x, start.y),
                routes.chart().at(to, goal.x, goal.y));
        request.circles.forEach(nodes::avoid);
        steps += STEPS_TO_LOCATE * request.circles.size() + routes.ends().size() / LINK_ENDS_PER_STEP;
        boolean withStart = start.x != request.from.x || start.y != request.from.y;
        scratch.heuristic.aimAt(nodes.get(nodes.goal).x(), nodes.get(nodes.goal).y(), state.shortcuts());
        scratch.heuristic.cover(start.x, start.y, state.shortcuts());
        boolean found = search(nodes);
        steps += scratch.heuristic.takeSteps();
        return found ? toPath(nodes, withStart) : null;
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

    private boolean search(MeshNodes nodes) {
        if (search(nodes, 1, true, LOOKS_FOR_THE_BEST)) {
            return true;
        }
        if (nodes.circles() > 0) {
            return scratch.heap.size() > 0 && search(nodes, LEAN, true, LOOKS_ROUND_CIRCLES);
        }
        // The last try is for corners so close together that rounding decides which way a path winds round them.
        return search(nodes, LEAN, true, Integer.MAX_VALUE) || search(nodes, LEAN, false, Integer.MAX_VALUE);
    }

    private boolean search(MeshNodes nodes, double lean, boolean onlyTaut, int mostLooks) {
        MeshSearch search = new MeshSearch(scratch, nodes, lean, onlyTaut);
        boolean found = search.run(mostLooks);
        steps += search.looks() / LOOKS_PER_STEP;
        return found;
    }

    private Path toPath(MeshNodes nodes, boolean withStart) {
        List<Vec> corners = new ArrayList<>();
        corners.add(new Vec(goal.x, goal.y, goal.z));
        for (int node = scratch.parentOf(nodes.goal); node != nodes.start; node = scratch.parentOf(node)) {
            Waypoint point = nodes.get(node);
            int end = nodes.endOf(node);
            Vec corner = end >= 0 ? nodes.state.carved().end(end) : new Vec(point.x(), point.y(), point.z());
            if (!corner.equals(corners.get(corners.size() - 1))) {
                corners.add(corner);
            }
        }
        if (withStart) {
            corners.add(new Vec(start.x, start.y, start.z));
        }
        Collections.reverse(corners);
        return Path.of(corners);
    }
}
