package dev.throng.engine.space.mesh;

import dev.throng.engine.space.Vec;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The heights that an obstacle or a region fills, without the top: what stands on it is not in it. */
public record HeightRange(double low, double high) {
    public static final HeightRange ALL = new HeightRange(-Double.MAX_VALUE, Double.MAX_VALUE);

    /** So that a polygon drawn on a floor holds it, though the mesh follows the floor only roughly. */
    private static final double DEPTH = 0.5;

    /** From a little under the lowest point to a height above the highest. */
    public static HeightRange over(List<Vec> points, double height) {
        DoubleSummaryStatistics heights =
                points.stream().mapToDouble(point -> point.zOr(0)).summaryStatistics();
        return new HeightRange(heights.getMin() - DEPTH, heights.getMax() + height);
    }

    public boolean contains(double z) {
        return z >= low && z < high;
    }
}
