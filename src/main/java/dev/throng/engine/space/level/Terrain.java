package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A level as a body of one radius meets it: walls grown by the radius and bounds shrunk by it, which leaves the body a
 * point. Safe on any thread. Nothing here allocates, except {@link #nearestFree} for a point inside a wall.
 */
public final class Terrain {
    /** A move this near the end of an edge hits it, so rounding opens no crack between two edges. */
    private static final double MOVE_MARGIN = Edges.SKIN / 500;

    /** Wider, so that no step along a walkable line hits anything. */
    private static final double WALK_MARGIN = Edges.SKIN / 50;

    private static final int MAX_SLIDES = 4;

    private final Level level;
    private Box box;
    private final double radius;
    private Edges edges;
    private EdgeGrid grid;
    private Rooms rooms;
    private Corners corners;
    private long bytes;
    private volatile @Nullable PathGraph pathGraph;

    @SuppressWarnings("NullAway.Init")
    Terrain(Level level, Box box, List<Wall> walls, double radius) {
        this.level = level;
        this.radius = radius;
        build(box, walls);
    }

    void build(Box inside, List<Wall> walls) {
        box = inside;
        pathGraph = null;
        Outline outline = Outline.of(walls, box, radius);
        edges = outline.edges();
        rooms = new Rooms(outline.holes(), box.isLimited());
        grid = EdgeGrid.of(edges);
        corners = new Corners(edges, box);
        bytes = (long) (Edges.BYTES_EACH + Corners.BYTES_EACH) * edges.count()
                + grid.estimatedBytes()
                + rooms.estimatedBytes();
    }

    public boolean isFree(double x, double y) {
        return box.contains(x, y) && !grid.encloses(x, y);
    }

    /** Moves a point to the nearest free place. If the level has none, it only comes within the bounds. */
    public void nearestFree(Point p) {
        double x = box.clampX(p.x);
        double y = box.clampY(p.y);
        if (grid.encloses(x, y)) {
            new FreePlaceSearch().moveToNearest(this, p);
        } else {
            p.set(x, y);
        }
    }

    /** Whether the whole straight line is free. */
    public boolean canWalk(double ax, double ay, double bx, double by) {
        return box.contains(bx, by) && isFree(ax, ay) && isClear(ax, ay, bx, by);
    }

    /** Whether walls seal two free places off from each other. It needs no search. */
    public boolean isCutOff(double ax, double ay, double bx, double by) {
        return rooms.at(ax, ay) != rooms.at(bx, by) && isFree(ax, ay) && isFree(bx, by);
    }

    /** Moves a free point, stopping at walls and bounds and sliding along them. */
    public void move(Point p, double dx, double dy) {
        double x = box.clampX(p.x + dx);
        double y = box.clampY(p.y + dy);
        int edge = grid.firstEntry(p.x, p.y, x, y, MOVE_MARGIN);
        if (edge == EdgeGrid.NONE) {
            p.set(x, y);
        } else {
            slide(p, dx, dy, edge);
        }
    }

    /** The point only ever takes legs that were tested against the edges, so no rounding can put it inside. */
    private void slide(Point p, double dx, double dy, int firstEdge) {
        double toX = box.clampX(p.x + dx);
        double toY = box.clampY(p.y + dy);
        double remaining = 1;
        int edge = firstEdge;
        for (int slides = 0; slides < MAX_SLIDES; slides++) {
            double length = edges.length(edge);
            double before = edges.side(edge, p.x, p.y);
            double share = Math.max(0, (before - Edges.SKIN * length) / (before - edges.side(edge, toX, toY)));
            double stopX = box.clampX(p.x + (toX - p.x) * share);
            double stopY = box.clampY(p.y + (toY - p.y) * share);
            if (share > 0 && grid.firstEntry(p.x, p.y, stopX, stopY, MOVE_MARGIN) == EdgeGrid.NONE) {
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
            edge = grid.firstEntry(p.x, p.y, toX, toY, MOVE_MARGIN);
            if (edge == EdgeGrid.NONE) {
                p.set(toX, toY);
                return;
            }
        }
    }

    /** {@link #canWalk} between two points that are known to be free. */
    public boolean isClear(double ax, double ay, double bx, double by) {
        return !grid.crosses(ax, ay, bx, by, WALK_MARGIN);
    }

    /** The graph that {@code builder} made on the first call. */
    public synchronized PathGraph pathGraph(Function<Terrain, PathGraph> builder) {
        PathGraph graph = pathGraph;
        if (graph == null) {
            graph = builder.apply(this);
            pathGraph = graph;
        }
        return graph;
    }

    long estimatedBytes() {
        PathGraph graph = pathGraph;
        return bytes + (graph == null ? 0 : graph.estimatedBytes());
    }

    Level level() {
        return level;
    }

    Box box() {
        return box;
    }

    double radius() {
        return radius;
    }

    public Edges edges() {
        return edges;
    }

    EdgeGrid grid() {
        return grid;
    }

    public Corners corners() {
        return corners;
    }
}
