package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A jump, ladder or teleport. A path pays the distance between its ends.
 *
 * @param duration the seconds that crossing takes
 * @param action what an agent plays while it crosses
 */
public record Link(
        String name,
        Vec from,
        Vec to,
        boolean twoWay,
        double duration,
        @Nullable String action,
        boolean enabled) {
    public Link withEnabled(boolean on) {
        return new Link(name, from, to, twoWay, duration, action, on);
    }
}
