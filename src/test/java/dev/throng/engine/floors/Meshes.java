package dev.throng.engine.floors;

import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;

/** Small levels with floors, as the lines of a world's document. */
public final class Meshes {
    /**
     * Ground from (0, 0) to (20, 12). At its east end a ramp (y 0 to 4) rises to a landing at height 2, from which a
     * bridge (y 6 to 10) leads back over the ground as far as x = 4.
     */
    public static final String BRIDGE = """
            navmesh:
              vertices: [[0, 0, 0], [20, 0, 0], [20, 4, 0], [0, 4, 0], [20, 12, 0], [0, 12, 0], [26, 0, 2], [26, 4, 2],
                [30, 0, 2], [30, 10, 2], [26, 10, 2], [26, 6, 2], [4, 6, 2], [4, 10, 2]]
              polygons: [[0, 1, 2, 3], [3, 2, 4, 5], [1, 6, 7, 2], [6, 8, 9, 10, 11, 7], [12, 11, 10, 13]]
            """;

    /** The same, with the bridge's deck as an occluder. */
    public static final String SOLID_BRIDGE = BRIDGE + """
              occluders:
                vertices: [[4, 6, 1.9], [26, 6, 1.9], [26, 10, 1.9], [4, 10, 1.9]]
                triangles: [[0, 1, 2], [0, 2, 3]]
            """;

    private Meshes() {}

    /** Uneven ground of unit squares, as the value of {@code navmesh} in JSON or YAML. */
    public static String hills(int side) {
        return grid(side, (x, y) -> (x * 7 + y * 13) % 5, (x, y) -> false);
    }

    /** As {@link #hills}, but level, and with a pillar in each square of four by four. */
    public static String rooms(int side) {
        return grid(side, (x, y) -> 0, (x, y) -> x % 4 == 2 && y % 4 == 2);
    }

    private static String grid(int side, IntBinaryOperator tenthsHigh, BiPredicate<Integer, Integer> isHole) {
        StringJoiner vertices = new StringJoiner(", ");
        StringJoiner polygons = new StringJoiner(", ");
        for (int y = 0; y <= side; y++) {
            for (int x = 0; x <= side; x++) {
                int first = y * (side + 1) + x;
                vertices.add("[" + x + ", " + y + ", 0." + tenthsHigh.applyAsInt(x, y) + "]");
                if (x < side && y < side && !isHole.test(x, y)) {
                    polygons.add("[" + first + ", " + (first + 1) + ", " + (first + side + 2) + "]");
                    polygons.add("[" + first + ", " + (first + side + 2) + ", " + (first + side + 1) + "]");
                }
            }
        }
        return "{\"vertices\": [" + vertices + "], \"polygons\": [" + polygons + "]}";
    }
}
