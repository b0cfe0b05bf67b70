package dev.throng.engine.crowd;

import dev.throng.engine.space.Point;

/** Limits on how fast an agent may go in some directions, and the nearest velocity that keeps them all. */
final class VelocityLimits {
    private static final double NOISE = 1e-9;

    private final double[] xs = new double[NearBodies.MOST + 1];
    private final double[] ys = new double[xs.length];
    private final double[] speeds = new double[xs.length];
    private int size;

    void clear() {
        size = 0;
    }

    /** Allows at most {@code speed}, which is not negative, in a unit direction. Standing still is thus allowed. */
    void add(double x, double y, double speed) {
        xs[size] = x;
        ys[size] = y;
        speeds[size++] = speed;
    }

    /** Moves a velocity to the nearest that is allowed, and says whether it had to. */
    boolean apply(Point velocity) {
        double wantedX = velocity.x;
        double wantedY = velocity.y;
        boolean changed = false;
        for (int i = 0; i < size; i++) {
            if (velocity.x * xs[i] + velocity.y * ys[i] > speeds[i] + NOISE) {
                slideAlong(i, wantedX, wantedY, velocity);
                changed = true;
            }
        }
        return changed;
    }

    /** The best velocity lies on the line of a limit that the best so far breaks, within the limits before it. */
    private void slideAlong(int limit, double wantedX, double wantedY, Point out) {
        double footX = xs[limit] * speeds[limit];
        double footY = ys[limit] * speeds[limit];
        double alongX = -ys[limit];
        double alongY = xs[limit];
        double along = wantedX * alongX + wantedY * alongY;
        for (int i = 0; i < limit; i++) {
            double slope = alongX * xs[i] + alongY * ys[i];
            double room = speeds[i] - footX * xs[i] - footY * ys[i];
            if (along * slope > room && Math.abs(slope) > NOISE) {
                along = room / slope;
            }
        }
        out.set(footX + along * alongX, footY + along * alongY);
    }
}
