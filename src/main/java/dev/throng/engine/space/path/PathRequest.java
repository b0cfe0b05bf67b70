package dev.throng.engine.space.path;

import dev.throng.engine.space.Point;
import java.util.ArrayList;
import java.util.List;

/** What a path is wanted for. It can be filled again and again. Owned by one thread. */
public final class PathRequest {
    /** Ground that the centre of the walker keeps out of. */
    record Circle(double x, double y, double z, double radius) {}

    final Point from = new Point();
    final Point to = new Point();
    final List<Circle> circles = new ArrayList<>();
    boolean partial;

    /** Starts a new request. */
    public PathRequest between(double ax, double ay, double az, double bx, double by, double bz) {
        from.set(ax, ay, az);
        to.set(bx, by, bz);
        circles.clear();
        partial = false;
        return this;
    }

    /** If the goal is out of reach, the path ends as near to it as it can. */
    public PathRequest orNearest() {
        partial = true;
        return this;
    }

    /**
     * Keeps the walker's centre out of a circle, so its radius is that of both bodies together. One that holds the
     * start shrinks to leave it out, and one that holds the goal is ignored.
     */
    public PathRequest avoiding(double x, double y, double radius) {
        return avoiding(x, y, from.z, radius);
    }

    /** As above, on the floor at this height rather than the start's. */
    public PathRequest avoiding(double x, double y, double z, double radius) {
        circles.add(new Circle(x, y, z, radius));
        return this;
    }
}
