package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.level.PathGraph;
import dev.throng.engine.space.solid.Corners;
import dev.throng.engine.space.solid.DisjointSets;
import dev.throng.engine.space.solid.Edges;
import dev.throng.engine.space.solid.Solid;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The graph that paths are searched in. Its nodes are the corners of a terrain's walls, and no link crosses a wall.
 * The mesh's edges connect all that can be connected; lines that graze two nearby corners make paths taut. Leaving out
 * the distant pairs of a full visibility graph keeps its size linear. Safe on any thread.
 */
final class Roadmap implements PathGraph {
    static final int NO_REGION = -1;

    /** How many links a jutting corner looks for. */
    private static final int LINKS = 10;

    private static final int CORNERS_PER_CHECK = 256;

    private final Corners corners;
    private final HilbertOrder order;
    private final Triangulation mesh;

    /** For each corner, a half-edge of a triangle that touches it on the free side. */
    private final int[] home;

    private final int[] firstLink;
    private final int[] linkTarget;
    private final double[] linkLength;
    private final int[] region;
    private volatile @Nullable LinkEntrances linkEntrances;

    /** Built on first use. */
    static Roadmap of(FlatTerrain terrain) {
        return (Roadmap) terrain.pathGraph(Roadmap::new);
    }

    private Roadmap(FlatTerrain terrain) {
        Edges edges = terrain.solids().fixed().edges();
        int count = edges.count();
        corners = terrain.solids().fixed().corners();
        order = new HilbertOrder(edges);
        Triangulator triangulator = new Triangulator(edges, order, terrain.level()::checkTime);
        mesh = triangulator.mesh();
        home = new int[count];
        Arrays.setAll(home, c -> mesh.locate(triangulator.leaving(c), corners.x(c), corners.y(c)));

        long[] pairs =
                candidatePairs(edges).filter(pair -> isWalkable(terrain, pair)).toArray();
        firstLink = new int[count + 1];
        DisjointSets regions = new DisjointSets(count);
        for (long pair : pairs) {
            firstLink[low(pair)]++;
            firstLink[high(pair)]++;
            regions.join(low(pair), high(pair));
        }
        for (int corner = 0; corner < count; corner++) {
            firstLink[corner + 1] += firstLink[corner];
        }
        linkTarget = new int[2 * pairs.length];
        linkLength = new double[2 * pairs.length];
        for (long pair : pairs) {
            addLink(low(pair), high(pair));
            addLink(high(pair), low(pair));
        }
        region = new int[count];
        Arrays.setAll(region, c -> firstLink[c] == firstLink[c + 1] ? NO_REGION : regions.groupOf(c));
    }

    private LongStream candidatePairs(Edges edges) {
        LongStream.Builder pairs = LongStream.builder();
        for (int edge = 0; edge < mesh.halfEdges(); edge++) {
            if (mesh.origin(edge) < mesh.target(edge) && mesh.target(edge) < mesh.vertices()) {
                pairs.add(pair(mesh.origin(edge), mesh.target(edge)));
            }
        }
        VisibleCorners visible = new VisibleCorners();
        for (int corner = 0; corner < edges.count(); corner++) {
            pairs.add(pair(corner, edges.next(corner)));
            int wanted = corners.juts(corner) ? LINKS : 0;
            IntArrayList seen =
                    visible.look(mesh, corners, home[corner], corners.x(corner), corners.y(corner), corner, wanted);
            for (int i = 0; i < seen.size(); i++) {
                pairs.add(pair(corner, seen.get(i)));
            }
        }
        long[] sorted = pairs.build().sorted().toArray();
        return IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToLong(i -> sorted[i]);
    }

    private boolean isWalkable(FlatTerrain terrain, long pair) {
        int a = low(pair);
        int b = high(pair);
        if (b % CORNERS_PER_CHECK == 0) {
            terrain.level().checkTime();
        }
        Solid walls = terrain.solids().fixed();
        return a != b
                && terrain.box().contains(corners.x(a), corners.y(a))
                && terrain.box().contains(corners.x(b), corners.y(b))
                && !walls.encloses(corners.x(a), corners.y(a))
                && !walls.crosses(corners.x(a), corners.y(a), corners.x(b), corners.y(b), FlatTerrain.WALK_MARGIN);
    }

    private void addLink(int from, int to) {
        int link = --firstLink[from];
        linkTarget[link] = to;
        linkLength[link] = corners.distance(from, corners.x(to), corners.y(to));
    }

    private static long pair(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    private static int low(long pair) {
        return (int) (pair >>> 32);
    }

    private static int high(long pair) {
        return (int) pair;
    }

    /** Worked out when first needed after a change of the level. */
    LinkEntrances entrancesTo(LinkEnds links) {
        LinkEntrances known = linkEntrances;
        if (known == null || !known.areFor(links)) {
            known = new LinkEntrances(this, links);
            linkEntrances = known;
        }
        return known;
    }

    int size() {
        return region.length;
    }

    Corners corners() {
        return corners;
    }

    /** The corners through which a free place might join the roadmap. */
    IntArrayList entrances(double x, double y, int wanted, VisibleCorners visible) {
        int triangle = mesh.locate(home[order.vertexNear(x, y)], x, y);
        return visible.look(mesh, corners, triangle, x, y, VisibleCorners.NO_CORNER, wanted);
    }

    /** Corners of one region can reach each other. A corner with no links has {@link #NO_REGION}. */
    int region(int corner) {
        return region[corner];
    }

    /** A corner's links run from here up to the next corner's first. */
    int firstLink(int corner) {
        return firstLink[corner];
    }

    int linkTarget(int link) {
        return linkTarget[link];
    }

    double linkLength(int link) {
        return linkLength[link];
    }
}
