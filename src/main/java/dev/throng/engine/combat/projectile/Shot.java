package dev.throng.engine.combat.projectile;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A projectile as a node or an op fires it. The journal stores the components' names.
 *
 * @param pierce how many victims it passes through before the one that stops it
 */
public record Shot(
        Vec position,
        Vec velocity,
        double range,
        double amount,
        double hitRadius,
        int pierce,
        @Nullable String kind) {
    /** So that every flight ends, and a direction can be told from a velocity. */
    static final double LEAST_SPEED = 0.001;

    public double speed() {
        return velocity.distanceTo(Vec.ZERO);
    }

    /** How many entries it counts as in a world's memory, with the list of those that it may pass through. */
    int entries() {
        return 1 + (int) Math.ceil(pierce / 8.0);
    }

    /** How long it flies if nothing stops it. */
    public double seconds() {
        return range / speed();
    }

    /** Sets {@code out} to where it is after a time. */
    public void locate(double seconds, Point out) {
        out.set(
                position.x() + velocity.x() * seconds,
                position.y() + velocity.y() * seconds,
                position.zOr(Point.NO_Z) + velocity.zOr(0) * seconds);
    }

    public Shot along(Vec newPosition, Vec newVelocity) {
        return new Shot(newPosition, newVelocity, range, amount, hitRadius, pierce, kind);
    }
}
