package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.Box;
import dev.throng.engine.space.solid.Corners;
import dev.throng.engine.space.solid.Crossings;
import dev.throng.engine.space.solid.Edges;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import dev.throng.engine.space.solid.Wall;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's ground: what the engine asks about sight and regions, and where it gets a {@link Terrain} for each size of
 * body. Every answer follows from the level as it stands, however it came to be so. Any thread may read it, but only
 * while the world's own thread is not changing it. A change moves no agent.
 */
public final class Level {
    private static final int BYTES_PER_WALL = 40;
    private static final int BYTES_PER_WALL_VERTEX = 44 + Edges.BYTES_EACH;

    // These vary with how the walls lie.
    private static final int TYPICAL_GRID_BYTES_PER_EDGE = 24;
    private static final int TYPICAL_PATH_BYTES_PER_CORNER = 240;

    private static final int MOST_CROSSINGS = 20_000;

    private final ConcurrentMap<Double, FlatTerrain> terrains = new ConcurrentHashMap<>();
    private final NavigableMap<String, Obstacle> obstacles = new TreeMap<>();
    private final List<Link> links = new ArrayList<>();
    private LevelPlan plan = LevelPlan.ofWalls(null, List.of());
    private List<Wall> walls = List.of();
    private RegionMap regionMap = new RegionMap(List.of(), () -> {});
    private Faces faces = new Faces(List.of(), List.of());
    private Runnable timeCheck = () -> {};
    private long wallBytes;
    private long revision;

    private Level() {}

    /**
     * Builds a level at revision 0.
     *
     * @throws IllegalArgumentException if a wall has a {@linkplain #faultOf fault}
     */
    public static Level of(LevelPlan plan) {
        for (int i = 0; i < plan.walls().size(); i++) {
            Optional<String> fault = faultOf(plan.walls().get(i));
            if (fault.isPresent()) {
                throw new IllegalArgumentException("wall " + i + " " + fault.get());
            }
        }
        Level level = new Level();
        level.restore(plan, 0);
        return level;
    }

    public static Level of(@Nullable Bounds bounds, List<List<Vec>> walls) {
        return of(LevelPlan.ofWalls(bounds, walls));
    }

    /** Says what long builds call often. If it throws, the level stays as it was. */
    public void checkTimeWith(Runnable check) {
        timeCheck = check;
    }

    public void checkTime() {
        timeCheck.run();
    }

    /** The level as it stands, with its obstacles in the order of their names. */
    public LevelPlan plan() {
        return new LevelPlan(plan.bounds(), plan.walls(), List.copyOf(obstacles.values()), plan.regions(), links);
    }

    /** Starts at 0, and rises by one with each change. */
    public long revision() {
        return revision;
    }

    /** Becomes another level. Its terrains follow. */
    public void replace(LevelPlan next) {
        restore(next, revision + 1);
    }

    /** Becomes a level that was saved at this revision. */
    public void restore(LevelPlan saved, long savedRevision) {
        List<Wall> nextWalls = saved.walls().stream().map(Wall::of).toList();
        RegionMap nextRegions = new RegionMap(saved.regions(), timeCheck);
        Map<Double, Solid> grown = new HashMap<>();
        for (double radius : terrains.keySet()) {
            grown.put(radius, grow(nextWalls, saved.bounds(), !saved.obstacles().isEmpty(), radius));
        }
        plan = new LevelPlan(saved.bounds(), saved.walls(), List.of(), saved.regions(), List.of());
        walls = nextWalls;
        regionMap = nextRegions;
        obstacles.clear();
        saved.obstacles().forEach(obstacle -> obstacles.put(obstacle.name(), obstacle));
        links.clear();
        links.addAll(saved.links());
        faces = new Faces(walls, obstacles.values());
        wallBytes = saved.walls().stream()
                .mapToLong(wall -> wallBytes(wall.size()) - (long) Edges.BYTES_EACH * wall.size())
                .sum();
        grown.forEach((radius, solid) -> flatTerrain(radius).rebuild(solid));
        revision = savedRevision;
    }

    public @Nullable Obstacle obstacle(String name) {
        return obstacles.get(name);
    }

    /** Adds, moves or switches an obstacle. Returns whether that changed anything. */
    public boolean putObstacle(Obstacle obstacle) {
        Obstacle old = obstacles.put(obstacle.name(), obstacle);
        if (obstacle.equals(old)) {
            return false;
        }
        changed(obstacle.name(), obstacle, old == null && obstacles.size() == 1);
        return true;
    }

    /** Returns whether there was one. */
    public boolean removeObstacle(String name) {
        if (obstacles.remove(name) == null) {
            return false;
        }
        changed(name, null, obstacles.isEmpty());
        return true;
    }

    private void changed(String name, @Nullable Obstacle next, boolean firstOrLast) {
        faces.update(name, next);
        terrains.forEach((radius, terrain) -> {
            if (firstOrLast && walls.isEmpty()) {
                terrain.rebuild(grow(walls, plan.bounds(), next != null, radius));
            } else {
                terrain.update(name, next);
            }
        });
        revision++;
    }

