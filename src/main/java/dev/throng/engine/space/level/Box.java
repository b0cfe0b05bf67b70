package dev.throng.engine.space.level;

import dev.throng.engine.space.Bounds;
import org.jspecify.annotations.Nullable;

/** Where the bounds let a body's centre be, borders included. */
record Box(double minX, double minY, double maxX, double maxY) {
    private static final Box PLANE = new Box(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

    /** A body too wide for the bounds is held on their middle line. */
    static Box inside(@Nullable Bounds bounds, double radius) {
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

    boolean isLimited() {
        return !equals(PLANE);
    }

    boolean contains(double x, double y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    double clampX(double x) {
        return x < minX ? minX : x > maxX ? maxX : x;
    }

    double clampY(double y) {
        return y < minY ? minY : y > maxY ? maxY : y;
    }
}
