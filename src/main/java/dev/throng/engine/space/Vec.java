package dev.throng.engine.space;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A point or direction, in world units. The tick itself works on bare coordinates.
 *
 * @param z the height, which only a world with floors has
 */
public record Vec(
        double x,
        double y,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double z) {
    public static final Vec ZERO = new Vec(0, 0);

    public Vec(double x, double y) {
        this(x, y, null);
    }

    public double zOr(double otherwise) {
        return z == null ? otherwise : z;
    }

    /** A missing height counts as 0. */
    public double distanceTo(Vec other) {
        return length(other.x - x, other.y - y, other.zOr(0) - zOr(0));
    }

    /** Unlike {@link Math#hypot}, this is exactly rounded on every platform, and fast. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
