package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Cover;
import dev.throng.engine.space.mesh.HeightRange;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Waypoint;
import dev.throng.engine.space.solid.Box;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Wall;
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

    private final Floors floors;
    private final Surface surface;
    private final int covers;
    private final boolean hasCosts;

    /** The names of the obstacles, which are the first covers. */
    private final List<String> obstacles;

    private final List<Vec> ends = new ArrayList<>();
    private final int[] floorOfEnd;

    /** The ends as pairs of a hash of their place and their number, sorted. */
    private final long[] endsByPlace;

    private final Lazy<Routes> routes = new Lazy<>();

    CarvedMesh(Floors floors, LevelPlan plan, double radius, Runnable checkTime) {
        this.floors = floors;
        List<Obstacle> blocking = plan.obstacles().stream()
                .filter(obstacle -> obstacle.blocks().contains(Blocks.MOVEMENT))
                .sorted(Comparator.comparing(Obstacle::name))
                .toList();
        obstacles = blocking.stream().map(Obstacle::name).toList();
        List<Cover> all = new ArrayList<>();
        blocking.forEach(obstacle -> all.add(coverOf(obstacle, radius)));
        plan.regions().stream()
                .filter(region -> region.cost() > 1)
                .forEach(region -> all.add(coverOf(region, checkTime)));
        hasCosts = all.size() > blocking.size();
        Stream.ofNullable(plan.bounds()).forEach(bounds -> all.add(outside(bounds, radius)));
        covers = all.size();
        surface = floors.surface(all, checkTime);
        floorOfEnd = Stream.concat(plan.links().stream(), floors.branches().stream())
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .mapToInt(this::addEnd)
                .toArray();
        endsByPlace = IntStream.range(0, ends.size())
                .mapToLong(end -> keyOf(ends.get(end).x(), ends.get(end).y()) | end)
                .sorted()
                .toArray();
    }

    private static Cover coverOf(Obstacle obstacle, double radius) {
        Solid outline = Solid.obstacle(obstacle.name(), obstacle.points(), radius);
        return new Cover(outline, obstacle.span(), Cover.BLOCKS, false);
    }

    private static Cover coverOf(Region region, Runnable checkTime) {
        return new Cover(Solid.area(region.area(), false, checkTime), region.span(), region.cost(), false);
    }

    private static Cover outside(Bounds bounds, double radius) {
        Box box = Box.inside(bounds, radius);
        // A body too wide for the bounds keeps a thin strip.
        double right = Math.max(box.maxX(), box.minX() + 1e-3);
        double top = Math.max(box.maxY(), box.minY() + 1e-3);
        List<Vec> corners = List.of(
                new Vec(box.minX(), box.minY()),
                new Vec(right, box.minY()),
                new Vec(right, top),
                new Vec(box.minX(), top));
        return new Cover(Solid.faces(List.of(Wall.of(corners))), HeightRange.ALL, Cover.BLOCKS, true);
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

    public Surface surface() {
        return surface;
    }

    public boolean hasCosts() {
        return hasCosts;
    }

    /** Where a path steps on or off a link. */
    public Vec end(int end) {
        return ends.get(end);
    }

    Routes routes(Runnable checkTime) {
        return routes.get(() -> {
            SearchMesh searchMesh = floors.searchMesh(surface, checkTime);
            List<Waypoint> placed = new ArrayList<>();
            for (int end = 0; end < ends.size(); end++) {
                placed.add(searchMesh.at(floorOfEnd[end], end(end).x(), end(end).y()));
            }
            return new Routes(searchMesh, placed);
        });
    }

    /** By cover, whether it is on in a level. */
    boolean[] coversOn(Level level) {
        boolean[] on = new boolean[covers];
        for (int cover = 0; cover < covers; cover++) {
            Obstacle obstacle = cover < obstacles.size() ? level.obstacle(obstacles.get(cover)) : null;
            on[cover] = obstacle == null || obstacle.enabled();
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
