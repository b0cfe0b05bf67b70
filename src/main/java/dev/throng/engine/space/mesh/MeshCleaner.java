package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.MeshRepair.Flaw;
import dev.throng.engine.space.solid.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Turns polygons as engines bake them into joined triangles. Meanwhile a triangle's zone is the polygon it came from. */
public final class MeshCleaner {
    /** A triangle that is thinner covers no ground. */
    static final double THINNEST = 1e-5;

    /** Each branch is a link, whose ends are looked up among all the floors that are stacked there. */
    static final int MOST_BRANCHES = 256;

    // What joining the T-junctions of a new mesh may take. Sides that overlap can need the square of their number.
    static final long STEPS_PER_MESH = 1_000_000;
    static final long STEPS_PER_TRIANGLE = 1_000;

    /** A split counts as so many steps, which bounds the triangles that are added. */
    static final long STEPS_PER_SPLIT = 200;

    /** Two places on either side of an edge that could not be joined, because a third polygon has taken it. */
    public record Branch(Vec from, Vec to) {}

    /**
     * A cleaned mesh. Immutable.
     *
     * @param branches only those that lead to a part which no other way reaches
     */
    public record Cleaned(Triangles triangles, TriangleTree tree, List<MeshRepair> repairs, List<Branch> branches) {}

    /**
     * Why a mesh is refused.
     *
     * @param polygon the index of one that has the fault, or {@link Triangles#NONE} if it is the whole mesh's
     */
    public record Rejection(int polygon, String reason) {}

    private final Polygons floors;
    private final Runnable checkTime;
    private final Triangles mesh = new Triangles();
    private final Map<Flaw, MeshRepair> repairs = new EnumMap<>(Flaw.class);
    private final int[] welded;

    /** Pairs of an edge that found no twin and one that faces it. */
    private final List<int[]> spares = new ArrayList<>();

    private MeshCleaner(Polygons floors, Runnable checkTime) {
        this.floors = floors;
        this.checkTime = checkTime;
        welded = Welder.firstAtSamePlace(floors);
    }

    /** The polygons must have no {@linkplain Polygons#faultOf fault}. It has no limits, so a stored mesh always opens. */
    public static Cleaned clean(Polygons floors, Runnable checkTime) {
        MeshCleaner cleaner = new MeshCleaner(floors, checkTime);
        cleaner.triangulate();
        cleaner.splitAtJunctions(Long.MAX_VALUE);
        cleaner.joinEdges();
        List<Branch> branches = cleaner.findIslands().stream()
                .map(pair -> new Branch(cleaner.beside(pair[0]), cleaner.beside(pair[1])))
                .toList();
        Triangles triangles = new Triangles(cleaner.mesh);
        return new Cleaned(triangles, new TriangleTree(triangles), List.copyOf(cleaner.repairs.values()), branches);
    }

    /** Why a new mesh cannot be taken: cleaning would leave nothing, or cost out of proportion to its size. */
    public static Optional<Rejection> check(Polygons floors) {
        MeshCleaner cleaner = new MeshCleaner(floors, () -> {});
        cleaner.triangulate();
        if (cleaner.mesh.count() == 0) {
            return Optional.of(
                    new Rejection(NONE, "no polygon covers any ground; a vertex is [x, y, z], with z as the height"));
        }
        int unfinished = cleaner.splitAtJunctions(STEPS_PER_MESH + STEPS_PER_TRIANGLE * floors.triangles());
        if (unfinished != NONE) {
            return Optional.of(new Rejection(
                    unfinished,
                    "too many corners lie on or beside the sides of other polygons, such as this one."
                            + " Remove polygons that overlap, and shorten long thin ones"));
        }
        cleaner.joinEdges();
        List<int[]> branches = cleaner.findIslands();
        if (branches.size() > MOST_BRANCHES) {
            return Optional.of(new Rejection(
                    cleaner.mesh.zone(branches.get(MOST_BRANCHES)[0] / 3),
                    String.format(
                            Locale.ROOT,
                            "%,d parts of the mesh, such as this polygon, are joined only at an edge that has more than"
                                    + " two polygons, and the limit is %d. Remove polygons that overlap",
                            branches.size(),
                            MOST_BRANCHES)));
        }
        return Optional.empty();
    }

