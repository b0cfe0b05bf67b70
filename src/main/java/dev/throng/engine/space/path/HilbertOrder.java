package dev.throng.engine.space.path;

import dev.throng.engine.space.solid.Edges;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.shape.fractal.HilbertCode;

/** An outline's vertices along a space-filling curve, on which neighbours are near each other. Immutable. */
final class HilbertOrder {
    private static final int LEVEL = 16;
    private static final int LAST_CELL = (1 << LEVEL) - 1;

    private final Envelope extent = new Envelope();
    private final double cellsPerUnit;

    /** A place on the curve in the high half, and the vertex in the low half. */
    private final long[] keys;

    HilbertOrder(Edges edges) {
        for (int vertex = 0; vertex < edges.count(); vertex++) {
            extent.expandToInclude(edges.x(vertex), edges.y(vertex));
        }
        cellsPerUnit = LAST_CELL / extent.maxExtent();
        keys = IntStream.range(0, edges.count())
                .mapToLong(vertex -> keyOf(edges.x(vertex), edges.y(vertex)) | vertex)
                .sorted()
                .toArray();
    }

    int vertexAt(int rank) {
        return (int) keys[rank];
    }

    /** Some vertex that is usually close to the point. */
    int vertexNear(double x, double y) {
        int found = Arrays.binarySearch(keys, keyOf(x, y));
        return vertexAt(Math.min(keys.length - 1, found < 0 ? ~found : found));
    }

    private long keyOf(double x, double y) {
        return (long) HilbertCode.encode(LEVEL, cellOf(x - extent.getMinX()), cellOf(y - extent.getMinY())) << 32;
    }

    private int cellOf(double offset) {
        return Math.max(0, Math.min(LAST_CELL, (int) (offset * cellsPerUnit)));
    }
}
