package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.value.Datum;

/** The {@link Operation}s on numbers. A missing number is NaN, and a comparison with one is neither true nor false. */
public final class Numbers {
    private Numbers() {}

    public static double add(double a, double b) {
        return a + b;
    }

    public static double subtract(double a, double b) {
        return a - b;
    }

    public static double multiply(double a, double b) {
        return a * b;
    }

    public static double divide(double a, double b) {
        return a / divisor(b);
    }

    public static double remainder(double a, double b) {
        return a % divisor(b);
    }

    public static double power(double base, double exponent) {
        if (base < 0 && exponent != Math.rint(exponent) && !Double.isNaN(exponent)) {
            throw new EvaluationException("a fractional power of a negative number");
        }
        return Double.isNaN(base) ? base : StrictMath.pow(base, exponent);
    }

    public static Datum less(double a, double b) {
        return a < b ? Datum.TRUE : a >= b ? Datum.FALSE : Datum.NULL;
    }

    public static Datum atMost(double a, double b) {
        return a <= b ? Datum.TRUE : a > b ? Datum.FALSE : Datum.NULL;
    }

    public static Datum greater(double a, double b) {
        return less(b, a);
    }

    public static Datum atLeast(double a, double b) {
        return atMost(b, a);
    }

    public static Datum equal(double a, double b) {
        return a == b ? Datum.TRUE : a < b || a > b ? Datum.FALSE : Datum.NULL;
    }

    public static double abs(double number) {
        return Math.abs(number);
    }

    public static double sign(double number) {
        return Math.signum(number);
    }

    public static double floor(double number) {
        return Math.floor(number);
    }

    public static double ceil(double number) {
        return Math.ceil(number);
    }

    public static double round(double number) {
        return Math.floor(number + 0.5);
    }

    public static double sqrt(double number) {
        if (number < 0) {
            throw new EvaluationException("the square root of a negative number");
        }
        return Math.sqrt(number);
    }

    public static double sin(double angle) {
        return StrictMath.sin(angle);
    }

    public static double cos(double angle) {
        return StrictMath.cos(angle);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double clamp(double number, double lowest, double highest) {
        return min(max(number, lowest), highest);
    }

    public static double lerp(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    public static double random(Agent agent) {
        return agent.random();
    }

    public static double randomBetween(double from, double to, Agent agent) {
        return agent.random(from, to);
    }

    public static double finiteOrMissing(double number) {
        return Double.isFinite(number) ? number : Double.NaN;
    }

    private static double divisor(double number) {
        if (number == 0) {
            throw new EvaluationException("division by zero");
        }
        return number;
    }
}
