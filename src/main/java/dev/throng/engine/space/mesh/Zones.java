package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.DisjointSets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A zone is a joined patch of triangles that lie in the same covers. There are few, so switching a cover and telling
 * what is connected take no look at the triangles. Immutable.
 */
public final class Zones {
    private final int[][] blockers;
    private final double[] costs;
    private final double[] islandAreas;
    private final boolean[] all;

    /** Pairs of zones that touch. */
    private final long[] borders;

    /** Renumbers the triangles' zones, which come as indices into the sets of covers. */
    Zones(Triangles mesh, List<int[]> sets, List<Cover> covers) {
        DisjointSets patches = new DisjointSets(mesh.count());
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            if (mesh.twin(edge) > edge && mesh.zone(edge / 3) == mesh.zone(mesh.twin(edge) / 3)) {
                patches.join(edge / 3, mesh.twin(edge) / 3);
            }
        }
        int[] firsts = IntStream.range(0, mesh.count())
                .filter(t -> patches.groupOf(t) == t)
                .toArray();
        blockers = new int[firsts.length][];
        costs = new double[firsts.length];
        for (int zone = 0; zone < firsts.length; zone++) {
            int[] set = sets.get(mesh.zone(firsts[zone]));
            blockers[zone] = IntStream.of(set)
                    .filter(cover -> covers.get(cover).blocks())
                    .toArray();
            costs[zone] = IntStream.of(set)
                    .mapToDouble(cover -> covers.get(cover).cost())
                    .filter(Double::isFinite)
                    .max()
                    .orElse(1);
        }
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            mesh.setZone(triangle, Arrays.binarySearch(firsts, patches.groupOf(triangle)));
        }
        borders = bordersOf(mesh);
        all = new boolean[firsts.length];
        Arrays.fill(all, true);
        int[] islands = rooms(all);
        islandAreas = new double[firsts.length];
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            islandAreas[islands[mesh.zone(triangle)]] += mesh.doubleArea(triangle);
        }
        Arrays.setAll(islandAreas, zone -> islandAreas[islands[zone]]);
    }

    private static long[] bordersOf(Triangles mesh) {
        LongStream.Builder pairs = LongStream.builder();
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            if (mesh.twin(edge) != Triangles.NONE && mesh.zone(edge / 3) < mesh.zone(mesh.twin(edge) / 3)) {
                pairs.add((long) mesh.zone(edge / 3) << 32 | mesh.zone(mesh.twin(edge) / 3));
            }
        }
        return pairs.build().sorted().distinct().toArray();
    }

    /** True for every zone. Nobody may change it. */
    public boolean[] all() {
        return all;
    }

    /** By zone, whether none of the covers that are on blocks it. */
    public boolean[] open(boolean[] on) {
        boolean[] open = all.clone();
        for (int zone = 0; zone < open.length; zone++) {
            for (int cover : blockers[zone]) {
                open[zone] &= !on[cover];
            }
        }
        return open;
    }

    /** By zone, the lowest zone that can be walked to from it. */
    public int[] rooms(boolean[] open) {
        DisjointSets rooms = new DisjointSets(open.length);
        for (long pair : borders) {
            if (open[(int) (pair >> 32)] && open[(int) pair]) {
                rooms.join((int) (pair >> 32), (int) pair);
            }
        }
        return IntStream.range(0, open.length).map(rooms::groupOf).toArray();
    }

    double cost(int zone) {
        return costs[zone];
    }

    /** The covers that can block a zone, in rising order. */
    int[] blockers(int zone) {
        return blockers[zone];
    }

    boolean isUnder(int zone, int cover) {
        return Arrays.binarySearch(blockers[zone], cover) >= 0;
    }

    /** Grows with the size of all that is joined to a zone. */
    double islandArea(int zone) {
        return islandAreas[zone];
    }

    /** What regions add to the cost of a straight line from a point of a triangle, as far as the mesh goes. */
    double surcharge(Triangles mesh, int from, double ax, double ay, double bx, double by) {
        double sum = 0;
        double done = 0;
        int triangle = from;
        for (int left = mesh.count(); left > 0 && triangle != Triangles.NONE; left--) {
            int edge = mesh.exit(triangle, ax, ay, bx, by);
            int beyond =
                    edge == Triangles.NONE || mesh.twin(edge) == Triangles.NONE ? Triangles.NONE : mesh.twin(edge) / 3;
            double cost = costs[mesh.zone(triangle)];
            if (beyond == Triangles.NONE || costs[mesh.zone(beyond)] != cost) {
                double share = edge == Triangles.NONE ? 1 : Math.max(done, mesh.shareBefore(edge, ax, ay, bx, by));
                sum += (share - done) * (cost - 1);
                done = share;
            }
            triangle = beyond;
        }
        return sum * Vec.length(bx - ax, by - ay);
    }
}
