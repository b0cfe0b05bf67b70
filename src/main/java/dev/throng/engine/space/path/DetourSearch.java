package dev.throng.engine.space.path;

import static dev.throng.engine.space.level.FlatTerrain.WALK_MARGIN;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.solid.Solids;
import org.jspecify.annotations.Nullable;

/**
 * A* from a start to a goal, past obstacles, circles and costly regions, and through links. The roadmap knows only the
 * walls. The rest is met on the way: when a leg runs into something, the corners that lead round it are tried too. So
 * there is no graph to mend when an obstacle changes. Owned by one thread.
 */
final class DetourSearch {
    private static final int ENTRANCES = 20;
    private static final int GOAL_ENTRANCES = 40;

    /** How many borders of regions on one leg offer a place to bend. */
    private static final int BORDERS = 3;

    // A step is about as long as taking a node off the heap.
    private static final int STEPS_PER_LEG = 2;
    private static final int STEPS_PER_SURCHARGE = 4;
    private static final int REGIONS_PER_STEP = 2;
    private static final int STEPS_TO_LOCATE = 20;
    private static final int LOOKS_PER_STEP = 4;

    /** A search that takes more steps than this weights its heuristic, which ends it many times sooner. */
    private static final int EXACT_STEPS = 600;

    private final Candidates candidates = new Candidates();
    private final VisibleCorners visible = new VisibleCorners();
    private final NodeHeap open = new NodeHeap();
    private final StampedSet reached = new StampedSet();
    private final StampedSet settled = new StampedSet();
    private final StampedSet nearGoal = new StampedSet();
    private final StampedSet tried = new StampedSet();
    private final IntArrayList settledInOrder = new IntArrayList();
    private final IntArrayList found = new IntArrayList();
    private final Point here = new Point();
    private final Point there = new Point();
    private final Point goal = new Point();
    private GoalMemory memory = new GoalMemory();
    private double[] cost = new double[0];
    private int[] before = new int[0];
    private double weight;
    private int steps;
    private int looks;

    /** The steps spent on costly regions since the weight last grew. */
    private int pricing;

    /**
     * The nodes from the start to the goal, in a list that lasts until the next call; or null if it finds no way
     * within so many steps.
     *
     * @param thorough try every obstacle and link from each node, not only those that are in the way or near
     */
    @Nullable
    IntArrayList search(PathNodes nodes, @Nullable Roadmap roadmap, GoalMemory learnt, boolean thorough, int maxSteps) {
        begin(nodes, roadmap, learnt, thorough);
        while (open.size() > 0 && steps() < maxSteps) {
            if (weight == 1 && steps() > EXACT_STEPS) {
                setWeight(nodes, Heuristic.WEIGHT);
            } else if (pricing > Heuristic.PRICING_STEPS_PER_WEIGHT && weight < Heuristic.MOST_WEIGHT) {
                setWeight(nodes, weight * Heuristic.WEIGHT_GROWTH);
            }
            int at = open.removeLowest();
            steps++;
            if (at == nodes.goal || memory.onward(at) != GoalMemory.UNKNOWN) {
                return finish(nodes, at);
            }
            if (settled.add(at)) {
                settledInOrder.add(at);
                expand(nodes, roadmap, at, thorough);
            }
        }
        return null;
    }

    /** What the last search cost. */
    int steps() {
        return steps + looks / LOOKS_PER_STEP;
    }

    private void begin(PathNodes nodes, @Nullable Roadmap roadmap, GoalMemory learnt, boolean thorough) {
        memory = learnt;
        weight = 1;
        steps = 0;
        looks = 0;
        pricing = 0;
        if (cost.length < nodes.count()) {
            cost = new double[nodes.count()];
            before = new int[nodes.count()];
        }
        reached.reset(nodes.count());
        settled.reset(nodes.count());
        nearGoal.reset(nodes.count());
        settledInOrder.clear();
        open.clear();
        nodes.locate(nodes.goal, goal);
        if (roadmap != null) {
            IntArrayList entrances = entrances(roadmap, goal, thorough ? Integer.MAX_VALUE : GOAL_ENTRANCES);
            for (int i = 0; i < entrances.size(); i++) {
                nearGoal.add(entrances.get(i));
            }
        }
        reached.add(nodes.start);
        cost[nodes.start] = 0;
        open.add(nodes.start, 0);
    }

    private void expand(PathNodes nodes, @Nullable Roadmap roadmap, int at, boolean thorough) {
        nodes.locate(at, here);
        tried.reset(nodes.count());
        tried.add(at);
        if (roadmap != null && at < nodes.firstObstacle) {
            for (int link = roadmap.firstLink(at); link < roadmap.firstLink(at + 1); link++) {
                int next = roadmap.linkTarget(link);
                if (improves(next, cost[at] + roadmap.linkLength(link))) {
                    nodes.locate(next, there);
                    tryPastWalls(nodes, at, next, roadmap.linkLength(link), true);
                }
            }
            roadmap.entrancesTo(nodes.links).addFrom(at, nodes.firstLinkEnd, candidates.waiting);
            candidates.addBestShortcut(nodes, memory.heuristic, here);
            if (nearGoal.has(at)) {
                candidates.waiting.add(nodes.goal);
            }
        } else {
            addWaysFromOpenGround(nodes, roadmap, at, thorough);
        }
        while (candidates.waiting.size() > 0) {
            int next = candidates.waiting.removeLast();
            if (!settled.has(next) && tried.add(next)) {
                tryLeg(nodes, at, next);
            }
        }
    }

