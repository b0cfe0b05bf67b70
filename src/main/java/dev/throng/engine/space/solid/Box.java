package dev.throng.engine.space.solid;

import dev.throng.engine.space.Bounds;
import org.jspecify.annotations.Nullable;

/** A rectangle, borders included, such as the one that the bounds keep a body's centre in. */
public record Box(double minX, double minY, double maxX, double maxY) {
    public static final Box PLANE = new Box(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

    /** A body too wide for the bounds is held on their middle line. */
    public static Box inside(@Nullable Bounds bounds, double radius) {
        if (bounds == null) {
            return PLANE;
        }
        double middleX = (bounds.min().x() + bounds.max().x()) / 2;
        double middleY = (bounds.min().y() + bounds.max().y()) / 2;
        return new Box(
                Math.min(bounds.min().x() + radius, middleX),
                Math.min(bounds.min().y() + radius, middleY),
                Math.max(bounds.max().x() - radius, middleX),
                Math.max(bounds.max().y() - radius, middleY));
    }

    /** Holds nothing if there are no edges. */
    static Box round(Edges edges) {
        double left = Double.MAX_VALUE;
        double bottom = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double top = -Double.MAX_VALUE;
        for (int edge = 0; edge < edges.count(); edge++) {
            left = Math.min(left, edges.x(edge));
            bottom = Math.min(bottom, edges.y(edge));
            right = Math.max(right, edges.x(edge));
            top = Math.max(top, edges.y(edge));
        }
        return new Box(left, bottom, right, top);
    }

    static Box round(double ax, double ay, double bx, double by) {
        return new Box(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
    }

    Box with(Box other) {
        return new Box(
                Math.min(minX, other.minX), Math.min(minY, other.minY),
                Math.max(maxX, other.maxX), Math.max(maxY, other.maxY));
    }

    /** No point of the box is farther from this one. */
    public double reachFrom(double x, double y) {
        return Math.max(x - minX, maxX - x) + Math.max(y - minY, maxY - y);
    }

    boolean isLimited() {
        return !equals(PLANE);
    }

    public boolean contains(double x, double y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    public double clampX(double x) {
        return x < minX ? minX : x > maxX ? maxX : x;
    }

    public double clampY(double y) {
        return y < minY ? minY : y > maxY ? maxY : y;
    }
}
