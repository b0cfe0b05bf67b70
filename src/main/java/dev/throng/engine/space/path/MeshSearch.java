package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.mesh.Chart;
import dev.throng.engine.space.mesh.Triangles;
import dev.throng.engine.space.mesh.Waypoint;

/**
 * A* over waypoints that see each other. As in Polyanya, it finds out what a waypoint sees by passing cones from cell
 * to cell, and only as far as each could still lead to the cheapest way. One heap holds both waypoints and cones.
 */
final class MeshSearch {
    /** How far a cone keeps from a corner, so that a line which would graze one goes by its waypoint. */
    private static final double MARGIN = 2e-7;

    private final MeshScratch scratch;
    private final Cones cones;
    private final MeshNodes nodes;
    private final Triangles cells;
    private final boolean[] open;
    private final Heuristic heuristic;
    private final double lean;
    private final boolean onlyTaut;
    private int looks;

    // The waypoint that is being looked from.
    private int root;
    private Waypoint eye;

    /**
     * @param lean multiplies the distance left; above 1 the search is quicker, and its way may cost that much more
     * @param onlyTaut whether to leave a corner only in the directions that it hid
     */
    MeshSearch(MeshScratch scratch, MeshNodes nodes, double lean, boolean onlyTaut) {
        this.scratch = scratch;
        this.nodes = nodes;
        this.lean = lean;
        this.onlyTaut = onlyTaut;
        cones = scratch.cones;
        cells = nodes.chart.cells();
        open = nodes.state.open();
        heuristic = scratch.heuristic;
        eye = nodes.get(nodes.start);
    }

    /** The cells that it has looked into, and the lines that it has priced. */
    int looks() {
        return looks;
    }

    /** Whether it reached the goal before it had looked so often. The scratch then holds the way. */
    boolean run(int mostLooks) {
        scratch.begin(nodes);
        reach(nodes.start, NONE, 0);
        while (scratch.heap.size() > 0 && looks < mostLooks) {
            int entry = scratch.heap.removeLowest();
            if (entry >= 0) {
                lookFrom(cones.root(entry));
                follow(
                        cones.edge(entry),
                        cones.rightX(entry),
                        cones.rightY(entry),
                        cones.leftX(entry),
                        cones.leftY(entry));
            } else if (~entry == nodes.goal) {
                return true;
            } else if (scratch.settled.add(~entry)) {
                leave(~entry);
            }
        }
        return false;
    }

    private void lookFrom(int node) {
        root = node;
        eye = nodes.get(node);
    }

    private void reach(int node, int from, double cost) {
        if (cost < scratch.costOf(node)) {
            Waypoint point = nodes.get(node);
            scratch.setWay(node, from, cost);
            scratch.heap.add(~node, cost + lean * heuristic.from(point.x(), point.y()));
        }
    }

    private void leave(int node) {
        lookFrom(node);
        int end = nodes.endOf(node);
        if (end >= 0 && nodes.state.isEntry(end)) {
            int exit = nodes.nodeOfEnd(LinkEnds.opposite(end));
            if (!scratch.settled.has(exit)) {
                reach(exit, node, scratch.costOf(node) + nodes.state.cost(end));
            }
        }
        meetAll(eye.cell(), 0, 0, 0, 0);
        double rightX = 0;
        double rightY = 0;
        double leftX = 0;
        double leftY = 0;
        if (onlyTaut && eye.hasPivot()) {
            Waypoint before = nodes.get(scratch.parentOf(node));
            double aheadX = eye.x() - before.x();
            double aheadY = eye.y() - before.y();
            boolean turnsLeft = aheadX * eye.pivotY() > aheadY * eye.pivotX();
            rightX = turnsLeft ? aheadX : eye.pivotX();
            rightY = turnsLeft ? aheadY : eye.pivotY();
            leftX = turnsLeft ? eye.pivotX() : aheadX;
            leftY = turnsLeft ? eye.pivotY() : aheadY;
        }
        for (int edge = 3 * eye.cell(); edge < 3 * eye.cell() + 3; edge++) {
            startCone(edge, rightX, rightY, leftX, leftY);
        }
    }

