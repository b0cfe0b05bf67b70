package dev.throng.engine.space.path;

import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The waypoints of one search on a mesh, numbered: the search mesh's, the ends of the links, the start, the goal, and those
 * round the circles to avoid.
 */
final class MeshNodes {
    final MeshState state;
    final SearchMesh searchMesh;
    final AvoidedCircles circles;
    final int start;
    final int goal;

    private final CarvedMesh.Routes routes;
    private final List<Waypoint> own = new ArrayList<>(2);

    /** Whether the search runs from the request's goal to its start, and so against the links. */
    private boolean isReversed;

    MeshNodes(MeshState state, CarvedMesh.Routes routes, Waypoint from, Waypoint to) {
        this.state = state;
        this.routes = routes;
        searchMesh = routes.searchMesh();
        circles = new AvoidedCircles(state, searchMesh);
        start = searchMesh.waypointNumbers() + routes.ends().size();
        goal = start + 1;
        own.add(from);
        own.add(to);
    }

    /** See {@link PathRequest#avoiding}. */
    void avoid(List<PathRequest.Circle> wanted) {
        wanted.forEach(circle -> circles.add(circle, get(start), get(goal)));
        circles.addWaypoints(own);
    }

    /** Swaps the start and the goal. */
    void reverse() {
        Collections.swap(own, 0, 1);
        isReversed = !isReversed;
    }

    /** Whether the search may take a link from this end. */
    boolean isEntry(int end) {
        return state.isEntry(isReversed ? LinkEnds.opposite(end) : end);
    }

    int count() {
        return start + own.size();
    }

    boolean hasCircles() {
        return circles.count() > 0;
    }

    Waypoint get(int node) {
        if (node < searchMesh.waypointNumbers()) {
            return searchMesh.waypoint(node);
        }
        return node < start ? routes.ends().get(node - searchMesh.waypointNumbers()) : own.get(node - start);
    }

    /** Which end of a link a node is, or -1. */
    int endOf(int node) {
        return node >= searchMesh.waypointNumbers() && node < start ? node - searchMesh.waypointNumbers() : -1;
    }

    int nodeOfEnd(int end) {
        return searchMesh.waypointNumbers() + end;
    }
}
