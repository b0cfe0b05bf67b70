package dev.throng.engine.view;

import dev.throng.engine.space.Vec;
import java.util.List;

/** A path as a caller gets it, from its start to its end. */
public record Way(boolean reachable, double length, List<Vec> points) {
    public static final Way NONE = new Way(false, 0, List.of());

    public static Way along(List<Vec> points) {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i - 1).distanceTo(points.get(i));
        }
        return new Way(true, length, points);
    }
}
