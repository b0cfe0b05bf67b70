package dev.throng.engine.space.path;

import dev.throng.engine.space.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The corners of a walk after its start, ending with its end point. Immutable. */
public final class Path {
    private final double[] coordinates;
    private final double @Nullable [] heights;

    /** Takes ownership of the x, y pairs. */
    Path(double... coordinates) {
        this(coordinates, null);
    }

    Path(double[] coordinates, double @Nullable [] heights) {
        this.coordinates = coordinates;
        this.heights = heights;
    }

    public static Path of(List<Vec> points) {
        double[] coordinates = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            coordinates[2 * i] = points.get(i).x();
            coordinates[2 * i + 1] = points.get(i).y();
        }
        boolean isFlat = points.isEmpty() || points.get(0).z() == null;
        return new Path(
                coordinates,
                isFlat
                        ? null
                        : points.stream().mapToDouble(point -> point.zOr(0)).toArray());
    }

    public int size() {
        return coordinates.length / 2;
    }

    public double x(int i) {
        return coordinates[2 * i];
    }

    public double y(int i) {
        return coordinates[2 * i + 1];
    }

    /** Only a path on a mesh has them. */
    public boolean hasHeights() {
        return heights != null;
    }

    /** 0 on a flat level. */
    public double z(int i) {
        return heights == null ? 0 : heights[i];
    }

    public List<Vec> points() {
        return IntStream.range(0, size())
                .mapToObj(i -> new Vec(x(i), y(i), hasHeights() ? Double.valueOf(z(i)) : null))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Path path
                && Arrays.equals(coordinates, path.coordinates)
                && Arrays.equals(heights, path.heights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(coordinates);
    }

    @Override
    public String toString() {
        return points().toString();
    }
}
