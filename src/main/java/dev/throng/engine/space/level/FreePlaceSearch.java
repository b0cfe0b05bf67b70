package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Finds a free place for a point that is in or too near a wall, in ever wider squares. Owned by one thread. */
public final class FreePlaceSearch {
    /** How many times farther a place on the point's own side of a wall may be and still be preferred. */
    private static final double OWN_SIDE_PREFERENCE = 16;

    private final IntConsumer tryEdge = this::tryEdge;
    private final Point wanted = new Point();
    private final Point inBounds = new Point();
    private final Point best = new Point();
    private @Nullable Terrain terrain;
    private double hiddenPenalty;
    private double bestCost;
    private int edgesTried;

    void moveToNearest(Terrain terrain, Point p) {
        search(terrain, p, 1);
    }

    /** Returns how many edges it tried. */
    public int moveToOwnSide(Terrain terrain, Point p) {
        search(terrain, p, OWN_SIDE_PREFERENCE);
        return edgesTried;
    }

    private void search(Terrain terrain, Point p, double hiddenPenalty) {
        this.terrain = terrain;
        this.hiddenPenalty = hiddenPenalty;
        wanted.set(p.x, p.y);
        inBounds.set(terrain.box().clampX(p.x), terrain.box().clampY(p.y));
        best.set(inBounds.x, inBounds.y);
        bestCost = Double.POSITIVE_INFINITY;
        edgesTried = 0;
        if (terrain.grid().encloses(inBounds.x, inBounds.y)) {
            double span = terrain.grid().span();
            double reach = Math.max(terrain.radius(), span / 65_536);
            terrain.grid().forEdgesNear(inBounds.x, inBounds.y, reach, tryEdge);
            while (reach < bestCost && reach < span) {
                reach = Math.min(4 * reach, bestCost);
                terrain.grid().forEdgesNear(inBounds.x, inBounds.y, reach, tryEdge);
            }
        }
        p.set(best.x, best.y);
    }

    private void tryEdge(int edge) {
        edgesTried++;
        Terrain ground = Objects.requireNonNull(terrain);
        Corners corners = ground.corners();
        int end = ground.edges().next(edge);
        double dx = corners.x(end) - corners.x(edge);
        double dy = corners.y(end) - corners.y(edge);
        double along = (wanted.x - corners.x(edge)) * dx + (wanted.y - corners.y(edge)) * dy;
        double share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
        double x = corners.x(edge) + dx * share;
        double y = corners.y(edge) + dy * share;
        // Leaving out the way into the bounds keeps the order of places, and no place costs less than its reach.
        double cost = Math.sqrt(Math.max(0, squaredDistance(x, y) - squaredDistance(inBounds.x, inBounds.y)));
        if (cost >= bestCost || !ground.isFree(x, y)) {
            return;
        }
        if (hiddenPenalty > 1 && !ground.level().sees(wanted.x, wanted.y, x, y)) {
            cost *= hiddenPenalty;
        }
        if (cost < bestCost) {
            bestCost = cost;
            best.set(x, y);
        }
    }

    private double squaredDistance(double x, double y) {
        return (x - wanted.x) * (x - wanted.x) + (y - wanted.y) * (y - wanted.y);
    }
}
