package dev.throng.engine.space;

/** A mutable position, passed in to receive an answer without allocating. Owned by one thread. */
public final class Point {
    public double x;
    public double y;

    /** The height, which says which floor is meant where several lie over each other. A flat level ignores it. */
    public double z;

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public void set(double x, double y, double z) {
        set(x, y);
        this.z = z;
    }
}
