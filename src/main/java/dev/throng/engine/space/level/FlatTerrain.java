package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.Box;
import dev.throng.engine.space.solid.Components;
import dev.throng.engine.space.solid.Edges;
import dev.throng.engine.space.solid.JunctionCache;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The terrain of a flat level: walls and obstacles grown by the radius, and bounds shrunk by it. The walls are merged
 * into one solid once, and each obstacle stays a solid of its own, so that it changes alone. Moving allocates nothing.
 */
public final class FlatTerrain implements Terrain {
    /** A move this near the end of an edge hits it, so rounding opens no crack between two edges. */
    private static final double MOVE_MARGIN = Edges.SKIN / 500;

    /** Wider, so that no step along a walkable line hits anything. */
    public static final double WALK_MARGIN = Edges.SKIN / 50;

    /** A body comes this much nearer to a wall than its radius, so that it passes a gap of exactly its own width. */
    public static final double SLACK = 10 * Edges.SKIN;

    private static final int MAX_SLIDES = 4;

    private final Level level;
    private final double radius;
    private Box box;
    private ObstacleSolids obstacles;
    private Solids solids;
    private JunctionCache junctionCache;

    // These follow from the rest, and are worked out when first needed.
    private volatile @Nullable Components components;
    private volatile @Nullable Connections connections;
    private volatile @Nullable PathGraph pathGraph;

    FlatTerrain(Level level, double radius, Solid walls) {
        this.level = level;
        this.radius = radius;
        rebuild(walls);
    }

    /** Starts afresh from the level as it stands, given its walls as this radius meets them. */
    void rebuild(Solid walls) {
        box = level.box(radius);
        obstacles = new ObstacleSolids(
                Blocks.MOVEMENT,
                walls,
                level.obstacles(),
                obstacle -> Solid.obstacle(obstacle.name(), obstacle.points(), growthFor(radius)));
        solids = obstacles.solids();
        junctionCache = new JunctionCache(solids.fixed());
        junctionCache.follow(solids);
        components = null;
        connections = null;
        pathGraph = null;
    }

    /** How far walls and obstacles are grown for a body. */
    static double growthFor(double radius) {
        return Math.max(0, radius - SLACK);
    }

    /** Takes on an obstacle's new state, which is null if it is gone. */
    void update(String name, @Nullable Obstacle next) {
        if (obstacles.update(name, next)) {
            if (!obstacles.solids().equals(solids)) {
                solids = obstacles.solids();
                junctionCache.follow(solids);
            }
            components = null;
            connections = null;
        }
    }

    void linksChanged() {
        connections = null;
    }

    @Override
    public boolean isFree(double x, double y, double z) {
        return box.contains(x, y) && !solids.encloses(x, y);
    }

    @Override
    public void nearestFree(Point p) {
        double x = box.clampX(p.x);
        double y = box.clampY(p.y);
        if (solids.encloses(x, y)) {
            new FreePlaceSearch().moveToNearest(this, p);
        } else {
            p.set(x, y);
        }
    }

    @Override
    public boolean canWalk(double ax, double ay, double az, double bx, double by, double bz) {
        return box.contains(bx, by) && isFree(ax, ay, az) && isClear(ax, ay, bx, by);
    }

    @Override
    public boolean isCutOff(double ax, double ay, double az, double bx, double by, double bz) {
        return isFree(ax, ay, az) && isFree(bx, by, bz) && !connections().leads(ax, ay, bx, by);
    }

    @Override
    public boolean hasPath(double ax, double ay, double az, double bx, double by, double bz, Point end) {
        // Most questions are about a place nearby, where one short line costs less than finding two components.
        if (canWalk(ax, ay, az, bx, by, bz)) {
            end.set(bx, by, 0);
            return true;
        }
        if (!placeFreely(end, ax, ay)) {
            return false;
        }
        double startX = end.x;
        double startY = end.y;
        return placeFreely(end, bx, by) && connections().leads(startX, startY, end.x, end.y);
    }

    private boolean placeFreely(Point p, double x, double y) {
        p.set(x, y, 0);
        if (isFree(x, y)) {
            return true;
        }
        new FreePlaceSearch().moveToOwnSide(this, p);
        return isFree(p.x, p.y);
    }

    @Override
    public double surcharge(double ax, double ay, double az, double bx, double by, double bz) {
        return regions().surcharge(ax, ay, bx, by);
    }

    @Override
    public Shortcuts shortcuts() {
        return level.links().isEmpty() ? Shortcuts.NONE : connections().shortcuts();
    }

