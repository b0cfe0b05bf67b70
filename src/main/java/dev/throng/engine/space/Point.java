package dev.throng.engine.space;

/** A mutable position, passed in to receive an answer without allocating. Owned by one thread. */
public final class Point {
    /** In {@link #z}, marks a vector that has no height. */
    public static final double NO_Z = Double.NaN;

    public double x;
    public double y;

    /** The height, which says which floor is meant where several lie over each other. A flat level ignores it. */
    public double z;

    /** On a mesh, the triangle where its last move ended. A wrong one makes the next move slower, and changes nothing else. */
    public int triangle;

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public void set(double x, double y, double z) {
        set(x, y);
        this.z = z;
    }

    public double zOr(double otherwise) {
        return Double.isNaN(z) ? otherwise : z;
    }

    public Vec toVec() {
        return Double.isNaN(z) ? new Vec(x, y) : new Vec(x, y, z);
    }
}
