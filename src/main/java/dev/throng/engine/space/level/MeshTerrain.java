package dev.throng.engine.space.level;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.mesh.Surface;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The terrain of a level with a navigation mesh. The mesh is already shrunk, so only obstacles and bounds mind the
 * radius. A change of the level is taken in at the next question. Moving allocates nothing.
 */
public final class MeshTerrain implements Terrain {
    private final Level level;
    private FixedMesh fixed;
    private @Nullable CarvedMesh carved;
    private volatile @Nullable MeshState state;

    private volatile long pathGraphBytes;

    MeshTerrain(Level level, CarvedMesh carved) {
        this.level = level;
        fixed = carved.fixed();
        this.carved = carved;
    }

    /** Follows a level that was replaced. */
    synchronized void rebuild(CarvedMesh next) {
        fixed = next.fixed();
        carved = next;
        state = null;
    }

    /** An obstacle or a link was switched, or if {@code reshaped}, an obstacle was added, moved or removed. */
    synchronized void changed(boolean reshaped) {
        if (reshaped) {
            carved = null;
        }
        state = null;
    }

    public MeshState state() {
        MeshState known = state;
        return known != null ? known : catchUp();
    }

    private synchronized MeshState catchUp() {
        MeshState known = state;
        if (known == null) {
            if (carved == null) {
                // Stopping here would leave a command half applied.
                carved = new CarvedMesh(fixed, level.plan(), () -> {});
            }
            known = new MeshState(carved, level, fixed.floors.branches());
            state = known;
        }
        return known;
    }

    /** What a path search needs. It is built on the first call since the level was reshaped. */
    public CarvedMesh.Routes routes() {
        return state().carved().routes(level::checkTime);
    }

    @Override
    public boolean isFree(double x, double y, double z) {
        return openFloorAt(state(), x, y, z) != NONE;
    }

    @Override
    public void nearestFree(Point p) {
        MeshState now = state();
        now.carved().surface().settleInOpen(p, now.open());
    }

    /** Moves a point onto the mesh, whether or not an obstacle covers it there. */
    public void settle(Point p) {
        MeshState now = state();
        now.carved().surface().settle(p, now.open());
    }

    @Override
    public boolean canWalk(double ax, double ay, double az, double bx, double by, double bz) {
        MeshState now = state();
        int from = openFloorAt(now, ax, ay, az);
        return from != NONE && now.carved().surface().leadsTo(from, ax, ay, bx, by, bz, now.open());
    }

    @Override
    public boolean isCutOff(double ax, double ay, double az, double bx, double by, double bz) {
        MeshState now = state();
        Surface surface = now.carved().surface();
        int from = openFloorAt(now, ax, ay, az);
        int to = from == NONE ? NONE : openFloorAt(now, bx, by, bz);
        return to != NONE && !now.leads(surface.zone(from), surface.zone(to));
    }

    @Override
    public boolean hasPath(double ax, double ay, double az, double bx, double by, double bz, Point end) {
        MeshState now = state();
        Surface surface = now.carved().surface();
        end.set(ax, ay, az);
        int from = surface.settleInOpen(end, now.open());
        end.set(bx, by, bz);
        int to = surface.settleInOpen(end, now.open());
        return from != NONE && to != NONE && now.leads(surface.zone(from), surface.zone(to));
    }

    @Override
    public void move(Point p, double dx, double dy) {
        MeshState now = state();
        Surface surface = now.carved().surface();
        int floor = surface.startOfMove(p, now.open());
        if (floor != NONE) {
            surface.move(floor, p, dx, dy, now.open());
        }
    }

    @Override
    public double surcharge(double ax, double ay, double az, double bx, double by, double bz) {
        MeshState now = state();
        int from = now.carved().hasCosts() ? openFloorAt(now, ax, ay, az) : NONE;
        return from == NONE ? 0 : now.carved().surface().surcharge(from, ax, ay, bx, by);
    }

    @Override
    public Shortcuts shortcuts() {
        return state().shortcuts();
    }

    @Override
    public @Nullable Link cheapestLink(double ax, double ay, double az, double bx, double by, double bz) {
        return state().cheapestLink(ax, ay, az, bx, by, bz);
    }

    private static int openFloorAt(MeshState now, double x, double y, double z) {
        Surface surface = now.carved().surface();
        int floor = surface.floorAt(x, y, z, now.open());
        return floor != NONE && now.open()[surface.zone(floor)] ? floor : NONE;
    }

    /** The graph that {@code builder} made on the first call since the level changed. */
    public PathGraph pathGraph(Function<MeshTerrain, PathGraph> builder) {
        return state().pathGraph.get(() -> {
            PathGraph graph = builder.apply(this);
            pathGraphBytes = graph.extraBytes();
            return graph;
        });
    }

    /** Of the last graph, since the next is about as large. */
    long pathGraphBytes() {
        return pathGraphBytes;
    }

    synchronized int copiedTriangles() {
        return carved == null || fixed.floors.isShared(carved.surface())
                ? 0
                : carved.surface().triangles();
    }
}