    private void addWaysFromOpenGround(PathNodes nodes, @Nullable Roadmap roadmap, int at, boolean thorough) {
        candidates.waiting.add(nodes.goal);
        candidates.addLinks(nodes, here, thorough);
        candidates.addShortcuts(nodes, memory.heuristic, here);
        looks += nodes.links.count();
        if (roadmap != null) {
            candidates.addAll(entrances(roadmap, here, thorough ? Integer.MAX_VALUE : ENTRANCES));
        }
        if (thorough) {
            candidates.addAllObstacles(nodes);
        }
        if (nodes.isCorner(at)) {
            candidates.addNeighbours(nodes, at);
        } else if (nodes.costly.othersEnclose(here.x, here.y)) {
            addWaysOutOfRegion(nodes);
        }
        if (nodes.isLinkEnd(at) && nodes.links.isEntry(at - nodes.firstLinkEnd)) {
            int exit = nodes.firstLinkEnd + LinkEnds.opposite(at - nodes.firstLinkEnd);
            nodes.locate(exit, there);
            if (nodes.terrain.isFree(there.x, there.y) && !nodes.circles.encloses(there.x, there.y)) {
                relax(at, exit, cost[at] + nodes.links.cost(at - nodes.firstLinkEnd));
            }
        }
    }

    /** The cheapest way may leave a region though the straight one crosses no border. */
    private void addWaysOutOfRegion(PathNodes nodes) {
        double reach = distance(here, goal);
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                int edge = nodes.costly.nextCrossing(here.x, here.y, here.x + dx * reach, here.y + dy * reach, 0);
                if (edge != Solids.NONE) {
                    candidates.addWaysRound(nodes, nodes.firstRegion + edge, here);
                }
            }
        }
    }

    private void tryLeg(PathNodes nodes, int at, int next) {
        nodes.locate(next, there);
        double length = distance(here, there);
        if (improves(next, cost[at] + length)) {
            steps += STEPS_PER_LEG;
            boolean clear = nodes.terrain.box().contains(there.x, there.y)
                    && !nodes.solids.fixed().crosses(here.x, here.y, there.x, there.y, WALK_MARGIN);
            tryPastWalls(nodes, at, next, length, clear);
        }
    }

    /** A leg that a wall blocks can still show what else is in the way. */
    private void tryPastWalls(PathNodes nodes, int at, int next, double length, boolean clearOfWalls) {
        steps++;
        int edge = nodes.solids.firstEntryOfOthers(here.x, here.y, there.x, there.y, WALK_MARGIN);
        if (edge != Solids.NONE) {
            candidates.addWaysRound(nodes, edge, here);
        }
        int circle = nodes.circles.firstEntry(here.x, here.y, there.x, there.y, WALK_MARGIN);
        if (circle != Solids.NONE) {
            candidates.addWaysRound(nodes, nodes.firstCircle + circle, here);
        }
        if (clearOfWalls && edge == Solids.NONE && circle == Solids.NONE) {
            relax(at, next, cost[at] + length + surcharge(nodes));
        }
    }

    private double surcharge(PathNodes nodes) {
        double surcharge = nodes.terrain.regions().surcharge(here.x, here.y, there.x, there.y);
        int regions = surcharge > 0 ? nodes.costly.partsAlong(here.x, here.y, there.x, there.y) : 0;
        double share = 0;
        for (int border = 0; surcharge > 0 && border < BORDERS; border++) {
            int work = STEPS_PER_SURCHARGE + regions / REGIONS_PER_STEP;
            steps += work;
            pricing += work;
            int edge = nodes.costly.nextCrossing(here.x, here.y, there.x, there.y, share);
            if (edge == Solids.NONE) {
                break;
            }
            candidates.addWaysRound(nodes, nodes.firstRegion + edge, here);
            share = nodes.costly.shareBefore(edge, here.x, here.y, there.x, there.y);
        }
        return surcharge;
    }

    private boolean improves(int next, double total) {
        looks++;
        return !reached.has(next) || (total < cost[next] && !settled.has(next));
    }

    private void relax(int at, int next, double total) {
        if (improves(next, total)) {
            reached.add(next);
            cost[next] = total;
            before[next] = at;
            open.add(next, estimate(next, there));
        }
    }

    private double estimate(int node, Point place) {
        return cost[node] + memory.estimate(node, place.x, place.y, weight);
    }

    private void setWeight(PathNodes nodes, double next) {
        weight = next;
        pricing = 0;
        int size = open.size();
        open.clear();
        for (int i = 0; i < size; i++) {
            int node = open.nodeAt(i);
            nodes.locate(node, there);
            open.add(node, estimate(node, there));
        }
        looks += size;
    }

    /** {@code last} is the goal, or lies on a known way to it. */
    private IntArrayList finish(PathNodes nodes, int last) {
        double total = cost[last] + memory.remaining(last);
        for (int i = 1; weight == 1 && i < settledInOrder.size(); i++) {
            memory.learn(settledInOrder.get(i), total - cost[settledInOrder.get(i)], GoalMemory.UNKNOWN);
        }
        int first = last;
        for (; before[first] != nodes.start; first = before[first]) {
            memory.learn(before[first], total - cost[before[first]], first);
        }
        found.clear();
        found.add(nodes.start);
        for (int at = first; at != GoalMemory.UNKNOWN; at = memory.onward(at)) {
            found.add(at);
        }
        return found;
    }

    private IntArrayList entrances(Roadmap roadmap, Point p, int wanted) {
        IntArrayList entrances = roadmap.entrances(p.x, p.y, wanted, visible);
        steps += STEPS_TO_LOCATE;
        looks += visible.looks();
        return entrances;
    }

    private static double distance(Point a, Point b) {
        return Vec.length(b.x - a.x, b.y - a.y);
    }
}