    /** Looks through an edge of the waypoint's own cell, between two rays. If they are zero, they leave out nothing. */
    private void startCone(int edge, double rightX, double rightY, double leftX, double leftY) {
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
                    edge,
                    hasFirst ? firstX : rightX,
                    hasFirst ? firstY : rightY,
                    hasLast ? lastX : leftX,
                    hasLast ? lastY : leftY);
        }
    }

    /** The small angle by which a ray passes the start of an edge, which lies at x, y from the eye. */
    private double turnOfMargin(int edge, double x, double y) {
        int cover = nodes.chart.cornerAt(edge);
        boolean isCorner = cover == NONE || (cover != Chart.NO_CORNER && nodes.state.isOn(cover));
        return isCorner ? MARGIN / (Math.abs(x) + Math.abs(y) + 10 * MARGIN) : 0;
    }

    private static boolean isWithin(double x, double y, double rightX, double rightY, double leftX, double leftY) {
        return rightX * y >= rightY * x && leftX * y <= leftY * x;
    }

    /** Takes a cone from cell to cell until it ends or a vertex splits it. */
    private void follow(int entered, double rightX, double rightY, double leftX, double leftY) {
        for (int edge = entered; edge != NONE; ) {
            meetAll(edge / 3, rightX, rightY, leftX, leftY);
            double x = cells.x(previous(edge)) - eye.x();
            double y = cells.y(previous(edge)) - eye.y();
            double turn = turnOfMargin(previous(edge), x, y);
            double toRightX = x + y * turn;
            double toRightY = y - x * turn;
            double toLeftX = x - y * turn;
            double toLeftY = y + x * turn;
            if (rightX * toLeftY <= rightY * toLeftX) {
                edge = beyond(previous(edge));
            } else if (leftX * toRightY >= leftY * toRightX) {
                edge = beyond(next(edge));
            } else {
                if (rightX * toRightY > rightY * toRightX) {
                    queue(next(edge), rightX, rightY, toRightX, toRightY);
                }
                if (leftX * toLeftY < leftY * toLeftX) {
                    queue(previous(edge), toLeftX, toLeftY, leftX, leftY);
                }
                return;
            }
        }
    }

    private int beyond(int edge) {
        int twin = cells.twin(edge);
        return twin != NONE && open[cells.zone(twin / 3)] ? twin : NONE;
    }

    /** Its key is the least that a way can cost which passes through its part of the edge. */
    private void queue(int edge, double rightX, double rightY, double leftX, double leftY) {
        int entered = beyond(edge);
        if (entered == NONE) {
            return;
        }
        double least =
                Math.min(leastThrough(edge, 0, rightX, rightY, leftX, leftY), lean * heuristic.byOtherShortcuts());
        for (int target = 1; target < heuristic.targets() && heuristic.onward(target) < least; target++) {
            if (heuristic.by(target, eye.x(), eye.y()) < least) {
                least = Math.min(least, leastThrough(edge, target, rightX, rightY, leftX, leftY));
            }
        }
        scratch.heap.add(cones.add(root, entered, rightX, rightY, leftX, leftY), scratch.costOf(root) + least);
    }

    /** From the eye through a cone's part of an edge, and on by one of the heuristic's targets. */
    private double leastThrough(int edge, int target, double rightX, double rightY, double leftX, double leftY) {
        double ax = cells.x(edge) - eye.x();
        double ay = cells.y(edge) - eye.y();
        double alongX = cells.x(cells.twin(edge)) - cells.x(edge);
        double alongY = cells.y(cells.twin(edge)) - cells.y(edge);
        double toTargetX = heuristic.x(target) - eye.x();
        double toTargetY = heuristic.y(target) - eye.y();
        double side = alongX * (toTargetY - ay) - alongY * (toTargetX - ax);
        if (side > 0) {
            // The target is on this side of the edge, and as far from every point of it as its mirror image is.
            double across = 2 * side / (alongX * alongX + alongY * alongY);
            toTargetX += alongY * across;
            toTargetY -= alongX * across;
        }
        boolean isRight = rightX * toTargetY < rightY * toTargetX;
        boolean isLeft = leftX * toTargetY > leftY * toTargetX;
        double first = shareOfEdge(ax, ay, alongX, alongY, rightX, rightY);
        double last = shareOfEdge(ax, ay, alongX, alongY, leftX, leftY);
        double share = shareOfEdge(ax, ay, alongX, alongY, toTargetX, toTargetY);
        if (isRight || isLeft) {
            share = share < first ? first : share > last ? last : isRight ? first : last;
        }
        double x = ax + alongX * share;
        double y = ay + alongY * share;
        return Vec.length(x, y) + lean * (Vec.length(toTargetX - x, toTargetY - y) + heuristic.onward(target));
    }

    /** Where a ray from the origin meets the edge from a. */
    private static double shareOfEdge(double ax, double ay, double alongX, double alongY, double rayX, double rayY) {
        double share = (rayY * ax - rayX * ay) / (rayX * alongY - rayY * alongX);
        return share > 0 ? Math.min(1, share) : 0;
    }

    private void meetAll(int cell, double rightX, double rightY, double leftX, double leftY) {
        looks++;
        for (int node = nodes.chart.firstIn(cell); node < nodes.chart.firstIn(cell + 1); node++) {
            meet(node, nodes.chart.waypoint(node), rightX, rightY, leftX, leftY);
        }
        for (int node = scratch.firstExtraIn(cell); node != NONE; node = scratch.nextExtra(node)) {
            meet(node, nodes.get(node), rightX, rightY, leftX, leftY);
        }
    }

    private void meet(int node, Waypoint point, double rightX, double rightY, double leftX, double leftY) {
        double x = point.x() - eye.x();
        double y = point.y() - eye.y();
        if (!isWithin(x, y, rightX, rightY, leftX, leftY)
                || scratch.settled.has(node)
                || (point.cover() != NONE && !nodes.state.isOn(point.cover()))) {
            return;
        }
        double cost = scratch.costOf(root) + Vec.length(x, y);
        if (cost >= scratch.costOf(node)) {
            return;
        }
        if (nodes.circles() > 0) {
            looks += 1 + nodes.circles() / 8;
            if (nodes.meetsCircle(eye, point)) {
                return;
            }
        }
        if (nodes.state.carved().hasCosts()) {
            looks += 4;
            cost += nodes.chart.surcharge(eye, point);
        }
        reach(node, root, cost);
    }
}
