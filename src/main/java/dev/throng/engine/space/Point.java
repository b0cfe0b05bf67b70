package dev.throng.engine.space;

/** A mutable position, passed in to receive an answer without allocating. Owned by one thread. */
public final class Point {
    public double x;
    public double y;

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }
}
