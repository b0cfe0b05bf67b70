package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic on vectors. A missing z counts as 0, and a result lacks one only if every operand does. In a flat world
 * no vector has one.
 */
final class Vectors {
    private Vectors() {}

    static Expression of(Expression xOperand, Expression yOperand, @Nullable Expression zOperand) {
        Expression x = Operators.as(ValueType.NUMBER, xOperand, "x");
        Expression y = Operators.as(ValueType.NUMBER, yOperand, "y");
        Expression z = zOperand == null ? null : Operators.as(ValueType.NUMBER, zOperand, "z");
        if (x.constant() instanceof Datum.Num across && y.constant() instanceof Datum.Num along) {
            if (z == null) {
                return Constant.of(new Datum.Vector(across.value(), along.value()));
            }
            if (z.constant() instanceof Datum.Num up) {
                return Constant.of(new Datum.Vector(across.value(), along.value(), up.value()));
            }
        }
        return Computed.vector((agent, out) -> {
            double across = x.number(agent);
            double along = y.number(agent);
            double up = z == null ? 0 : z.number(agent);
            out.set(across, along, z != null && agent.hasFloors() ? up : Point.NO_Z);
            return !Double.isNaN(across + along + up);
        });
    }

    static Expression component(Expression operand, String name) {
        ToDoubleFunction<Point> part = switch (name) {
            case "x" -> point -> point.x;
            case "y" -> point -> point.y;
            case "z" -> point -> point.zOr(0);
            default ->
                throw new CompileException(
                        "only .x, .y and .z can follow a dot; for an agent, use a function such as hp(agent)");
        };
        return measure(Operators.as(ValueType.VECTOR, operand, "what stands before ." + name), part);
    }

    static Expression offset(String symbol, Expression leftOperand, int sign, Expression rightOperand) {
        String role = "with a vector, the other side of '" + symbol + "'";
        Expression left = Operators.as(ValueType.VECTOR, leftOperand, role);
        Expression right = Operators.as(ValueType.VECTOR, rightOperand, role);
        return Computed.vector((agent, out) -> {
            if (!left.point(agent, out)) {
                return false;
            }
            double x = out.x;
            double y = out.y;
            double z = out.z;
            boolean present = right.point(agent, out);
            out.set(x + sign * out.x, y + sign * out.y, Double.isNaN(z) ? sign * out.z : z + sign * out.zOr(0));
            return present;
        });
    }

    static Expression scale(Expression vector, Expression factor) {
        return Computed.vector((agent, out) -> {
            double by = factor.number(agent);
            boolean present = !Double.isNaN(by) && vector.point(agent, out);
            out.set(out.x * by, out.y * by, out.z * by);
            return present;
        });
    }

    static Expression length(Expression vector) {
        return measure(vector, point -> Vec.length(point.x, point.y, point.zOr(0)));
    }

    static Expression angle(Expression vector) {
        return measure(vector, point -> Angles.of(point.x, point.y));
    }

    static Expression dot(Expression first, Expression second) {
        return Computed.number(agent -> {
            Point point = agent.point();
            if (!first.point(agent, point)) {
                return Double.NaN;
            }
            double x = point.x;
            double y = point.y;
            double z = point.zOr(0);
            return second.point(agent, point) ? x * point.x + y * point.y + z * point.zOr(0) : Double.NaN;
        });
    }

    /** From one place to another. Of places, one that lacks a z is at the agent's own height. */
    static Expression between(Expression from, Expression to) {
        return Computed.vector((agent, out) -> {
            if (!to.point(agent, out)) {
                return false;
            }
            double x = out.x;
            double y = out.y;
            double z = out.z;
            boolean present = from.point(agent, out);
            out.set(x - out.x, y - out.y, Double.isNaN(z) ? agent.z() - out.z : z - out.zOr(agent.z()));
            return present;
        });
    }

    /** It evaluates {@code from} first, which shows when both sides draw a random number. */
    static Expression distance(Expression from, Expression to) {
        return length(between(to, from));
    }

    static Expression normalize(Expression vector) {
        return Computed.vector((agent, out) -> {
            boolean present = vector.point(agent, out);
            double length = Vec.length(out.x, out.y, out.zOr(0));
            if (length > 0) {
                out.set(out.x / length, out.y / length, out.z / length);
            }
            return present;
        });
    }

    static Expression rotate(Expression vector, Expression angle) {
        return Computed.vector((agent, out) -> {
            double by = angle.number(agent);
            if (!Double.isFinite(by) || !vector.point(agent, out)) {
                return false;
            }
            double cos = Angles.cos(by);
            double sin = Angles.sin(by);
            out.set(out.x * cos - out.y * sin, out.x * sin + out.y * cos);
            return true;
        });
    }

    /** Whether two values of any type are equal, by these rules if both are vectors. */
    static boolean areEqual(Datum one, Datum other, Agent agent) {
        if (one instanceof Datum.Vector a && other instanceof Datum.Vector b) {
            return Double.compare(a.x(), b.x()) == 0
                    && Double.compare(a.y(), b.y()) == 0
                    && (!agent.hasFloors() || a.zOr(0) == b.zOr(0));
        }
        return one.equals(other);
    }

    private static Expression measure(Expression vector, ToDoubleFunction<Point> measure) {
        return Computed.number(
                agent -> vector.point(agent, agent.point()) ? measure.applyAsDouble(agent.point()) : Double.NaN);
    }
}
