package dev.throng.engine.space;

import java.util.stream.IntStream;

/**
 * Trigonometry in plain arithmetic, good to about 1e-12. {@link Math} may differ between machines, and {@link
 * StrictMath} is too slow to call for every agent on every tick.
 */
public final class Angles {
    public static final double TURN = 2 * Math.PI;

    private static final int TANGENT_STEPS = 32;
    private static final double[] ARCTANGENTS = IntStream.rangeClosed(0, TANGENT_STEPS)
            .mapToDouble(step -> StrictMath.atan((double) step / TANGENT_STEPS))
            .toArray();

    private static final int TURN_STEPS = 256;
    private static final double[] SINES =
            IntStream.range(0, TURN_STEPS).mapToDouble(Angles::exactSine).toArray();

    private Angles() {}

    /** The angle of a direction, from -pi to pi; 0 for no direction. */
    public static double of(double x, double y) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        if (up == 0) {
            return x < 0 ? Math.PI : 0;
        }
        // The octant cannot be predicted, so signs choose it and no branch does.
        double angle = arctangent(Math.min(across, up) / Math.max(across, up));
        angle = Math.PI / 4 + Math.copySign(Math.PI / 4 - angle, up - across);
        return Math.copySign(Math.PI / 2 - Math.copySign(Math.PI / 2 - angle, x), y);
    }

    public static double sin(double angle) {
        return sine(angle, 0);
    }

    public static double cos(double angle) {
        return sine(angle, TURN_STEPS / 4);
    }

    /** The same direction, from -pi to pi. */
    public static double wrap(double angle) {
        return Math.abs(angle) <= Math.PI ? angle : angle - TURN * Math.rint(angle / TURN);
    }

    /** Turns a fraction of the short way from one angle to another. */
    public static double ease(double from, double to, double fraction) {
        return fraction >= 1 ? to : wrap(from + wrap(to - from) * fraction);
    }

    /** The nearest tabled value, plus a short series for the small rest. */
    private static double arctangent(double tangent) {
        int step = (int) (tangent * TANGENT_STEPS + 0.5);
        double near = (double) step / TANGENT_STEPS;
        double rest = (tangent - near) / (1 + tangent * near);
        double square = rest * rest;
        return ARCTANGENTS[step] + rest * (1 - square * (1.0 / 3 - square * (1.0 / 5)));
    }

    private static double sine(double angle, int lead) {
        double steps = Math.rint(angle * (TURN_STEPS / TURN));
        double rest = angle - steps * (TURN / TURN_STEPS);
        double square = rest * rest;
        int step = (int) (long) steps + lead;
        return SINES[step & (TURN_STEPS - 1)] * (1 - square * (0.5 - square * (1.0 / 24)))
                + SINES[(step + TURN_STEPS / 4) & (TURN_STEPS - 1)]
                        * rest
                        * (1 - square * (1.0 / 6 - square * (1.0 / 120)));
    }

    private static double exactSine(int step) {
        return step % (TURN_STEPS / 2) == 0 ? 0 : StrictMath.sin(step * TURN / TURN_STEPS);
    }
}
