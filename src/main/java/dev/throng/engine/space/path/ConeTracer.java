package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Triangles;
import dev.throng.engine.space.mesh.Waypoint;

/**
 * Finds what a waypoint sees by passing cones from cell to cell, as Polyanya does. A cone is two rays from the eye, the
 * right one first. If both are zero, it leaves out nothing. A subclass decides in which order cones go on.
 */
abstract class ConeTracer {
    /** How far a cone keeps from a corner, so that a line which would graze one goes by its waypoint. */
    private static final double MARGIN = 2e-7;

    final MeshState state;
    final SearchMesh mesh;
    final Triangles cells;
    private final boolean[] open;

    /** The waypoint that is being looked from. */
    Waypoint eye;

    ConeTracer(MeshState state, SearchMesh mesh, Waypoint eye) {
        this.state = state;
        this.mesh = mesh;
        this.eye = eye;
        cells = mesh.cells();
        open = state.open();
    }

    /** A cone has entered a cell. */
    abstract void visit(int cell, double rightX, double rightY, double leftX, double leftY);

    /** A cone is about to enter an open cell by this edge of it. To go on, pass it to {@link #follow}. */
    abstract void queue(int entered, double rightX, double rightY, double leftX, double leftY);

    /** Visits all of the eye's own cell, and queues the parts of a cone that leave it. */
    final void start(double rightX, double rightY, double leftX, double leftY) {
        visit(eye.cell(), 0, 0, 0, 0);
        for (int edge = 3 * eye.cell(); edge < 3 * eye.cell() + 3; edge++) {
            int entered = beyond(edge);
            if (entered != NONE) {
                startThrough(edge, entered, rightX, rightY, leftX, leftY);
            }
        }
    }

    private void startThrough(int edge, int entered, double rightX, double rightY, double leftX, double leftY) {
        double ax = cells.x(edge) - eye.x();
        double ay = cells.y(edge) - eye.y();
        double bx = cells.x(next(edge)) - eye.x();
        double by = cells.y(next(edge)) - eye.y();
        double turn = turnOfMargin(edge, ax, ay);
        double firstX = ax - ay * turn;
        double firstY = ay + ax * turn;
        turn = turnOfMargin(next(edge), bx, by);
        double lastX = bx + by * turn;
        double lastY = by - bx * turn;

        boolean hasFirst = isWithin(firstX, firstY, rightX, rightY, leftX, leftY);
        boolean hasLast = isWithin(lastX, lastY, rightX, rightY, leftX, leftY);
        if (firstX * lastY > firstY * lastX
                && (hasFirst || isWithin(rightX, rightY, firstX, firstY, lastX, lastY))
                && (hasLast || isWithin(leftX, leftY, firstX, firstY, lastX, lastY))) {
            queue(
                    entered,
                    hasFirst ? firstX : rightX,
                    hasFirst ? firstY : rightY,
                    hasLast ? lastX : leftX,
                    hasLast ? lastY : leftY);
        }
    }

    /** Takes a cone from cell to cell until it ends or a vertex splits it in two. */
    final void follow(int entered, double coneRightX, double coneRightY, double coneLeftX, double coneLeftY) {
        double rightX = coneRightX;
        double rightY = coneRightY;
        double leftX = coneLeftX;
        double leftY = coneLeftY;
        for (int edge = entered; edge != NONE; ) {
            visit(edge / 3, rightX, rightY, leftX, leftY);
            int apex = previous(edge);
            double x = cells.x(apex) - eye.x();
            double y = cells.y(apex) - eye.y();
            double turn = turnOfMargin(apex, x, y);
            double toRightX = x + y * turn;
            double toRightY = y - x * turn;
            double toLeftX = x - y * turn;
            double toLeftY = y + x * turn;

            if (rightX * toLeftY <= rightY * toLeftX) {
                edge = beyond(apex);
            } else if (leftX * toRightY >= leftY * toRightX) {
                edge = beyond(next(edge));
            } else {
                int onRight = rightX * toRightY > rightY * toRightX ? beyond(next(edge)) : NONE;
                int onLeft = leftX * toLeftY < leftY * toLeftX ? beyond(apex) : NONE;
                if (onRight == NONE) {
                    edge = onLeft;
                    rightX = toLeftX;
                    rightY = toLeftY;
                } else if (onLeft == NONE) {
                    edge = onRight;
                    leftX = toRightX;
                    leftY = toRightY;
                } else {
                    queue(onRight, rightX, rightY, toRightX, toRightY);
                    queue(onLeft, toLeftX, toLeftY, leftX, leftY);
                    return;
                }
            }
        }
    }

    static boolean isWithin(double x, double y, double rightX, double rightY, double leftX, double leftY) {
        return rightX * y >= rightY * x && leftX * y <= leftY * x;
    }

    /** The edge by which a cone that crosses this one enters the next cell, or {@link Triangles#NONE} if it ends. */
    int beyond(int edge) {
        int twin = cells.twin(edge);
        return twin != NONE && open[cells.zone(twin / 3)] ? twin : NONE;
    }

    /** The small angle by which a ray passes the start of an edge, which lies at x, y from the eye. */
    private double turnOfMargin(int edge, double x, double y) {
        int volume = mesh.cornerAt(edge);
        boolean isCorner = volume == NONE || (volume != SearchMesh.NO_CORNER && state.isOn(volume));
        return isCorner ? MARGIN / (Math.abs(x) + Math.abs(y) + 10 * MARGIN) : 0;
    }
}
