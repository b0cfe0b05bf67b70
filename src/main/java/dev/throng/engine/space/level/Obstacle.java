package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.HeightRange;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A wall with a name, which can change while its world runs. It stops nothing unless it is enabled.
 *
 * @param height how far above its points it reaches, on a mesh
 */
public record Obstacle(String name, List<Vec> points, Set<Blocks> blocks, boolean enabled, double height) {
    /** Of an obstacle or a region that names none. */
    public static final double USUAL_HEIGHT = 2;

    public Obstacle {
        // A journal from before there were heights gives 0.
        height = height > 0 ? height : USUAL_HEIGHT;
        points = List.copyOf(points);
        Set<Blocks> inOrder = EnumSet.noneOf(Blocks.class);
        inOrder.addAll(blocks);
        blocks = Collections.unmodifiableSet(inOrder);
    }

    public Obstacle(String name, List<Vec> points, Set<Blocks> blocks, boolean enabled) {
        this(name, points, blocks, enabled, USUAL_HEIGHT);
    }

    HeightRange span() {
        return HeightRange.over(points, height);
    }

    public Obstacle withEnabled(boolean on) {
        return new Obstacle(name, points, blocks, on, height);
    }
}
