package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.function.IntConsumer;

/**
 * A* over waypoints that see each other. It traces each cone only as far as it could still lead to the cheapest way. One
 * heap holds both waypoints and cones.
 */
final class MeshSearch extends ConeTracer {
    private final MeshScratch scratch;
    private final Cones cones;
    private final MeshNodes nodes;
    private final GoalMemory memory;
    private final Heuristic heuristic;
    private final double weight;
    private final boolean onlyTaut;
    private final IntConsumer countPricing = this::countPricing;
    private int looks;
    private int pricing;

    /** The node that is being looked from. */
    private int root;

    /**
     * @param weight multiplies the distance left; above 1 the search is quicker, and its way may cost that much more
     * @param onlyTaut whether to come to a corner only along a tangent, and leave it only in the directions that it hid
     */
    MeshSearch(MeshScratch scratch, MeshNodes nodes, GoalMemory memory, double weight, boolean onlyTaut) {
        super(nodes.state, nodes.searchMesh, nodes.get(nodes.start));
        this.scratch = scratch;
        this.nodes = nodes;
        this.memory = memory;
        this.weight = weight;
        this.onlyTaut = onlyTaut;
        cones = scratch.cones;
        heuristic = memory.heuristic;
    }

    /** The cells that it has looked into, and those that it has priced lines through. */
    int looks() {
        return looks;
    }

    private void countPricing(int crossed) {
        looks += crossed;
        pricing += crossed;
    }

    /**
     * Whether it reached the goal before it had looked so often, or spent so many of the looks on pricing lines. The
     * memory then holds the way from the start.
     */
    boolean run(int mostLooks, int mostPricing) {
        scratch.begin(nodes);
        // Each request has its own start under this number.
        memory.learn(nodes.start, 0, GoalMemory.UNKNOWN);
        reach(nodes.start, NONE, 0);
        while (scratch.heap.size() > 0 && looks < mostLooks && pricing < mostPricing) {
            int entry = scratch.heap.removeLowest();
            if (entry >= 0) {
                lookFrom(cones.root(entry));
                follow(
                        cones.edge(entry),
                        cones.rightX(entry),
                        cones.rightY(entry),
                        cones.leftX(entry),
                        cones.leftY(entry));
            } else if (~entry == nodes.goal || memory.onward(~entry) != GoalMemory.UNKNOWN) {
                learn(~entry);
                return true;
            } else if (scratch.settled.add(~entry)) {
                scratch.settledInOrder.add(~entry);
                leave(~entry);
            }
        }
        return false;
    }

    /** {@code last} is the goal, or lies on a known way to it. */
    private void learn(int last) {
        double total = scratch.costOf(last) + memory.remaining(last);
        for (int i = 0; weight == 1 && i < scratch.settledInOrder.size(); i++) {
            int node = scratch.settledInOrder.get(i);
            memory.learn(node, total - scratch.costOf(node), GoalMemory.UNKNOWN);
        }
        for (int node = last; node != nodes.start; node = scratch.parentOf(node)) {
            memory.learn(scratch.parentOf(node), total - scratch.costOf(scratch.parentOf(node)), node);
        }
    }

    private void lookFrom(int node) {
        root = node;
        eye = nodes.get(node);
    }

    private void reach(int node, int from, double cost) {
        if (cost < scratch.costOf(node)) {
            Waypoint point = nodes.get(node);
            scratch.setWay(node, from, cost);
            scratch.heap.add(~node, cost + memory.estimate(node, point.x(), point.y(), weight));
        }
    }

    private void leave(int node) {
        lookFrom(node);
        int end = nodes.endOf(node);
        if (end >= 0 && nodes.isEntry(end)) {
            int exit = nodes.nodeOfEnd(LinkEnds.opposite(end));
            if (!scratch.settled.has(exit)) {
                reach(exit, node, scratch.costOf(node) + state.cost(end));
            }
        }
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
        start(rightX, rightY, leftX, leftY);
    }

    /** Its key is the least that a way can cost which passes through its part of the edge. */
    @Override
    void queue(int entered, double rightX, double rightY, double leftX, double leftY) {
        int edge = cells.twin(entered);
        if (nodes.hasCircles() && nodes.circles.hidesCone(eye, cells, edge, rightX, rightY, leftX, leftY)) {
            return;
        }
        double least =
                Math.min(leastThrough(edge, 0, rightX, rightY, leftX, leftY), weight * heuristic.byOtherShortcuts());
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
        return Vec.length(x, y) + weight * (Vec.length(toTargetX - x, toTargetY - y) + heuristic.onward(target));
    }

    /** Where a ray from the origin meets the edge from a. */
    private static double shareOfEdge(double ax, double ay, double alongX, double alongY, double rayX, double rayY) {
        double share = (rayY * ax - rayX * ay) / (rayX * alongY - rayY * alongX);
        return share > 0 ? Math.min(1, share) : 0;
    }

    @Override
    void visit(int cell, double rightX, double rightY, double leftX, double leftY) {
        looks++;
        for (int node = mesh.firstIn(cell); node < mesh.endIn(cell); node++) {
            meet(node, mesh.waypoint(node), rightX, rightY, leftX, leftY);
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
                || (point.volume() != NONE && !state.isOn(point.volume()))) {
            return;
        }
        double length = Vec.length(x, y);
        double cost = scratch.costOf(root) + length;
        if (cost >= scratch.costOf(node) || (onlyTaut && !point.isTangent(x, y, length))) {
            return;
        }
        if (nodes.hasCircles()) {
            looks += 1 + nodes.circles.count() / 8;
            if (nodes.circles.blocks(eye, point)) {
                return;
            }
        }
        if (state.carved().hasCosts()) {
            cost += mesh.surcharge(eye, point, countPricing);
        }
        reach(node, root, cost);
    }
}
