package dev.throng.engine.space.path;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.mesh.Chart;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Triangles;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.List;

/**
 * The waypoints of one search on a mesh, numbered: the chart's, the ends of the links, the start, the goal, and those
 * round the circles to avoid.
 */
final class MeshNodes {
    /** A circle stands in the way of what passes less than this far over or under it. */
    private static final double CIRCLE_REACH = 1.5;

    private static final double SIDE = Math.sqrt(2) - 1;
    private static final double[] OCTAGON = {1, SIDE, -SIDE, -1, -1, -SIDE, SIDE, 1};

    final MeshState state;
    final Chart chart;
    final int start;
    final int goal;

    private final CarvedMesh.Routes routes;
    private final Surface surface;
    private final List<Waypoint> own = new ArrayList<>(2);
    private final List<PathRequest.Circle> circles = new ArrayList<>(0);

    MeshNodes(MeshState state, CarvedMesh.Routes routes, Waypoint from, Waypoint to) {
        this.state = state;
        this.routes = routes;
        chart = routes.chart();
        surface = state.carved().surface();
        start = chart.waypoints() + routes.ends().size();
        goal = start + 1;
        own.add(from);
        own.add(to);
    }

    /** See {@link PathRequest#avoiding}. */
    void avoid(PathRequest.Circle circle) {
        if (distanceOnFloor(circle, get(goal)) < circle.radius()) {
            return;
        }
        double radius = Math.min(circle.radius(), distanceOnFloor(circle, get(start)) - 1e-3);
        if (radius <= 0) {
            return;
        }
        circles.add(new PathRequest.Circle(circle.x(), circle.y(), circle.z(), radius));
        for (int i = 0; i < OCTAGON.length; i++) {
            double x = circle.x() + (radius + 1e-4) * OCTAGON[i];
            double y = circle.y() + (radius + 1e-4) * OCTAGON[(i + 2) % OCTAGON.length];
            int floor = surface.floorAt(x, y, circle.z(), state.open());
            if (floor != Triangles.NONE) {
                own.add(chart.at(floor, x, y));
            }
        }
    }

    private static double distanceOnFloor(PathRequest.Circle circle, Waypoint point) {
        return Math.abs(point.z() - circle.z()) < CIRCLE_REACH
                ? Vec.length(point.x() - circle.x(), point.y() - circle.y())
                : Double.MAX_VALUE;
    }

    int count() {
        return start + own.size();
    }

    int circles() {
        return circles.size();
    }

    Waypoint get(int node) {
        if (node < chart.waypoints()) {
            return chart.waypoint(node);
        }
        return node < start ? routes.ends().get(node - chart.waypoints()) : own.get(node - start);
    }

    /** Which end of a link a node is, or -1. */
    int endOf(int node) {
        return node >= chart.waypoints() && node < start ? node - chart.waypoints() : -1;
    }

    int nodeOfEnd(int end) {
        return chart.waypoints() + end;
    }

    /** Whether the line between two waypoints that see each other enters a circle. */
    boolean meetsCircle(Waypoint from, Waypoint to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        for (int i = 0; i < circles.size(); i++) {
            PathRequest.Circle circle = circles.get(i);
            double along = ((circle.x() - from.x()) * dx + (circle.y() - from.y()) * dy) / (dx * dx + dy * dy);
            double share = along > 0 ? Math.min(1, along) : 0;
            double x = from.x() + dx * share;
            double y = from.y() + dy * share;
            if (Vec.length(x - circle.x(), y - circle.y()) < circle.radius()
                    && Math.abs(surface.heightAfter(from.floor(), from.x(), from.y(), x, y) - circle.z())
                            < CIRCLE_REACH) {
                return true;
            }
        }
        return false;
    }
}