    private void note(Flaw flaw, int index) {
        repairs.merge(
                flaw,
                new MeshRepair(flaw, 1, index),
                (old, one) -> new MeshRepair(flaw, old.count() + 1, Math.min(old.first(), index)));
    }

    private void triangulate() {
        for (int vertex = 0; vertex < welded.length; vertex++) {
            mesh.addVertex(floors.x(vertex), floors.y(vertex), floors.z(vertex));
            if (welded[vertex] != vertex) {
                note(Flaw.DUPLICATE_VERTEX, vertex);
            }
        }
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < floors.count(); index++) {
            int[] polygon = cornersOf(index);
            int before = mesh.count();
            if (!seen.add(Arrays.toString(IntStream.of(polygon).sorted().toArray())) && polygon.length > 2) {
                note(Flaw.DUPLICATE_POLYGON, index);
                continue;
            }
            boolean isReversed = floors.doubleArea(polygon) < 0;
            for (int i = 2; i < polygon.length; i++) {
                int[] triangle = {polygon[0], polygon[isReversed ? i : i - 1], polygon[isReversed ? i - 1 : i]};
                if (isWide(triangle)) {
                    mesh.setZone(mesh.add(triangle[0], triangle[1], triangle[2]), index);
                }
            }
            if (mesh.count() == before) {
                note(Flaw.SLIVER, index);
            }
        }
    }

    private int[] cornersOf(int polygon) {
        return IntStream.of(floors.polygon(polygon))
                .map(vertex -> welded[vertex])
                .distinct()
                .toArray();
    }

    private boolean isWide(int[] triangle) {
        double longest = 0;
        for (int i = 0; i < 3; i++) {
            int from = triangle[i];
            int to = triangle[(i + 1) % 3];
            longest = Math.max(longest, Vec.length(floors.x(to) - floors.x(from), floors.y(to) - floors.y(from)));
        }
        return floors.doubleArea(triangle) > THINNEST * longest;
    }

    /** Reports the edges that have the same two ends, in either direction, group by group. */
    private void forEachGroup(Consumer<int[]> visitor) {
        int[] starts = new int[mesh.vertices() + 2];
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            starts[Math.min(mesh.origin(edge), mesh.origin(next(edge))) + 2]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        long[] keys = new long[3 * mesh.count()];
        for (int edge = 0; edge < keys.length; edge++) {
            int a = mesh.origin(edge);
            int b = mesh.origin(next(edge));
            keys[starts[Math.min(a, b) + 1]++] = (long) Math.max(a, b) << 32 | edge;
        }
        for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
            Arrays.sort(keys, starts[vertex], starts[vertex + 1]);
            for (int from = starts[vertex], end = from; from < starts[vertex + 1]; from = end) {
                while (end < starts[vertex + 1] && keys[end] >> 32 == keys[from] >> 32) {
                    end++;
                }
                int[] group = new int[end - from];
                for (int i = 0; i < group.length; i++) {
                    group[i] = (int) keys[from + i];
                }
                visitor.accept(group);
            }
        }
    }

    /** The edges that have a triangle on their other side. */
    private BitSet facedEdges() {
        BitSet faced = new BitSet();
        forEachGroup(group -> {
            boolean hasBoth = false;
            for (int edge : group) {
                hasBoth |= mesh.origin(edge) != mesh.origin(group[0]);
            }
            for (int edge : group) {
                faced.set(edge, hasBoth);
            }
        });
        return faced;
    }

    /** Returns the polygon at which it ran out of steps, or {@link Triangles#NONE} if it finished. */
    private int splitAtJunctions(long mostSteps) {
        BitSet faced = facedEdges();
        JunctionSearch search = new JunctionSearch(floors, mesh, faced);
        Map<Integer, int[]> sortedCorners = new HashMap<>();
        int unsplit = mesh.count();
        for (int edge = faced.nextClearBit(0); edge < 3 * mesh.count(); edge = faced.nextClearBit(edge + 1)) {
            checkTime.run();
            int polygon = mesh.zone(edge / 3);
            for (int vertex; (vertex = search.vertexOn(edge)) != NONE; ) {
                int[] own = sortedCorners.computeIfAbsent(
                        polygon,
                        index -> IntStream.of(cornersOf(index)).sorted().toArray());
                if (Arrays.binarySearch(own, vertex) < 0) {
                    note(Flaw.T_JUNCTION, polygon);
                }
                int rest = 3 * mesh.count();
                mesh.split(edge, vertex);
                faced.set(rest + 1, faced.get(next(edge)) || next(edge) < edge);
                faced.set(rest + 2);
                faced.set(next(edge));
            }
            if (search.steps() + STEPS_PER_SPLIT * (mesh.count() - unsplit) > mostSteps) {
                return polygon;
            }
        }
        return NONE;
    }

    /** Where several triangles want one side of an edge, the one with most neighbours gets it, and then the largest. */
    private void joinEdges() {
        BitSet faced = facedEdges();
        Comparator<Integer> bestFirst = Comparator.<Integer>comparingInt(
                        edge -> -faced.get(edge - edge % 3, edge - edge % 3 + 3).cardinality())
                .thenComparingDouble(edge -> -mesh.doubleArea(edge / 3));
        forEachGroup(group -> {
            for (int edge : group) {
                mesh.join(edge, NONE);
            }
            if (group.length == 2 && faced.get(group[0])) {
                mesh.join(group[0], group[1]);
            } else if (group.length > 1) {
                note(Flaw.CROWDED_EDGE, mesh.zone(group[0] / 3));
                joinBest(IntStream.of(group).boxed().sorted(bestFirst).toList());
            }
        });
    }

    private void joinBest(List<Integer> edges) {
        int best = edges.get(0);
        int facing = edges.stream()
                .filter(edge -> mesh.origin(edge) != mesh.origin(best))
                .findFirst()
                .orElse(NONE);
        if (facing == NONE) {
            return;
        }
        mesh.join(best, facing);
        for (int edge : edges) {
            if (edge != best && edge != facing) {
                spares.add(new int[] {edge, mesh.origin(edge) == mesh.origin(best) ? facing : best});
            }
        }
    }

    /** Notes the islands, and returns those of the spare pairs that are the only way between two parts. */
    private List<int[]> findIslands() {
        DisjointSets islands = new DisjointSets(mesh.count());
        for (int edge = 0; edge < 3 * mesh.count(); edge++) {
            if (mesh.twin(edge) > edge) {
                islands.join(edge / 3, mesh.twin(edge) / 3);
            }
        }
        List<int[]> branches = new ArrayList<>();
        for (int[] pair : spares) {
            if (islands.groupOf(pair[0] / 3) != islands.groupOf(pair[1] / 3)) {
                islands.join(pair[0] / 3, pair[1] / 3);
                branches.add(pair);
            }
        }
        double[] areas = new double[mesh.count()];
        int largest = 0;
        for (int triangle = 0; triangle < areas.length; triangle++) {
            int island = islands.groupOf(triangle);
            areas[island] += mesh.doubleArea(triangle);
            largest = areas[island] > areas[largest] ? island : largest;
        }
        for (int triangle = 0; triangle < areas.length; triangle++) {
            if (areas[triangle] > 0 && triangle != largest) {
                note(Flaw.ISLAND, mesh.zone(triangle));
            }
        }
        return branches;
    }

    /** A place a short step into an edge's triangle from its middle. */
    private Vec beside(int edge) {
        Point centre = new Point();
        mesh.centre(edge / 3, centre);
        double x = mesh.x(edge) + mesh.dx(edge) / 2;
        double y = mesh.y(edge) + mesh.dy(edge) / 2;
        double share = Math.min(1, 0.1 / Vec.length(centre.x - x, centre.y - y));
        x += (centre.x - x) * share;
        y += (centre.y - y) * share;
        return new Vec(x, y, mesh.heightAt(edge / 3, x, y));
    }
}
