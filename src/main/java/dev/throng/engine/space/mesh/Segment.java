package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.next;

import dev.throng.engine.space.Vec;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A straight line from a to b, seen from above. */
record Segment(double ax, double ay, double bx, double by, double length) {
    Segment(double ax, double ay, double bx, double by) {
        this(ax, ay, bx, by, Vec.length(bx - ax, by - ay));
    }

    /**
     * Where a linear function is zero in a triangle, or null if that is no more than a point.
     *
     * @param atOrigin its value at the start of an edge, which counts as zero within the tolerance
     */
    static @Nullable Segment chord(Triangles mesh, int triangle, IntToDoubleFunction atOrigin, double tolerance) {
        Segment chord = null;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            double from = atOrigin.applyAsDouble(edge);
            double to = atOrigin.applyAsDouble(next(edge));
            boolean isZero = Math.abs(from) <= tolerance;
            if (isZero || (Math.abs(to) > tolerance && (from < 0) != (to < 0))) {
                double share = isZero ? 0 : from / (from - to);
                double x = mesh.x(edge) + mesh.dx(edge) * share;
                double y = mesh.y(edge) + mesh.dy(edge) * share;
                chord = chord == null ? new Segment(x, y, x, y) : chord.stretchedTo(x, y);
            }
        }
        return chord == null || chord.length == 0 ? null : chord;
    }

    /** The longest that two of its ends and a third point in line with them make. */
    private Segment stretchedTo(double x, double y) {
        Segment fromStart = new Segment(ax, ay, x, y);
        Segment fromEnd = new Segment(bx, by, x, y);
        Segment longer = fromStart.length >= fromEnd.length ? fromStart : fromEnd;
        return longer.length > length ? longer : this;
    }

    /** Its part in a triangle, which passes through any corner within the tolerance; or null if it has none. */
    @Nullable
    Segment within(Triangles mesh, int triangle, double tolerance) {
        Segment chord = length == 0 ? null : chord(mesh, triangle, e -> aside(mesh.x(e), mesh.y(e)), tolerance);
        if (chord == null) {
            return null;
        }
        if (along(chord.ax, chord.ay) > along(chord.bx, chord.by)) {
            chord = new Segment(chord.bx, chord.by, chord.ax, chord.ay);
        }
        double enters = along(chord.ax, chord.ay);
        double leaves = along(chord.bx, chord.by);
        if (enters >= length || leaves <= 0) {
            return null;
        }
        return new Segment(
                enters < 0 ? ax : chord.ax,
                enters < 0 ? ay : chord.ay,
                leaves > length ? bx : chord.bx,
                leaves > length ? by : chord.by);
    }

    /** The part of its line that lies within reach of a point's place on that line. */
    Segment around(double x, double y, double reach) {
        double first = (along(x, y) - reach) / length;
        double last = (along(x, y) + reach) / length;
        return new Segment(
                ax + (bx - ax) * first, ay + (by - ay) * first, ax + (bx - ax) * last, ay + (by - ay) * last);
    }

    /** How far a point lies ahead of its start. */
    double along(double x, double y) {
        return ((bx - ax) * (x - ax) + (by - ay) * (y - ay)) / length;
    }

    /** How far a point lies to its left. */
    double aside(double x, double y) {
        return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length;
    }
}