    public @Nullable Link link(String name) {
        return links.stream()
                .filter(link -> link.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** Returns whether that changed anything. */
    public boolean switchLink(String name, boolean enabled) {
        Link link = link(name);
        if (link == null || link.enabled() == enabled) {
            return false;
        }
        links.set(links.indexOf(link), link.withEnabled(enabled));
        terrains.values().forEach(FlatTerrain::linksChanged);
        revision++;
        return true;
    }

    /** A region's place in this list is its number. */
    public List<Region> regions() {
        return plan.regions();
    }

    public boolean isInRegion(int region, double x, double y, double z) {
        return regionMap.contains(region, x, y);
    }

    /** What the regions at a place multiply a body's speed by. */
    public double speedScale(double x, double y, double z) {
        return regionMap.speedScale(x, y);
    }

    /** Whether the line between two points crosses nothing that blocks sight. A point on a face is seen from outside. */
    public boolean sees(double ax, double ay, double bx, double by) {
        return !faces.blocking(Blocks.SIGHT).crosses(ax, ay, bx, by, 0);
    }

    /** Whether a ray gets past all that blocks its kind. If not, {@code to} is moved to the first face that it meets. */
    public boolean cast(Blocks kind, Point from, Point to) {
        Solids solids = faces.blocking(kind);
        int edge = solids.nextCrossing(from.x, from.y, to.x, to.y, -1);
        if (edge != Solids.NONE) {
            double share = solids.shareBefore(edge, from.x, from.y, to.x, to.y);
            to.set(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        }
        return edge == Solids.NONE;
    }

    /** The walls, and the obstacles that block this at present. */
    public List<List<Vec>> polygonsThatBlock(Blocks kind) {
        return Stream.concat(
                        plan.walls().stream(),
                        obstacles.values().stream()
                                .filter(obstacle ->
                                        obstacle.enabled() && obstacle.blocks().contains(kind))
                                .map(Obstacle::points))
                .toList();
    }

    /** The level as a body of this radius meets it. Built on first use, so keep the result. */
    public Terrain terrain(double radius) {
        if (!Double.isFinite(radius) || radius < 0) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        return flatTerrain(radius);
    }

    private FlatTerrain flatTerrain(double radius) {
        return terrains.computeIfAbsent(
                radius, r -> new FlatTerrain(this, r, grow(walls, plan.bounds(), !obstacles.isEmpty(), r)));
    }

    /** The bounds need a fence only where something could seal a part of them off. */
    private Solid grow(List<Wall> all, @Nullable Bounds bounds, boolean hasObstacles, double radius) {
        return Solid.walls(
                all,
                Box.inside(all.isEmpty() && !hasObstacles ? null : bounds, radius),
                radius,
                all.isEmpty() ? () -> {} : timeCheck);
    }

    /** Forgets the terrains of all other radii. */
    public void keepTerrains(Set<Double> radii) {
        terrains.keySet().retainAll(radii);
    }

    Box box(double radius) {
        return Box.inside(plan.bounds(), radius);
    }

    Collection<Obstacle> obstacles() {
        return obstacles.values();
    }

    List<Link> links() {
        return links;
    }

    RegionMap regionMap() {
        return regionMap;
    }

    /** Whether the line between two points crosses nothing that blocks movement. */
    boolean isOpenBetween(double ax, double ay, double bx, double by) {
        return !faces.blocking(Blocks.MOVEMENT).crosses(ax, ay, bx, by, 0);
    }

    /** Whether a point is inside an obstacle that blocks movement, and not merely on its face. */
    boolean isUnderObstacle(double x, double y) {
        Solids solids = faces.blocking(Blocks.MOVEMENT);
        return solids.othersEnclose(x - Edges.SKIN, y - 2 * Edges.SKIN)
                && solids.othersEnclose(x + Edges.SKIN, y + 2 * Edges.SKIN);
    }

    /** Why a polygon cannot be a wall, as a phrase such as "has no area". Either winding will do, closed or not. */
    public static Optional<String> faultOf(List<Vec> polygon) {
        return Wall.faultOf(polygon);
    }

    /** How often the sides of faultless polygons cross each other. It stops counting soon after {@code limit}. */
    public static long crossings(List<List<Vec>> polygons, long limit) {
        return Crossings.count(polygons, limit);
    }

    /** The heap that it holds now, with its terrains and their path graphs, but not the lists that it was made from. */
    public long estimatedBytes() {
        return wallBytes
                + faces.estimatedBytes()
                + regionMap.estimatedBytes()
                + terrains.values().stream()
                        .mapToLong(FlatTerrain::estimatedBytes)
                        .sum();
    }

    /** What a level of these walls will hold before it has a terrain. */
    public static long estimatedBytes(List<List<Vec>> walls) {
        return walls.stream()
                .mapToLong(wall -> wallBytes(wall.size()) + (long) TYPICAL_GRID_BYTES_PER_EDGE * wall.size())
                .sum();
    }

    /** What each radius will add. Walls that merge take less. */
    public static long estimatedTerrainBytes(List<List<Vec>> walls, boolean withPaths) {
        // Growing a wall rounds it off with at least eight corners, and doubles each square corner that juts.
        long corners = walls.stream()
                .mapToLong(wall -> Math.max(8, wall.size() * 3 / 2))
                .sum();
        // The limits allow no more crossings than this, which are too few to matter beside a larger level.
        if (corners <= 2 * MOST_CROSSINGS) {
            corners += crossings(walls, MOST_CROSSINGS);
        }
        return corners
                * (Edges.BYTES_EACH
                        + Corners.BYTES_EACH
                        + TYPICAL_GRID_BYTES_PER_EDGE
                        + (withPaths ? TYPICAL_PATH_BYTES_PER_CORNER : 0));
    }

    private static long wallBytes(int vertices) {
        return BYTES_PER_WALL + (long) BYTES_PER_WALL_VERTEX * vertices;
    }
}