    @Override
    public @Nullable Link cheapestLink(double ax, double ay, double az, double bx, double by, double bz) {
        return level.links().isEmpty() ? null : linkEnds().between(ax, ay, bx, by);
    }

    @Override
    public void move(Point p, double dx, double dy) {
        double x = box.clampX(p.x + dx);
        double y = box.clampY(p.y + dy);
        int edge = solids.firstEntry(p.x, p.y, x, y, MOVE_MARGIN);
        if (edge == Solids.NONE) {
            p.set(x, y);
        } else {
            slide(p, dx, dy, edge);
        }
    }

    /** The point only ever takes legs that were tested against the edges, so no rounding can put it inside. */
    private void slide(Point p, double dx, double dy, int firstHit) {
        double toX = box.clampX(p.x + dx);
        double toY = box.clampY(p.y + dy);
        double remaining = 1;
        int hit = firstHit;
        for (int slides = 0; slides < MAX_SLIDES; slides++) {
            int part = solids.partOf(hit);
            Edges edges = solids.part(part).edges();
            int edge = hit - solids.firstEdge(part);
            double length = edges.length(edge);
            double before = edges.side(edge, p.x, p.y);
            double share = Math.max(0, (before - Edges.SKIN * length) / (before - edges.side(edge, toX, toY)));
            double stopX = box.clampX(p.x + (toX - p.x) * share);
            double stopY = box.clampY(p.y + (toY - p.y) * share);
            if (share > 0 && solids.firstEntry(p.x, p.y, stopX, stopY, MOVE_MARGIN) == Solids.NONE) {
                p.set(stopX, stopY);
                remaining *= 1 - share;
            }
            // Projecting the wanted move, not the last slide, lets a body come to rest in a corner.
            double alongX = edges.dx(edge) / length;
            double alongY = edges.dy(edge) / length;
            double along = (dx * alongX + dy * alongY) * remaining;
            double lift = Math.max(0, Edges.SKIN / 2 - edges.side(edge, p.x, p.y) / length);
            toX = box.clampX(p.x + alongX * along - alongY * lift);
            toY = box.clampY(p.y + alongY * along + alongX * lift);
            hit = solids.firstEntry(p.x, p.y, toX, toY, MOVE_MARGIN);
            if (hit == Solids.NONE) {
                p.set(toX, toY);
                return;
            }
        }
    }

    /** {@link #canWalk} between two points that are known to be free. */
    public boolean isClear(double ax, double ay, double bx, double by) {
        return !solids.crosses(ax, ay, bx, by, WALK_MARGIN);
    }

    /** Whether paths have only the walls to mind at present. */
    public boolean hasOnlyWalls() {
        return !solids.hasOthersOn()
                && !regions().costly().hasOthersOn()
                && (level.links().isEmpty() || !connections().hasLinks());
    }

    /** The graph that {@code builder} made on the first call since the walls were built. */
    public synchronized PathGraph pathGraph(Function<FlatTerrain, PathGraph> builder) {
        PathGraph graph = pathGraph;
        if (graph == null) {
            graph = builder.apply(this);
            pathGraph = graph;
        }
        return graph;
    }

    public Level level() {
        return level;
    }

    public Box box() {
        return box;
    }

    /** The walls are the fixed solid. */
    public Solids solids() {
        return solids;
    }

    public RegionMap regions() {
        return level.regionMap();
    }

    public LinkEnds linkEnds() {
        return connections().ends();
    }

    double radius() {
        return radius;
    }

    JunctionCache junctionCache() {
        return junctionCache;
    }

    /** Threads that race here build equal results. */
    private Components components() {
        Components known = components;
        if (known == null) {
            known = new Components(solids, junctionCache);
            components = known;
        }
        return known;
    }

    private Connections connections() {
        Connections known = connections;
        if (known == null) {
            known = new Connections(components(), new LinkEnds(level.links(), this::placeOfEnd), this);
            connections = known;
        }
        return known;
    }

    /** An obstacle that covers the end itself shuts the link, rather than move it. */
    private Vec placeOfEnd(Vec end) {
        Point p = new Point();
        p.set(end.x(), end.y());
        if (!isFree(p.x, p.y) && !level.isUnderObstacle(p.x, p.y)) {
            new FreePlaceSearch().moveToOwnSide(this, p);
        }
        return new Vec(p.x, p.y);
    }

    /** Those of its outlines, and the points where the outlines cross. */
    int vertices() {
        Components known = components;
        return solids.edges() + Math.max(junctionCache.junctionCount(), known == null ? 0 : known.junctionCount());
    }
}
