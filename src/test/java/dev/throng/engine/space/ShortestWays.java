package dev.throng.engine.space;

import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The true least costs to a goal: Dijkstra on the full visibility graph of a terrain's corners. */
final class ShortestWays {
    private final Terrain terrain;
    private final List<Vec> nodes = new ArrayList<>();
    private final double[] distance;

    ShortestWays(Terrain terrain, Vec goal) {
        this.terrain = terrain;
        nodes.add(goal);
        Solids solids = ((FlatTerrain) terrain).solids();
        addCorners(solids);
        addCorners(((FlatTerrain) terrain).regions().costly());
        LinkEnds ends = ((FlatTerrain) terrain).linkEnds();
        IntStream.range(0, ends.count()).mapToObj(ends::place).forEach(nodes::add);
        nodes.removeIf(node -> !terrain.isFree(node.x(), node.y()));
        distance = new double[nodes.size()];
        Arrays.fill(distance, 1, distance.length, Double.POSITIVE_INFINITY);
        boolean[] done = new boolean[nodes.size()];
        for (int current = 0; current >= 0; ) {
            done[current] = true;
            int nearest = -1;
            for (int node = 0; node < nodes.size(); node++) {
                if (!done[node]) {
                    distance[node] = Math.min(distance[node], via(current, nodes.get(node)));
                    if (distance[node] < (nearest < 0 ? Double.POSITIVE_INFINITY : distance[nearest])) {
                        nearest = node;
                    }
                }
            }
            current = nearest;
        }
    }

    private void addCorners(Solids solids) {
        for (int part = 0; part < solids.parts(); part++) {
            Solid solid = solids.part(part);
            for (int corner = 0; solids.isOn(part) && corner < solid.edges().count(); corner++) {
                nodes.add(new Vec(solid.corners().x(corner), solid.corners().y(corner)));
            }
        }
    }

    /** Infinite if there is no way. */
    double from(Vec start) {
        return IntStream.range(0, nodes.size())
                .mapToDouble(node -> via(node, start))
                .min()
                .orElseThrow();
    }

    static double length(Vec start, Path path) {
        double length = 0;
        Vec at = start;
        for (Vec corner : path.points()) {
            length += at.distanceTo(corner);
            at = corner;
        }
        return length;
    }

    /** Infinite if the leg can be neither walked nor crossed by a link. */
    static double cost(Terrain terrain, Vec from, Vec to) {
        Link link = terrain.linkBetween(from.x(), from.y(), 0, to.x(), to.y(), 0);
        if (link != null) {
            return link.pathCost();
        }
        return terrain.canWalk(from.x(), from.y(), to.x(), to.y())
                ? Vec.length(to.x() - from.x(), to.y() - from.y())
                        + terrain.surcharge(from.x(), from.y(), 0, to.x(), to.y(), 0)
                : Double.POSITIVE_INFINITY;
    }

    private double via(int node, Vec from) {
        return distance[node] + cost(terrain, from, nodes.get(node));
    }
}
