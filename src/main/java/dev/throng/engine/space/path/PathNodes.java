package dev.throng.engine.space.path;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.solid.Solids;

/**
 * Numbers the places where the path of one request may turn: the corners of the walls, the obstacles and the costly
 * regions, the ends of the links, the corners of the circles to avoid, the goal and the start, in that order.
 */
final class PathNodes {
    final FlatTerrain terrain;
    final Solids solids;
    final Solids costly;
    final Solids circles;
    final LinkEnds links;
    final int firstObstacle;
    final int firstRegion;
    final int firstLinkEnd;
    final int firstCircle;
    final int goal;
    final int start;

    private final Vec goalPlace;
    private final Vec startPlace;

    PathNodes(FlatTerrain terrain, Solids circles, Point from, Point to) {
        this.terrain = terrain;
        this.circles = circles;
        solids = terrain.solids();
        costly = terrain.regions().costly();
        links = terrain.linkEnds();
        firstObstacle = solids.firstEdge(1);
        firstRegion = solids.edges();
        firstLinkEnd = firstRegion + costly.edges();
        firstCircle = firstLinkEnd + links.count();
        goal = firstCircle + circles.edges();
        start = goal + 1;
        goalPlace = new Vec(to.x, to.y);
        startPlace = new Vec(from.x, from.y);
    }

    int count() {
        return start + 1;
    }

    boolean isLinkEnd(int node) {
        return node >= firstLinkEnd && node < firstCircle;
    }

    boolean isCorner(int node) {
        return node < goal && !isLinkEnd(node);
    }

    /** What a corner belongs to. */
    Solids layerOf(int corner) {
        return corner < firstRegion ? solids : corner < firstLinkEnd ? costly : circles;
    }

    /** The number of the first corner of a corner's layer. */
    int firstOfLayer(int corner) {
        return corner < firstRegion ? 0 : corner < firstLinkEnd ? firstRegion : firstCircle;
    }

    void locate(int node, Point out) {
        if (isCorner(node)) {
            Solids layer = layerOf(node);
            int part = layer.partOf(node - firstOfLayer(node));
            int corner = node - firstOfLayer(node) - layer.firstEdge(part);
            out.set(
                    layer.part(part).corners().x(corner),
                    layer.part(part).corners().y(corner));
        } else {
            Vec place = node == goal ? goalPlace : node == start ? startPlace : links.place(node - firstLinkEnd);
            out.set(place.x(), place.y());
        }
    }

    /** Whether a line from a free place stays clear of everything. */
    boolean isClear(Point a, Point b) {
        return terrain.isClear(a.x, a.y, b.x, b.y) && !circles.crosses(a.x, a.y, b.x, b.y, FlatTerrain.WALK_MARGIN);
    }

    double cost(Point a, Point b) {
        return Vec.length(b.x - a.x, b.y - a.y) + terrain.regions().surcharge(a.x, a.y, b.x, b.y);
    }
}
