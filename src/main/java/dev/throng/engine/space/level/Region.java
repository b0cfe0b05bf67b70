package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.HeightRange;
import java.util.List;

/**
 * Named ground. A body is in it when its centre is. Where regions overlap, the lowest speed and the highest cost hold.
 *
 * @param area polygons, which may touch and overlap
 * @param cost what a path pays for each unit of its length here; at least 1
 * @param events whether entering and leaving it are reported
 * @param height how far above its points it reaches, on a mesh
 */
public record Region(String name, List<List<Vec>> area, double speedScale, double cost, boolean events, double height) {
    public Region {
        height = height > 0 ? height : Obstacle.USUAL_HEIGHT;
        area = area.stream().map(List::copyOf).toList();
    }

    public Region(String name, List<List<Vec>> area, double speedScale, double cost, boolean events) {
        this(name, area, speedScale, cost, events, Obstacle.USUAL_HEIGHT);
    }

    /** On a mesh there are no tiles, so its area is one polygon. */
    HeightRange span() {
        return area.isEmpty() ? HeightRange.ALL : HeightRange.over(area.get(0), height);
    }
}
