package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.DisjointSets;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A zone is a joined patch of triangles that lie in the same volumes. There are few, so switching a volume and telling
 * what is connected take no look at the triangles; and each is small, so a cut divides it quickly. Immutable.
 */
public final class Zones {
    /** Before anything is cut in. */
    private static final int MOST_TRIANGLES = 512;

    /**
     * What a zone is like.
     *
     * @param blockers the volumes that can block it, in rising order
     * @param islandArea grows with the size of all that is joined to it
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Ground(int[] blockers, double cost, double islandArea) {
        Ground blockedBy(int volume) {
            int[] more = Arrays.copyOf(blockers, blockers.length + 1);
            more[blockers.length] = volume;
            return new Ground(more, cost, islandArea);
        }

        Ground costing(double least) {
            return new Ground(blockers, Math.max(cost, least), islandArea);
        }
    }

    private final Ground[] grounds;
    private final boolean[] all;

    /** Pairs of zones that touch. */
    private final long[] borders;

    private Zones(Ground[] grounds, long[] borders) {
        this.grounds = grounds;
        this.borders = borders;
        all = new boolean[grounds.length];
        Arrays.fill(all, true);
    }

    /** Divides a mesh with no volumes, and gives its triangles their zones. */
    static Zones of(Triangles mesh) {
        int count = 0;
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            mesh.setZone(triangle, Triangles.NONE);
        }
        int[] queue = new int[MOST_TRIANGLES];
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            if (mesh.zone(triangle) == Triangles.NONE) {
                grow(mesh, triangle, count++, queue);
            }
        }

        Zones zones = new Zones(
                new Ground[count],
                bordersOf(mesh, IntStream.range(0, mesh.count())).toArray());
        int[] islands = zones.components(zones.all);
        double[] areas = new double[count];
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            areas[islands[mesh.zone(triangle)]] += mesh.doubleArea(triangle);
        }
        int[] none = {};
        Arrays.setAll(zones.grounds, zone -> new Ground(none, 1, areas[islands[zone]]));
        return zones;
    }

    private static void grow(Triangles mesh, int first, int zone, int[] queue) {
        queue[0] = first;
        mesh.setZone(first, zone);
        for (int taken = 0, added = 1; taken < added; taken++) {
            for (int edge = 3 * queue[taken]; edge < 3 * queue[taken] + 3 && added < queue.length; edge++) {
                int twin = mesh.twin(edge);
                if (twin != Triangles.NONE && mesh.zone(twin / 3) == Triangles.NONE) {
                    mesh.setZone(twin / 3, zone);
                    queue[added++] = twin / 3;
                }
            }
        }
    }

    /** The pairs of zones that meet at these triangles' edges. */
    static LongStream bordersOf(Triangles mesh, IntStream triangles) {
        LongStream.Builder pairs = LongStream.builder();
        triangles.forEach(triangle -> {
            int zone = mesh.zone(triangle);
            for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
                int other = mesh.twin(edge) == Triangles.NONE ? zone : mesh.zone(mesh.twin(edge) / 3);
                if (other != zone) {
                    pairs.add((long) Math.min(zone, other) << 32 | Math.max(zone, other));
                }
            }
        });
        return pairs.build().sorted().distinct();
    }

    static int firstOf(long pair) {
        return (int) (pair >> 32);
    }

    static int secondOf(long pair) {
        return (int) pair;
    }

    /** With further zones, and these borders in place of its own. */
    Zones with(List<Ground> added, long[] allBorders) {
        Ground[] more = Arrays.copyOf(grounds, grounds.length + added.size());
        for (int i = 0; i < added.size(); i++) {
            more[grounds.length + i] = added.get(i);
        }
        return new Zones(more, allBorders);
    }

    int count() {
        return grounds.length;
    }

    Ground ground(int zone) {
        return grounds[zone];
    }

    LongStream borders() {
        return LongStream.of(borders);
    }

    /** Whether a body could not tell two zones apart. */
    boolean isAlike(int zone, int other) {
        return zone == other || (cost(zone) == cost(other) && Arrays.equals(blockers(zone), blockers(other)));
    }

    /** True for every zone. Nobody may change it. */
    public boolean[] all() {
        return all;
    }

    /** By zone, whether none of the volumes that are on blocks it. */
    public boolean[] open(boolean[] on) {
        boolean[] open = all.clone();
        for (int zone = 0; zone < open.length; zone++) {
            for (int volume : grounds[zone].blockers()) {
                open[zone] &= !on[volume];
            }
        }
        return open;
    }

    /** By zone, the lowest zone that can be walked to from it. */
    public int[] components(boolean[] open) {
        DisjointSets components = new DisjointSets(open.length);
        for (long pair : borders) {
            if (open[firstOf(pair)] && open[secondOf(pair)]) {
                components.join(firstOf(pair), secondOf(pair));
            }
        }
        return IntStream.range(0, open.length).map(components::groupOf).toArray();
    }

    double cost(int zone) {
        return grounds[zone].cost();
    }

    /** The volumes that can block a zone, in rising order. */
    int[] blockers(int zone) {
        return grounds[zone].blockers();
    }

    boolean isUnder(int zone, int volume) {
        return Arrays.binarySearch(grounds[zone].blockers(), volume) >= 0;
    }

    /** Grows with the size of all that is joined to a zone. */
    double islandArea(int zone) {
        return grounds[zone].islandArea();
    }

    /**
     * What regions add to the cost of a straight line from a point of a triangle, as far as the mesh goes.
     *
     * @param work is told how many triangles the line crossed
     */
    double surcharge(Triangles mesh, int from, double ax, double ay, double bx, double by, IntConsumer work) {
        double sum = 0;
        double done = 0;
        int triangle = from;
        int crossed = 0;
        for (; crossed < mesh.count() && triangle != Triangles.NONE; crossed++) {
            int edge = mesh.exit(triangle, ax, ay, bx, by);
            int beyond =
                    edge == Triangles.NONE || mesh.twin(edge) == Triangles.NONE ? Triangles.NONE : mesh.twin(edge) / 3;
            double cost = cost(mesh.zone(triangle));
            if (beyond == Triangles.NONE || cost(mesh.zone(beyond)) != cost) {
                double share = edge == Triangles.NONE ? 1 : Math.max(done, mesh.shareBefore(edge, ax, ay, bx, by));
                sum += (share - done) * (cost - 1);
                done = share;
            }
            triangle = beyond;
        }
        work.accept(crossed);
        return sum * Vec.length(bx - ax, by - ay);
    }
}
