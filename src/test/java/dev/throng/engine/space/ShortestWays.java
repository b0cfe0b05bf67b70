package dev.throng.engine.space;

import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The true shortest distances to a goal: Dijkstra on the full visibility graph of a terrain's corners. */
final class ShortestWays {
    private final Terrain terrain;
    private final List<Vec> nodes = new ArrayList<>();
    private final double[] distance;

    ShortestWays(Terrain terrain, Vec goal) {
        this.terrain = terrain;
        nodes.add(goal);
        for (int corner = 0; corner < terrain.edges().count(); corner++) {
            nodes.add(new Vec(terrain.corners().x(corner), terrain.corners().y(corner)));
        }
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

    private double via(int node, Vec from) {
        Vec to = nodes.get(node);
        return terrain.canWalk(from.x(), from.y(), to.x(), to.y())
                ? distance[node] + from.distanceTo(to)
                : Double.POSITIVE_INFINITY;
    }
}
