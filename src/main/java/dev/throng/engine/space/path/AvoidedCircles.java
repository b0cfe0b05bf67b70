package dev.throng.engine.space.path;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Triangles;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.List;

/** The circles that one search on a mesh keeps out of. See {@link PathRequest#avoiding}. */
final class AvoidedCircles {
    /** A circle stands in the way of what passes less than this far over or under it. */
    private static final double CIRCLE_REACH = 1.5;

    /** No floor rises so steeply that a line passes over a circle this near to where it starts beside it. */
    private static final double NEAR = 2;

    private static final double SIDE = Math.sqrt(2) - 1;
    private static final double[] OCTAGON = {1, SIDE, -SIDE, -1, -1, -SIDE, SIDE, 1};

    private final MeshState state;
    private final Surface surface;
    private final SearchMesh searchMesh;
    private final List<PathRequest.Circle> circles = new ArrayList<>(0);

    AvoidedCircles(MeshState state, SearchMesh searchMesh) {
        this.searchMesh = searchMesh;
        this.state = state;
        surface = state.carved().surface();
    }

    int count() {
        return circles.size();
    }

    void add(PathRequest.Circle circle, Waypoint start, Waypoint goal) {
        if (distanceOnFloor(circle, goal) < circle.radius()) {
            return;
        }
        double radius = Math.min(circle.radius(), distanceOnFloor(circle, start) - 1e-3);
        if (radius > 0) {
            circles.add(new PathRequest.Circle(circle.x(), circle.y(), circle.z(), radius));
        }
    }

    /** Adds the corners of an octagon round each circle, but for those that are no place to stand. */
    void addWaypoints(List<Waypoint> out) {
        circles.forEach(circle -> addWaypoints(circle, out));
    }

    private void addWaypoints(PathRequest.Circle circle, List<Waypoint> out) {
        for (int i = 0; i < OCTAGON.length; i++) {
            double x = circle.x() + (circle.radius() + 1e-4) * OCTAGON[i];
            double y = circle.y() + (circle.radius() + 1e-4) * OCTAGON[(i + 2) % OCTAGON.length];
            int floor = contains(x, y, circle.z()) ? Triangles.NONE : surface.floorAt(x, y, circle.z(), state.open());
            if (floor != Triangles.NONE && state.open()[surface.zone(floor)]) {
                out.add(searchMesh.at(floor, x, y));
            }
        }
    }

    private boolean contains(double x, double y, double z) {
        for (int i = 0; i < circles.size(); i++) {
            PathRequest.Circle circle = circles.get(i);
            double dx = x - circle.x();
            double dy = y - circle.y();
            if (dx * dx + dy * dy < circle.radius() * circle.radius() && isOnFloorOf(circle, z)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnFloorOf(PathRequest.Circle circle, double z) {
        return Math.abs(z - circle.z()) < CIRCLE_REACH;
    }

    private static double distanceOnFloor(PathRequest.Circle circle, Waypoint point) {
        return isOnFloorOf(circle, point.z())
                ? Vec.length(point.x() - circle.x(), point.y() - circle.y())
                : Double.MAX_VALUE;
    }

    /** Whether the line between two waypoints that see each other enters a circle. */
    boolean blocks(Waypoint from, Waypoint to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double square = dx * dx + dy * dy;
        for (int i = 0; i < circles.size(); i++) {
            PathRequest.Circle circle = circles.get(i);
            double toX = circle.x() - from.x();
            double toY = circle.y() - from.y();
            double aside = toX * dy - toY * dx;
            double reach = circle.radius() * circle.radius();
            if (aside * aside >= reach * square) {
                continue;
            }

            double share = Math.max(0, Math.min(1, (toX * dx + toY * dy) / square));
            double offX = dx * share - toX;
            double offY = dy * share - toY;
            if (offX * offX + offY * offY < reach && passesOnFloorOf(circle, from, to, share)) {
                return true;
            }
        }
        return false;
    }

    /** Whether one circle near the eye hides all of a cone that lies beyond an edge, which has the eye on its left. */
    boolean hidesCone(
            Waypoint eye, Triangles cells, int edge, double rightX, double rightY, double leftX, double leftY) {
        double ax = cells.x(edge) - eye.x();
        double ay = cells.y(edge) - eye.y();
        double alongX = cells.x(Triangles.next(edge)) - cells.x(edge);
        double alongY = cells.y(Triangles.next(edge)) - cells.y(edge);
        for (int i = 0; i < circles.size(); i++) {
            PathRequest.Circle circle = circles.get(i);
            double x = circle.x() - eye.x();
            double y = circle.y() - eye.y();
            if (x * x + y * y < NEAR * NEAR
                    && entersBefore(circle, x, y, rightX, rightY, ax, ay, alongX, alongY)
                    && entersBefore(circle, x, y, leftX, leftY, ax, ay, alongX, alongY)
                    && isOnFloorOf(circle, eye.z())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a ray from the origin passes through a circle at x, y, and nearest to its centre before it meets an edge. */
    private static boolean entersBefore(
            PathRequest.Circle circle,
            double x,
            double y,
            double rayX,
            double rayY,
            double ax,
            double ay,
            double alongX,
            double alongY) {
        double square = rayX * rayX + rayY * rayY;
        double ahead = x * rayX + y * rayY;
        double aside = x * rayY - y * rayX;
        return ahead > 0
                && aside * aside < circle.radius() * circle.radius() * square
                && alongX * (rayY * ahead / square - ay) > alongY * (rayX * ahead / square - ax);
    }

    /** Only a line that changes floors needs the walk that finds its height part of the way along. */
    private boolean passesOnFloorOf(PathRequest.Circle circle, Waypoint from, Waypoint to, double share) {
        if (isOnFloorOf(circle, from.z()) && isOnFloorOf(circle, to.z())) {
            return true;
        }
        double x = from.x() + (to.x() - from.x()) * share;
        double y = from.y() + (to.y() - from.y()) * share;
        return isOnFloorOf(circle, searchMesh.heightAfter(from, x, y));
    }
}
