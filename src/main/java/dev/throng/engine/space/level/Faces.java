package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import dev.throng.engine.space.solid.Wall;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walls and obstacles as they are drawn, which is how rays meet them. */
final class Faces {
    private final ObstacleSolids[] byKind;

    Faces(List<Wall> walls, Collection<Obstacle> obstacles) {
        Solid fixed = Solid.faces(walls);
        byKind = Arrays.stream(Blocks.values())
                .map(kind -> new ObstacleSolids(
                        kind, fixed, obstacles, obstacle -> Solid.faces(List.of(Wall.of(obstacle.points())))))
                .toArray(ObstacleSolids[]::new);
    }

    Solids blocking(Blocks kind) {
        return of(kind).solids();
    }

    /** See {@link Level#cast(Blocks, Point, Point)}. */
    boolean cast(Blocks kind, Point from, Point to) {
        Solids solids = blocking(kind);
        int edge = solids.nextCrossing(from.x, from.y, to.x, to.y, -1);
        if (edge != Solids.NONE) {
            double share = solids.shareBefore(edge, from.x, from.y, to.x, to.y);
            to.set(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        }
        return edge == Solids.NONE;
    }

    /** On a mesh, the share of a ray that lies before the first side of an obstacle that it meets, or 1. */
    double shareClear(Blocks kind, double ax, double ay, double az, double bx, double by, double bz) {
        Solids solids = blocking(kind);
        double share = -1;
        for (int edge; solids.hasOthersOn() && (edge = solids.nextCrossing(ax, ay, bx, by, share)) != Solids.NONE; ) {
            share = solids.shareBefore(edge, ax, ay, bx, by);
            if (of(kind).spanOf(solids.partOf(edge)).contains(az + (bz - az) * share)) {
                return Math.min(share, Math.nextDown(1.0));
            }
        }
        return 1;
    }

    @SuppressWarnings("EnumOrdinal")
    private ObstacleSolids of(Blocks kind) {
        return byKind[kind.ordinal()];
    }

    /** Takes on an obstacle's new state, which is null if it is gone. */
    void update(String name, @Nullable Obstacle next) {
        for (ObstacleSolids solids : byKind) {
            solids.update(name, next);
        }
    }
}
