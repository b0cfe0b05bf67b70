package dev.throng.engine.space.level;

import dev.throng.engine.space.mesh.HeightRange;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The walls, and the obstacles that block one thing, as solids. Their order is that of the obstacles' names. */
final class ObstacleSolids {
    private record Part(Obstacle obstacle, Solid shape, HeightRange span) {}

    private final Blocks kind;
    private final Function<Obstacle, Solid> shape;
    private final List<Part> parts = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private Solids solids;

    /** The obstacles come in the order of their names. */
    ObstacleSolids(Blocks kind, Solid walls, Collection<Obstacle> obstacles, Function<Obstacle, Solid> shape) {
        this.kind = kind;
        this.shape = shape;
        for (Obstacle obstacle : obstacles) {
            if (obstacle.blocks().contains(kind)) {
                names.add(obstacle.name());
                parts.add(new Part(obstacle, shape.apply(obstacle), obstacle.span()));
            }
        }
        solids = index(walls);
    }

    /** The same object until an obstacle is added, moved or removed. */
    Solids solids() {
        return solids;
    }

    HeightRange spanOf(int part) {
        return parts.get(part - 1).span();
    }

    /** Takes on an obstacle's new state, which is null if it is gone. Returns whether it matters here. */
    boolean update(String name, @Nullable Obstacle next) {
        int place = Collections.binarySearch(names, name);
        Obstacle wanted = next != null && next.blocks().contains(kind) ? next : null;
        if (place < 0 && wanted == null) {
            return false;
        }
        if (place >= 0
                && wanted != null
                && wanted.points().equals(parts.get(place).obstacle().points())) {
            parts.set(place, new Part(wanted, parts.get(place).shape(), wanted.span()));
            solids.setOn(place + 1, wanted.enabled());
            return true;
        }
        if (place >= 0) {
            names.remove(place);
            parts.remove(place);
        }
        if (wanted != null) {
            int at = place < 0 ? ~place : place;
            names.add(at, name);
            parts.add(at, new Part(wanted, shape.apply(wanted), wanted.span()));
        }
        solids = index(solids.fixed());
        return true;
    }

    private Solids index(Solid walls) {
        Solids all = new Solids(walls, parts.stream().map(Part::shape).toList());
        for (int i = 0; i < parts.size(); i++) {
            all.setOn(i + 1, parts.get(i).obstacle().enabled());
        }
        return all;
    }
}
