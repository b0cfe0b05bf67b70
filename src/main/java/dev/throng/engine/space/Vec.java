package dev.throng.engine.space;

/** A point or direction on the plane, in world units. The tick itself works on bare coordinates. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public double distanceTo(Vec other) {
        return length(other.x - x, other.y - y);
    }

    /** Unlike {@link Math#hypot}, this is exactly rounded on every platform, and fast. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
