package dev.throng.engine.space.mesh;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Vertices in space, and polygons that list them by index. Immutable, and equal by content. */
public final class Polygons {
    /** A corner may turn inward by this much, as rounding leaves it, and its polygon still counts as convex. */
    private static final double DENT = 0.01;

    private final double[] coordinates;
    private final int[] starts;
    private final int[] corners;

    /** Takes ownership of the x, y, z triples. See {@link #faultOf} for what it does not check. */
    public Polygons(double[] coordinates, List<int[]> polygons) {
        this.coordinates = coordinates;
        corners = polygons.stream().flatMapToInt(IntStream::of).toArray();
        starts = new int[polygons.size() + 1];
        for (int i = 0; i < polygons.size(); i++) {
            starts[i + 1] = starts[i] + polygons.get(i).length;
        }
    }

    /** As the journal keeps it. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Stored(double[] coordinates, List<int[]> polygons) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Polygons of(Stored stored) {
        return new Polygons(stored.coordinates(), stored.polygons());
    }

    @JsonValue
    Stored stored() {
        return new Stored(
                coordinates, IntStream.range(0, count()).mapToObj(this::polygon).toList());
    }

    public int vertices() {
        return coordinates.length / 3;
    }

    public double x(int vertex) {
        return coordinates[3 * vertex];
    }

    public double y(int vertex) {
        return coordinates[3 * vertex + 1];
    }

    public double z(int vertex) {
        return coordinates[3 * vertex + 2];
    }

    public int count() {
        return starts.length - 1;
    }

    /** A copy of one polygon's indices. */
    public int[] polygon(int index) {
        return Arrays.copyOfRange(corners, starts[index], starts[index + 1]);
    }

    /** How many triangles the polygons make. */
    public int triangles() {
        return corners.length - 2 * count();
    }

    /** Why a polygon cannot be a floor or an occluder, as a phrase such as "is not convex". */
    public Optional<String> faultOf(int index) {
        int[] polygon = polygon(index);
        if (polygon.length < 3) {
            return Optional.of("has fewer than 3 vertices");
        }
        for (int vertex : polygon) {
            if (vertex < 0 || vertex >= vertices()) {
                return Optional.of("names vertex " + vertex + ", but "
                        + (vertices() == 0 ? "there are none" : "they are numbered 0 to " + (vertices() - 1)));
            }
        }
        return polygon.length == 3 || isConvex(polygon)
                ? Optional.empty()
                : Optional.of("is not convex, seen from above");
    }

    /** Twice the area that a polygon covers on the ground; positive if it winds anticlockwise. */
    double doubleArea(int[] polygon) {
        double sum = 0;
        for (int i = 2; i < polygon.length; i++) {
            sum += turn(polygon[0], polygon[i - 1], polygon[i]);
        }
        return sum;
    }

    /** No vertex lies outside any side, which also rules out a star. */
    private boolean isConvex(int[] polygon) {
        double winding = doubleArea(polygon) < 0 ? -1 : 1;
        for (int i = 0; i < polygon.length; i++) {
            int from = polygon[i];
            int to = polygon[(i + 1) % polygon.length];
            double length = Math.abs(x(to) - x(from)) + Math.abs(y(to) - y(from));
            for (int vertex : polygon) {
                if (length > DENT && winding * turn(from, to, vertex) < -DENT * length) {
                    return false;
                }
            }
        }
        return true;
    }

    private double turn(int a, int b, int c) {
        return (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polygons same
                && Arrays.equals(coordinates, same.coordinates)
                && Arrays.equals(starts, same.starts)
                && Arrays.equals(corners, same.corners);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(coordinates) + Arrays.hashCode(corners);
    }

    @Override
    public String toString() {
        return count() + " polygons on " + vertices() + " vertices";
    }
}
