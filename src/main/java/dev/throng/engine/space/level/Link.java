package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A jump, ladder or teleport.
 *
 * @param duration the seconds that crossing takes
 * @param action what an agent plays while it crosses
 * @param cost what its author says that a path pays, in units of walking; null to go by the duration
 */
public record Link(
        String name,
        Vec from,
        Vec to,
        boolean twoWay,
        double duration,
        @Nullable String action,
        boolean enabled,
        @Nullable Double cost) {
    /** The default speed of {@code move_to}, which turns a duration into a cost. */
    private static final double WALKING_SPEED = 3;

    /** What a path pays to cross it. */
    public double pathCost() {
        return cost == null ? WALKING_SPEED * duration : cost;
    }

    public Link withEnabled(boolean on) {
        return new Link(name, from, to, twoWay, duration, action, on, cost);
    }

    public Link withCost(double next) {
        return new Link(name, from, to, twoWay, duration, action, enabled, next);
    }

    public Link withEnds(Vec start, Vec end) {
        return new Link(name, start, end, twoWay, duration, action, enabled, cost);
    }
}
