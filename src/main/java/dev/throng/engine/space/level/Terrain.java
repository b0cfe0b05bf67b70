package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A level as a body of one radius meets it, which leaves the body a point. It follows the level's changes. Safe on any
 * thread while the level is not changing.
 *
 * <p>A place has a height, which says which floor is meant. The forms without one are for callers on a flat level.
 */
public interface Terrain {
    boolean isFree(double x, double y, double z);

    default boolean isFree(double x, double y) {
        return isFree(x, y, 0);
    }

    /** Moves a point to the nearest free place. If the level has none, it only comes within the bounds. */
    void nearestFree(Point p);

    /** Whether the whole straight line is free. */
    boolean canWalk(double ax, double ay, double az, double bx, double by, double bz);

    default boolean canWalk(double ax, double ay, double bx, double by) {
        return canWalk(ax, ay, 0, bx, by, 0);
    }

    /** Whether both places are free, and no walk or link leads from the first to the second. It needs no search. */
    boolean isCutOff(double ax, double ay, double az, double bx, double by, double bz);

    default boolean isCutOff(double ax, double ay, double bx, double by) {
        return isCutOff(ax, ay, 0, bx, by, 0);
    }

    /**
     * Whether a path from a to b exists, without a search. Either may be no free place, and then stands for the one
     * that a path would use instead. {@code end} is set to that of b.
     */
    boolean hasPath(double ax, double ay, double az, double bx, double by, double bz, Point end);

    /** Moves a free point, stopping at walls and bounds and sliding along them. */
    void move(Point p, double dx, double dy);

    /** What regions add to the cost of a straight line, beyond its length. */
    double surcharge(double ax, double ay, double az, double bx, double by, double bz);

    Shortcuts shortcuts();

    /** The cheapest of the enabled links from one place to another, if there is any. */
    @Nullable
    Link cheapestLink(double ax, double ay, double az, double bx, double by, double bz);

    /** The link that a path means when it has these two corners in a row, or null if it means a walk. */
    default @Nullable Link linkBetween(double ax, double ay, double az, double bx, double by, double bz) {
        Link link = cheapestLink(ax, ay, az, bx, by, bz);
        boolean walks = link == null
                || (canWalk(ax, ay, az, bx, by, bz)
                        && Vec.length(bx - ax, by - ay) + surcharge(ax, ay, az, bx, by, bz) < link.pathCost());
        return walks ? null : link;
    }
}
