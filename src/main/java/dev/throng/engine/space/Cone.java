package dev.throng.engine.space;

/** The directions within an angle of a facing. It takes offsets from its apex, which lies within it. */
public record Cone(double forwardX, double forwardY, double cosine) {
    /** Keeps a point on the very edge inside. */
    private static final double NOISE = 1e-9;

    /** {@code degrees} is the whole cone. */
    public static Cone of(double facing, double degrees) {
        return new Cone(Angles.cos(facing), Angles.sin(facing), Angles.cos(degrees * (Math.PI / 360)));
    }

    public boolean contains(double dx, double dy) {
        return dx * forwardX + dy * forwardY >= (cosine - NOISE) * Vec.length(dx, dy);
    }

    /** True only if all of a disc lies within it. */
    public boolean containsDisc(double dx, double dy, double radius) {
        return depth(dx, dy) > 2 * radius;
    }

    /** True only if none of a disc lies within it. */
    public boolean missesDisc(double dx, double dy, double radius) {
        return depth(dx, dy) < -2 * radius * (1 + NOISE);
    }

    /** Not negative inside. It changes by at most twice the distance that a point moves. */
    private double depth(double dx, double dy) {
        return dx * forwardX + dy * forwardY - (cosine - NOISE) * Vec.length(dx, dy);
    }
}
