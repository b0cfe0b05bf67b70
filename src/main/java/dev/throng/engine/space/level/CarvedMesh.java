package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mesh with a level's obstacles, costly regions and bounds cut in, for one radius. It holds however obstacles and
 * links are switched. Link {@code i} has the ends {@code 2i} (from) and {@code 2i + 1} (to). Safe on any thread.
 */
public final class CarvedMesh {
    /** The search mesh, and the ends of the links on it. */
    public record Routes(SearchMesh searchMesh, List<Waypoint> ends) {}

    private final FixedMesh fixed;
    private final Surface surface;

    /** The names of the obstacles, whose volumes come after the fixed mesh's. */
    private final List<String> obstacles;

    private final List<Vec> ends = new ArrayList<>();
    private final int[] floorOfEnd;

    /** The ends as pairs of a hash of their place and their number, sorted. */
    private final long[] endsByPlace;

    private final Lazy<Routes> routes = new Lazy<>();

    /** It spoils the last one that was made from the same fixed mesh. */
    CarvedMesh(FixedMesh fixed, LevelPlan plan, Runnable checkTime) {
        this.fixed = fixed;
        List<Obstacle> blocking = plan.obstacles().stream()
                .filter(obstacle -> obstacle.blocks().contains(Blocks.MOVEMENT))
                .sorted(Comparator.comparing(Obstacle::name))
                .toList();
        obstacles = blocking.stream().map(Obstacle::name).toList();
        surface = fixed.carve(blocking, checkTime);

        floorOfEnd = Stream.concat(plan.links().stream(), fixed.floors.branches().stream())
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .mapToInt(this::addEnd)
                .toArray();
        endsByPlace = IntStream.range(0, ends.size())
                .mapToLong(end -> keyOf(ends.get(end).x(), ends.get(end).y()) | end)
                .sorted()
                .toArray();
    }

    private int addEnd(Vec end) {
        Point p = new Point();
        p.set(end.x(), end.y(), end.zOr(0));
        int floor = surface.settle(p, surface.zones().all());
        ends.add(new Vec(p.x, p.y, p.z));
        return floor;
    }

    private static long keyOf(double x, double y) {
        return (long) (31 * Double.hashCode(x) + Double.hashCode(y)) << 32;
    }

    FixedMesh fixed() {
        return fixed;
    }

    public Surface surface() {
        return surface;
    }

    public boolean hasCosts() {
        return fixed.hasCosts;
    }

    /** Where a path steps on or off a link. */
    public Vec end(int end) {
        return ends.get(end);
    }

    Routes routes(Runnable checkTime) {
        return routes.get(() -> {
            SearchMesh searchMesh = fixed.searchMeshOf(surface, checkTime);
            List<Waypoint> placed = new ArrayList<>();
            for (int end = 0; end < ends.size(); end++) {
                placed.add(searchMesh.at(floorOfEnd[end], end(end).x(), end(end).y()));
            }
            return new Routes(searchMesh, placed);
        });
    }

    /** By volume, whether it is on in a level. */
    boolean[] volumesOn(Level level) {
        boolean[] on = new boolean[fixed.volumes + obstacles.size()];
        for (int volume = 0; volume < on.length; volume++) {
            Obstacle obstacle = volume < fixed.volumes ? null : level.obstacle(obstacles.get(volume - fixed.volumes));
            on[volume] = obstacle == null || obstacle.enabled();
        }
        return on;
    }

    int ends() {
        return ends.size();
    }

    int zoneOfEnd(int end) {
        return surface.zone(floorOfEnd[end]);
    }

    /** The cheapest of the usable ends that is at a and leads to b, or -1. */
    int endBetween(double ax, double ay, double az, double bx, double by, double bz, MeshState state) {
        long key = keyOf(ax, ay);
        int found = Arrays.binarySearch(endsByPlace, key);
        int best = -1;
        for (int i = found < 0 ? ~found : found; i < endsByPlace.length && endsByPlace[i] >> 32 == key >> 32; i++) {
            int end = (int) endsByPlace[i];
            if (state.isEntry(end)
                    && isAt(end, ax, ay, az)
                    && isAt(LinkEnds.opposite(end), bx, by, bz)
                    && (best < 0 || state.cost(end) < state.cost(best))) {
                best = end;
            }
        }
        return best;
    }

    private boolean isAt(int end, double x, double y, double z) {
        return end(end).x() == x && end(end).y() == y && end(end).zOr(0) == z;
    }
}
