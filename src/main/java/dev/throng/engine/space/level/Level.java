package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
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
 * body. Any thread may read it, but only while the world's own thread is not changing it. A change moves no agent.
 */
public final class Level {
    private static final int BYTES_PER_WALL = 40;
    private static final int BYTES_PER_WALL_VERTEX = 44 + Edges.BYTES_EACH;

    // These vary with how the walls lie.
    private static final int TYPICAL_GRID_BYTES_PER_EDGE = 24;
    private static final int TYPICAL_PATH_BYTES_PER_CORNER = 240;

    private final ConcurrentMap<Double, Terrain> terrains = new ConcurrentHashMap<>();
    private final NavigableMap<String, Obstacle> obstacles = new TreeMap<>();
    private final List<Link> links = new ArrayList<>();
    private LevelPlan plan;
    private List<EdgeGrid> areas = List.of();
    private EdgeGrid faces;
    private EdgeGrid shields;
    private long bytes;
    private long revision;

    private Level(LevelPlan plan) {
        this.plan = plan;
        faces = EdgeGrid.of(new Edges(List.of()));
        shields = faces;
        restore(plan, 0);
    }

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
        return new Level(plan);
    }

    public static Level of(@Nullable Bounds bounds, List<List<Vec>> walls) {
        return of(LevelPlan.ofWalls(bounds, walls));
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
        plan = saved;
        obstacles.clear();
        saved.obstacles().forEach(obstacle -> obstacles.put(obstacle.name(), obstacle));
        links.clear();
        links.addAll(saved.links());
        areas = saved.regions().stream()
                .map(region -> EdgeGrid.of(
                        Outline.of(region.area().stream().map(Wall::of).toList(), Box.inside(null, 0), 0)
                                .edges()))
                .toList();
        rebuild();
        revision = savedRevision;
    }

    public @Nullable Obstacle obstacle(String name) {
        return obstacles.get(name);
    }

    /** Adds, moves or switches an obstacle. Returns whether that changed anything. */
    public boolean putObstacle(Obstacle obstacle) {
        return !obstacle.equals(obstacles.put(obstacle.name(), obstacle)) && rebuild();
    }

    /** Returns whether there was one. */
    public boolean removeObstacle(String name) {
        return obstacles.remove(name) != null && rebuild();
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
        revision++;
        return true;
    }

    /** A region's place in this list is its number. */
    public List<Region> regions() {
        return plan.regions();
    }

    public boolean isInRegion(int region, double x, double y, double z) {
        return areas.get(region).encloses(x, y);
    }

    /** What the regions at a place multiply a body's speed by. */
    public double speedScale(double x, double y, double z) {
        double scale = Double.POSITIVE_INFINITY;
        for (int region = 0; region < areas.size(); region++) {
            if (regions().get(region).speedScale() != 1 && isInRegion(region, x, y, z)) {
                scale = Math.min(scale, regions().get(region).speedScale());
            }
        }
        return Double.isFinite(scale) ? scale : 1;
    }

    /** Whether a ray of sight or a projectile gets through. If not, {@code to} is moved to where it is stopped. */
    public boolean cast(Blocks kind, Point from, Point to) {
        double share = (kind == Blocks.SIGHT ? faces : shields).firstShare(from.x, from.y, to.x, to.y);
        if (share <= 1) {
            to.set(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        }
        return share > 1;
    }

    private boolean rebuild() {
        List<Wall> opaque = solids(Blocks.SIGHT);
        faces = EdgeGrid.of(new Edges(opaque.stream().map(Wall::ring).toList()));
        shields = obstacles.isEmpty()
                ? faces
                : EdgeGrid.of(new Edges(
                        solids(Blocks.PROJECTILES).stream().map(Wall::ring).toList()));
        bytes = faces.estimatedBytes()
                + opaque.stream()
                        .mapToLong(wall -> wallBytes(wall.ring().length - 1))
                        .sum();
        terrains.forEach(
                (radius, terrain) -> terrain.build(Box.inside(plan.bounds(), radius), solids(Blocks.MOVEMENT)));
        revision++;
        return true;
    }

    private List<Wall> solids(Blocks kind) {
        return Stream.concat(
                        plan.walls().stream(),
                        obstacles.values().stream()
                                .filter(obstacle ->
                                        obstacle.enabled() && obstacle.blocks().contains(kind))
                                .map(Obstacle::points))
                .map(Wall::of)
                .toList();
    }

    /** Why a polygon cannot be a wall, as a phrase such as "has no area". Either winding will do, closed or not. */
    public static Optional<String> faultOf(List<Vec> polygon) {
        return Wall.faultOf(polygon);
    }

    /** Whether the line between two points crosses no face of a wall. A point on a face is seen from outside. */
    public boolean sees(double ax, double ay, double bx, double by) {
        return !faces.crosses(ax, ay, bx, by, 0);
    }

    /** The level as a body of this radius meets it. Built on first use, so keep the result. */
    public Terrain terrain(double radius) {
        if (!Double.isFinite(radius) || radius < 0) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        return terrains.computeIfAbsent(
                radius, r -> new Terrain(this, Box.inside(plan.bounds(), r), solids(Blocks.MOVEMENT), r));
    }

    /** Forgets the terrains of all other radii. */
    public void keepTerrains(Set<Double> radii) {
        terrains.keySet().retainAll(radii);
    }

    /** The heap that it holds now, with its terrains and their path graphs, but not the lists that it was made from. */
    public long estimatedBytes() {
        return bytes
                + terrains.values().stream().mapToLong(Terrain::estimatedBytes).sum();
    }

    /** What a level of these walls will hold before it has a terrain. */
    public static long estimatedBytes(List<List<Vec>> walls) {
        return walls.stream()
                .mapToLong(wall -> wallBytes(wall.size()) + (long) TYPICAL_GRID_BYTES_PER_EDGE * wall.size())
                .sum();
    }

    /** What each radius will add if the walls stand apart. Walls that merge take less, and walls that cross take more. */
    public static long estimatedTerrainBytes(List<List<Vec>> walls, boolean withPaths) {
        // Growing a wall rounds it off with at least eight corners, and doubles each square corner that juts.
        long corners = walls.stream()
                .mapToLong(wall -> Math.max(8, wall.size() * 3 / 2))
                .sum();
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
