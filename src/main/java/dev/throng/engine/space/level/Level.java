package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.Box;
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
import org.jspecify.annotations.Nullable;

/**
 * A world's ground: what the engine asks about sight and regions, and where it gets a {@link Terrain} for each size of
 * body. Every answer follows from the level as it stands, however it came to be so. Any thread may read it, but only
 * while the world's own thread is not changing it. A change moves no agent.
 */
public final class Level {
    private final ConcurrentMap<Double, FlatTerrain> terrains = new ConcurrentHashMap<>();
    private final NavigableMap<String, Obstacle> obstacles = new TreeMap<>();
    private final List<Link> links = new ArrayList<>();
    private LevelPlan plan = LevelPlan.ofWalls(null, List.of());
    private List<Wall> walls = List.of();
    private RegionMap regionMap = new RegionMap(List.of(), () -> {});
    private Faces faces = new Faces(List.of(), List.of());
    private @Nullable MeshLevel mesh;
    private Runnable timeCheck = () -> {};
    private long revision;

    private Level() {}

    /**
     * Builds a level at revision 0.
     *
     * @throws IllegalArgumentException if a wall has a {@linkplain Wall#faultOf fault}
     */
    public static Level of(LevelPlan plan) {
        for (int i = 0; i < plan.walls().size(); i++) {
            Optional<String> fault = Wall.faultOf(plan.walls().get(i));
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
        return new LevelPlan(
                plan.bounds(),
                plan.walls(),
                List.copyOf(obstacles.values()),
                plan.regions(),
                links,
                mesh == null ? null : mesh.floors().source());
    }

    /** Whether it has a navigation mesh, on which places have heights. */
    public boolean hasFloors() {
        return mesh != null;
    }

    /** Starts at 0, and rises by one with each change. */
    public long revision() {
        return revision;
    }

    /** Becomes another level. Its terrains follow, so one that has any cannot gain or lose a mesh. */
    public void replace(LevelPlan next) {
        restore(next, revision + 1);
    }

    /** Becomes a level that was saved at this revision. */
    public void restore(LevelPlan saved, long savedRevision) {
        if (saved.navmesh() == null ? hasFloors() : !terrains.isEmpty()) {
            throw new IllegalArgumentException("a level cannot change between flat and a navmesh");
        }
        List<Wall> nextWalls = saved.walls().stream().map(Wall::of).toList();
        RegionMap nextRegions = new RegionMap(saved.regions(), timeCheck);
        Map<Double, Solid> grown = new HashMap<>();
        for (double radius : terrains.keySet()) {
            grown.put(radius, grow(nextWalls, saved.bounds(), !saved.obstacles().isEmpty(), radius));
        }
        if (mesh != null) {
            mesh.replace(saved);
        } else if (saved.navmesh() != null) {
            mesh = new MeshLevel(this, saved);
        }
        plan = new LevelPlan(saved.bounds(), saved.walls(), List.of(), saved.regions(), List.of(), null);
        walls = nextWalls;
        regionMap = nextRegions;
        obstacles.clear();
        saved.obstacles().forEach(obstacle -> obstacles.put(obstacle.name(), obstacle));
        links.clear();
        links.addAll(saved.links());
        faces = new Faces(walls, obstacles.values());
        grown.forEach((radius, solid) -> flatTerrain(radius).rebuild(solid));
        revision = savedRevision;
    }

    public boolean hasObstacles() {
        return !obstacles.isEmpty();
    }

    public @Nullable Obstacle obstacle(String name) {
        return obstacles.get(name);
    }

    /** About how many triangles one terrain would work on to cut in all obstacles, with this one put. 0 on a flat level. */
    public long cutWorkWith(Obstacle obstacle) {
        return mesh == null ? 0 : mesh.cutWorkWith(obstacles.get(obstacle.name()), obstacle);
    }

    /** Adds, moves or switches an obstacle. Returns whether that changed anything. */
    public boolean putObstacle(Obstacle obstacle) {
        Obstacle old = obstacles.put(obstacle.name(), obstacle);
        if (obstacle.equals(old)) {
            return false;
        }
        changed(obstacle.name(), old, obstacle, old == null && obstacles.size() == 1);
        return true;
    }

    /** Returns whether there was one. */
    public boolean removeObstacle(String name) {
        Obstacle old = obstacles.remove(name);
        if (old == null) {
            return false;
        }
        changed(name, old, null, obstacles.isEmpty());
        return true;
    }

    private void changed(String name, @Nullable Obstacle old, @Nullable Obstacle next, boolean firstOrLast) {
        if (mesh != null) {
            mesh.obstacleChanged(old, next);
        }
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

    /** Switches a link, and sets its cost. Null leaves either as it is. Returns whether that changed anything. */
    public boolean changeLink(String name, @Nullable Boolean enabled, @Nullable Double cost) {
        Link old = link(name);
        if (old == null) {
            return false;
        }
        Link switched = enabled == null ? old : old.withEnabled(enabled);
        Link next = cost == null || cost == old.pathCost() ? switched : switched.withCost(cost);
        if (next.equals(old)) {
            return false;
        }
        links.set(links.indexOf(old), next);
        terrains.values().forEach(FlatTerrain::linksChanged);
        if (mesh != null) {
            mesh.linksChanged();
        }
        revision++;
        return true;
    }

    /** A region's place in this list is its number. */
    public List<Region> regions() {
        return plan.regions();
    }

    public boolean isInRegion(int region, double x, double y, double z) {
        return regionMap.contains(region, x, y) && (mesh == null || regionMap.spans(region, z));
    }

    /** What the regions at a place multiply a body's speed by. */
    public double speedScale(double x, double y, double z) {
        return mesh == null ? regionMap.speedScale(x, y) : regionMap.speedScale(x, y, z);
    }

    /** Whether any region changes speeds. */
    public boolean scalesSpeed() {
        return regionMap.scalesSpeed();
    }

    /** Whether the line between two points crosses nothing that blocks sight. A point on a face is seen from outside. */
    public boolean sees(double ax, double ay, double bx, double by) {
        return !faces.blocking(Blocks.SIGHT).crosses(ax, ay, bx, by, 0);
    }

    /** As above, between two places on the ground. On a mesh the line runs so high above them. */
    public boolean sees(double ax, double ay, double az, double bx, double by, double bz, double eyeHeight) {
        return mesh == null
                ? sees(ax, ay, bx, by)
                : mesh.floors().isClear(faces, Blocks.SIGHT, ax, ay, az, bx, by, bz, eyeHeight);
    }

    /** Whether a blow gets from one point to another. What stops a projectile stops it, so glass does and fog does not. */
    public boolean passesBlow(double ax, double ay, double bx, double by) {
        return !faces.blocking(Blocks.PROJECTILES).crosses(ax, ay, bx, by, 0);
    }

    /** As above, between two places on the ground. On a mesh the line runs so high above them. */
    public boolean passesBlow(double ax, double ay, double az, double bx, double by, double bz, double height) {
        return mesh == null
                ? passesBlow(ax, ay, bx, by)
                : mesh.floors().isClear(faces, Blocks.PROJECTILES, ax, ay, az, bx, by, bz, height);
    }

    /** As below, between two places on the ground. On a mesh the ray runs so high above them, and {@code to} stays so far under it. */
    public boolean cast(Blocks kind, Point from, Point to, double eyeHeight) {
        return mesh == null ? cast(kind, from, to) : mesh.floors().cast(faces, kind, from, to, eyeHeight);
    }

    /** Whether a ray gets past all that blocks its kind. If not, {@code to} is moved to the first face that it meets. */
    public boolean cast(Blocks kind, Point from, Point to) {
        return faces.cast(kind, from, to);
    }

    /** The level as a body of this radius meets it. Built on first use, so keep the result. */
    public Terrain terrain(double radius) {
        if (!Double.isFinite(radius) || radius < 0) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        return mesh == null ? flatTerrain(radius) : mesh.terrain(radius);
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
                FlatTerrain.growthFor(radius),
                all.isEmpty() ? () -> {} : timeCheck);
    }

    /** Forgets the terrains of all other radii. */
    public void keepTerrains(Set<Double> radii) {
        terrains.keySet().retainAll(radii);
        if (mesh != null) {
            mesh.keepTerrains(radii);
        }
    }

    Box box(double radius) {
        return Box.inside(plan.bounds(), radius);
    }

    @Nullable
    Floors floors() {
        return mesh == null ? null : mesh.floors();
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

    /** What the distance tables of its terrains take once they are full. */
    public long pathGraphBytes() {
        return mesh == null ? 0 : mesh.pathGraphBytes();
    }

    /** How many vertices its terrains have at present. On a mesh, the triangles of those that have a copy of it. */
    public long terrainVertices() {
        long sum = mesh == null ? 0 : mesh.copiedTriangles();
        for (FlatTerrain terrain : terrains.values()) {
            sum += terrain.vertices();
        }
        return sum;
    }
}
