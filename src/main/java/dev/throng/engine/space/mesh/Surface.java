package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Point;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/**
 * A cleaned mesh with its volumes cut in: where a point is on it, and where a straight line leads. Which zones are open
 * is an argument, so switching a volume changes nothing here. Any thread may ask it, until
 * the {@link Carver} that made it cuts again.
 */
public final class Surface {
    /** How far lines keep from the edges at their ends: far above rounding error, and too small to see. */
    static final double SKIN = 2e-6;

    /** A point this near the floor over or under it is on that floor, whatever is beside it. */
    private static final double FOOTING = 0.25;

    /** In a search for a free place, height counts so many times, which keeps a body on its floor. */
    private static final double SAME_FLOOR = 4;

    /** Moving the end of a line by a {@link #SKIN} cannot save one that fails by this much. */
    private static final double BEYOND_DOUBT = 1e-3;

    private static final int MAX_SLIDES = 4;

    final Triangles mesh;
    final TriangleIndex tree;
    private final Zones zones;
    private final FloorGuesses guesses;
    private final NearestPoints nearest;

    /** With nothing cut in. It takes the cleaned triangles over. */
    public Surface(MeshCleaner.Cleaned bare) {
        this(bare.triangles(), new TriangleIndex(bare.tree()), Zones.of(bare.triangles()));
    }

    Surface(Triangles mesh, TriangleIndex tree, Zones zones) {
        this.mesh = mesh;
        this.tree = tree;
        this.zones = zones;
        guesses = new FloorGuesses(mesh, tree, FOOTING);
        nearest = new NearestPoints(mesh, tree);
    }

    /** A surface of its own with the first volumes cut in, into which a {@link Carver} can cut more. */
    public Surface with(List<Volume> volumes, Runnable checkTime) {
        Surface carved = new Carver(this).carve(volumes, 0, checkTime);
        Triangles copy = new Triangles(carved.mesh);
        TriangleTree all = copy.count() == mesh.count() ? tree.uncut : new TriangleTree(copy);
        return new Surface(copy, new TriangleIndex(all), carved.zones);
    }

    /** About how many triangles lie in an area, between two heights. */
    public int trianglesIn(Envelope area, HeightRange span) {
        int count = 0;
        for (int leaf = TriangleTree.END;
                (leaf = tree.nextIn(leaf, area, span.low(), span.high())) != TriangleTree.END; ) {
            count++;
        }
        return count;
    }

    public int triangles() {
        return mesh.count();
    }

    public Zones zones() {
        return zones;
    }

    public int zone(int triangle) {
        return mesh.zone(triangle);
    }

    /**
     * The triangle straight over or under a point, or {@link Triangles#NONE} if some other place on the mesh is less than
     * half as far. So a body that jumps on a slope keeps its place, and one beside a bridge is not on the road below.
     */
    public int floorAt(double x, double y, double z, boolean[] open) {
        int triangle = guesses.confirm(guesses.guess(x, y, z), x, y, z);
        if (triangle == NONE) {
            triangle = searchFloor(x, y, z, open);
            guesses.remember(x, y, z, triangle);
        }
        return triangle;
    }

    /** As {@link #settleInOpen}, for a point that is about to move. It tries the point's own triangle first. */
    public int startOfMove(Point p, boolean[] open) {
        int triangle = guesses.confirm(p.triangle, p.x, p.y, p.z);
        return triangle != NONE && open[mesh.zone(triangle)] ? triangle : settleInOpen(p, open);
    }

    private int searchFloor(double x, double y, double z, boolean[] open) {
        int best = NONE;
        double least = Double.MAX_VALUE;
        for (int leaf = TriangleTree.END; (leaf = tree.nextAt(leaf, x, y)) != TriangleTree.END; ) {
            int triangle = tree.item(leaf);
            if (mesh.contains(triangle, x, y)) {
                if (guesses.isCertain(triangle, x, y, z)) {
                    return triangle;
                }
                // Of two at one height, an open one wins, and then the one that is joined to more.
                int zone = mesh.zone(triangle);
                double gap = Math.abs(mesh.heightAt(triangle, x, y) - z)
                        + (open[zone] ? 0 : 1e-6)
                        + 1e-7 / (1 + zones.islandArea(zone));
                if (gap < least) {
                    least = gap;
                    best = triangle;
                }
            }
        }
        return best == NONE || least <= FOOTING || nearest.triangle(x, y, z, 1, least / 2, zones.all()) == NONE
                ? best
                : NONE;
    }

    /** Moves a point onto the mesh, open or not, and returns its triangle. */
    public int settle(Point p, boolean[] open) {
        int triangle = floorAt(p.x, p.y, p.z, open);
        if (triangle == NONE) {
            triangle = nearest.triangle(p.x, p.y, p.z, 1, Double.MAX_VALUE, zones.all());
            moveInto(triangle, p);
        }
        p.z = mesh.heightAt(triangle, p.x, p.y);
        return triangle;
    }

    /** Moves a point to the nearest open place and returns its triangle. With none, it only comes onto the mesh. */
    public int settleInOpen(Point p, boolean[] open) {
        int triangle = settle(p, open);
        return open[mesh.zone(triangle)] ? triangle : moveToNearest(p, SAME_FLOOR, open);
    }

    /** Moves a point to the nearest in some zones. Returns its triangle, or {@link Triangles#NONE} if there are none. */
    public int moveToNearest(Point p, double heightWeight, boolean[] among) {
        int triangle = nearest.triangle(p.x, p.y, p.z, heightWeight, Double.MAX_VALUE, among);
        if (triangle != NONE) {
            moveInto(triangle, p);
            p.z = mesh.heightAt(triangle, p.x, p.y);
        }
        return triangle;
    }

