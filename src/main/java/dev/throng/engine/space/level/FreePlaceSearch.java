package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.solid.Box;
import dev.throng.engine.space.solid.Corners;
import dev.throng.engine.space.solid.Solids;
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
    private @Nullable FlatTerrain terrain;
    private @Nullable Point origin;
    private double hiddenPenalty;
    private double bestCost;
    private int edgesTried;

    void moveToNearest(FlatTerrain terrain, Point p) {
        search(terrain, p, 1, null);
    }

    /** Returns how many edges it tried. */
    public int moveToOwnSide(FlatTerrain terrain, Point p) {
        search(terrain, p, OWN_SIDE_PREFERENCE, null);
        return edgesTried;
    }

    /** Moves a point that cannot be reached from a free place to the nearest that can. Returns the edges it tried. */
    public int moveWithinReach(FlatTerrain terrain, Point p, Point from) {
        search(terrain, p, 1, from);
        return edgesTried;
    }

    private void search(FlatTerrain terrain, Point p, double hiddenPenalty, @Nullable Point origin) {
        this.terrain = terrain;
        this.hiddenPenalty = hiddenPenalty;
        this.origin = origin;
        wanted.set(p.x, p.y);
        inBounds.set(terrain.box().clampX(p.x), terrain.box().clampY(p.y));
        best.set(inBounds.x, inBounds.y);
        bestCost = Double.POSITIVE_INFINITY;
        edgesTried = 0;
        Solids solids = terrain.solids();
        if (origin != null || solids.encloses(inBounds.x, inBounds.y)) {
            double span = solids.extent().reachFrom(inBounds.x, inBounds.y);
            double reach = Math.max(terrain.radius(), span / 65_536);
            solids.forEdgesNear(inBounds.x, inBounds.y, reach, tryEdge);
            while (reach < bestCost && reach < span) {
                reach = Math.min(4 * reach, bestCost);
                solids.forEdgesNear(inBounds.x, inBounds.y, reach, tryEdge);
            }
            if (solids.hasOthersOn()) {
                Box box = terrain.box();
                terrain.junctionCache()
                        .forJunctionsNear(
                                solids,
                                inBounds.x,
                                inBounds.y,
                                Math.min(span, bestCost),
                                nook -> tryPlace(terrain, box.clampX(nook.x()), box.clampY(nook.y())));
            }
        }
        p.set(best.x, best.y);
    }

    private void tryEdge(int number) {
        edgesTried++;
        FlatTerrain ground = Objects.requireNonNull(terrain);
        int part = ground.solids().partOf(number);
        int edge = number - ground.solids().firstEdge(part);
        Corners corners = ground.solids().part(part).corners();
        int end = ground.solids().part(part).edges().next(edge);
        double dx = corners.x(end) - corners.x(edge);
        double dy = corners.y(end) - corners.y(edge);
        double along = (wanted.x - corners.x(edge)) * dx + (wanted.y - corners.y(edge)) * dy;
        double share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
        tryPlace(ground, corners.x(edge) + dx * share, corners.y(edge) + dy * share);
    }

    private void tryPlace(FlatTerrain ground, double x, double y) {
        // Leaving out the way into the bounds keeps the order of places, and no place costs less than its reach.
        double cost = Math.sqrt(Math.max(0, squaredDistance(x, y) - squaredDistance(inBounds.x, inBounds.y)));
        if (cost >= bestCost || !ground.isFree(x, y) || (origin != null && ground.isCutOff(origin.x, origin.y, x, y))) {
            return;
        }
        if (hiddenPenalty > 1 && !ground.level().isOpenBetween(wanted.x, wanted.y, x, y)) {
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
