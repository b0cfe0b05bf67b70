package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A wall with a name, which can change while its world runs. It stops nothing unless it is enabled. */
public record Obstacle(String name, List<Vec> points, Set<Blocks> blocks, boolean enabled) {
    public Obstacle {
        points = List.copyOf(points);
        Set<Blocks> inOrder = EnumSet.noneOf(Blocks.class);
        inOrder.addAll(blocks);
        blocks = Collections.unmodifiableSet(inOrder);
    }

    public Obstacle withEnabled(boolean on) {
        return new Obstacle(name, points, blocks, on);
    }
}
