package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/**
 * The {@link Operation}s on vectors. A missing z is NaN and counts as 0, and a result lacks one only if every operand
 * does. In a flat world no vector has one.
 */
public final class Vectors {
    private Vectors() {}

    public static boolean flat(double x, double y, Point out) {
        out.set(x, y, Point.NO_Z);
        return !Double.isNaN(x + y);
    }

    public static boolean withHeight(double x, double y, double z, Agent agent, Point out) {
        out.set(x, y, agent.hasFloors() ? z : Point.NO_Z);
        return !Double.isNaN(x + y + z);
    }

    public static double x(double x, double y, double z) {
        return x;
    }

    public static double y(double x, double y, double z) {
        return y;
    }

    public static double z(double x, double y, double z) {
        return or(z, 0);
    }

    public static boolean isPresent(double x, double y, double z) {
        return true;
    }

    public static void add(double ax, double ay, double az, double bx, double by, double bz, Point out) {
        out.set(ax + bx, ay + by, Double.isNaN(az) ? bz : az + or(bz, 0));
    }

    public static void subtract(double ax, double ay, double az, double bx, double by, double bz, Point out) {
        out.set(ax - bx, ay - by, Double.isNaN(az) ? -bz : az - or(bz, 0));
    }

    public static void scale(@Needed double factor, double x, double y, double z, Point out) {
        out.set(x * factor, y * factor, z * factor);
    }

    public static double length(double x, double y, double z) {
        return Vec.length(x, y, or(z, 0));
    }

    public static double angle(double x, double y, double z) {
        return Angles.of(x, y);
    }

    public static double dot(double ax, double ay, double az, double bx, double by, double bz) {
        return ax * bx + ay * by + or(az, 0) * or(bz, 0);
    }

    /** To the first place from the second. Of places, one that lacks a z is at the agent's own height. */
    public static void toFrom(
            double ax, double ay, double az, double bx, double by, double bz, Agent agent, Point out) {
        out.set(ax - bx, ay - by, Double.isNaN(az) ? heightOf(az, agent) - bz : az - heightOf(bz, agent));
    }

    public static void normalize(double x, double y, double z, Point out) {
        double length = length(x, y, z);
        if (length > 0) {
            out.set(x / length, y / length, z / length);
        } else {
            out.set(x, y, z);
        }
    }

    public static void rotate(@Needed double angle, double x, double y, double z, Point out) {
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        out.set(x * cos - y * sin, x * sin + y * cos, z);
    }

    public static boolean place(double x, double y, double z, Agent agent, Point out) {
        out.set(x, y, z);
        return Expression.asPlace(agent, out);
    }

    /** A vector with no z is at the agent's own height. */
    static double heightOf(double z, Agent agent) {
        if (!Double.isNaN(z)) {
            return z;
        }
        if (agent.hasFloors()) {
            agent.sleep().watch(agent.ref());
        }
        return agent.z();
    }

    static double or(double z, double otherwise) {
        return Double.isNaN(z) ? otherwise : z;
    }
}