    /** Whether a straight line leads from a point of an open triangle to a place on an open floor. */
    public boolean leadsTo(int from, double ax, double ay, double bx, double by, double bz, boolean[] open) {
        int end = walk(from, ax, ay, bx, by, open);
        if (end >= 0 ? guesses.isCertain(end, bx, by, bz) : mesh.crossesSquarely(~end, ax, ay, bx, by, BEYOND_DOUBT)) {
            return end >= 0;
        }
        int to = floorAt(bx, by, bz, open);
        if (to == NONE || !open[mesh.zone(to)]) {
            return false;
        }
        return to == end || (mesh.edgeNotCleared(to, bx, by, SKIN) != NONE && connects(from, ax, ay, to, bx, by, open));
    }

    /** Whether a straight line leads from a point of one triangle to a point of another. */
    public boolean connects(int from, double ax, double ay, int to, double bx, double by, boolean[] open) {
        if (from == to) {
            return true;
        }
        double share = mesh.shareToClear(to, bx, by, SKIN);
        return walk(from, ax, ay, mesh.towardCentreX(to, bx, share), mesh.towardCentreY(to, by, share), open) == to;
    }

    /**
     * The share of a ray that a straight walk on the mesh can follow, whatever covers it. An end that is off the mesh
     * stands for the nearest point on it.
     *
     * @param stray how far beside the mesh the ray may end
     * @return 1 if the walk arrives; if it ends on another floor, 0
     */
    public double shareWalkable(double ax, double ay, double az, double bx, double by, double bz, double stray) {
        int from = triangleFor(ax, ay, az);
        int to = triangleFor(bx, by, bz);
        double startX = nearest.x(from, ax, ay);
        double startY = nearest.y(from, ax, ay);
        double endX = nearest.x(to, bx, by);
        double endY = nearest.y(to, bx, by);
        if ((endX - bx) * (endX - bx) + (endY - by) * (endY - by) <= stray * stray
                && connects(from, startX, startY, to, endX, endY, zones.all())) {
            return 1;
        }
        int end = walk(from, startX, startY, bx, by, zones.all());
        return end >= 0 ? 0 : Math.min(Math.nextDown(1.0), mesh.shareBefore(~end, startX, startY, bx, by));
    }

    /** The floor's height where a straight line from a point of a triangle ends or is stopped. */
    public double heightAfter(int from, double ax, double ay, double bx, double by) {
        int end = walk(from, ax, ay, bx, by, zones.all());
        return mesh.heightAt(end >= 0 ? end : ~end / 3, bx, by);
    }

    /** What regions add to the cost of a straight line from a point of a triangle. */
    public double surcharge(int from, double ax, double ay, double bx, double by) {
        double share = mesh.shareToClear(from, ax, ay, SKIN);
        return zones.surcharge(
                mesh,
                from,
                mesh.towardCentreX(from, ax, share),
                mesh.towardCentreY(from, ay, share),
                bx,
                by,
                crossed -> {});
    }

    /** Moves a point of an open triangle, sliding along what stops it, and gives it the floor's height. */
    public void move(int from, Point p, double dx, double dy, boolean[] open) {
        int triangle = from;
        double toX = p.x + dx;
        double toY = p.y + dy;
        if (mesh.edgeNotCleared(triangle, toX, toY, SKIN) == NONE) {
            p.set(toX, toY, mesh.heightAt(triangle, toX, toY));
            p.triangle = triangle;
            return;
        }
        double remaining = 1;
        mesh.clear(triangle, p, SKIN);
        for (int slides = 0; slides < MAX_SLIDES; slides++) {
            int end = mesh.walk(triangle, p.x, p.y, toX, toY, open);
            if (end >= 0) {
                triangle = end;
                p.set(toX, toY);
                break;
            }
            int edge = ~end;
            double share = mesh.shareBefore(edge, p.x, p.y, toX, toY);
            triangle = edge / 3;
            p.set(p.x + (toX - p.x) * share, p.y + (toY - p.y) * share);
            mesh.clear(triangle, p, SKIN);
            remaining *= 1 - share;
            // Projecting the wanted move, not the last slide, lets a body come to rest in a corner.
            double alongX = mesh.dx(edge);
            double alongY = mesh.dy(edge);
            double along = (dx * alongX + dy * alongY) / (alongX * alongX + alongY * alongY) * remaining;
            toX = p.x + alongX * along;
            toY = p.y + alongY * along;
        }
        p.z = mesh.heightAt(triangle, p.x, p.y);
        p.triangle = triangle;
    }

    private int walk(int from, double ax, double ay, double bx, double by, boolean[] open) {
        return mesh.walkFromInside(from, ax, ay, bx, by, SKIN, open);
    }

    private int triangleFor(double x, double y, double z) {
        int triangle = floorAt(x, y, z, zones.all());
        return triangle != NONE ? triangle : nearest.triangle(x, y, z, 1, Double.MAX_VALUE, zones.all());
    }

    private void moveInto(int triangle, Point p) {
        p.set(nearest.x(triangle, p.x, p.y), nearest.y(triangle, p.x, p.y));
        if (!mesh.contains(triangle, p.x, p.y) || isOnBorder(triangle)) {
            mesh.clear(triangle, p, SKIN);
        }
    }

    /** Whether a triangle borders on another zone, where rounding could put a point of its edge into that one. */
    private boolean isOnBorder(int triangle) {
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            if (mesh.twin(edge) != NONE && !zones.isAlike(mesh.zone(mesh.twin(edge) / 3), mesh.zone(triangle))) {
                return true;
            }
        }
        return false;
    }
}
