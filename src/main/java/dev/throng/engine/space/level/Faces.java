package dev.throng.engine.space.level;

import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import dev.throng.engine.space.solid.Wall;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walls and obstacles as they are drawn, which is how rays meet them. */
final class Faces {
    private final Solid walls;
    private final ObstacleSolids[] byKind;

    Faces(List<Wall> walls, Collection<Obstacle> obstacles) {
        Solid fixed = Solid.faces(walls);
        this.walls = fixed;
        byKind = Arrays.stream(Blocks.values())
                .map(kind -> new ObstacleSolids(
                        kind, fixed, obstacles, obstacle -> Solid.faces(List.of(Wall.of(obstacle.points())))))
                .toArray(ObstacleSolids[]::new);
    }

    @SuppressWarnings("EnumOrdinal")
    Solids blocking(Blocks kind) {
        return byKind[kind.ordinal()].solids();
    }

    /** Takes on an obstacle's new state, which is null if it is gone. */
    void update(String name, @Nullable Obstacle next) {
        for (ObstacleSolids solids : byKind) {
            solids.update(name, next);
        }
    }

    long estimatedBytes() {
        long bytes = walls.estimatedBytes();
        for (ObstacleSolids solids : byKind) {
            bytes += solids.solids().estimatedBytes() - walls.estimatedBytes();
        }
        return bytes;
    }
}
