package dev.throng.engine.combat.projectile;

import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A projectile in the air, as of one tick.
 *
 * @param projectile its id; projectiles count from 1, apart from agents
 * @param range how much farther it can fly from this position
 */
public record ProjectileView(
        long projectile, @Nullable String kind, @Nullable Long source, Vec position, Vec velocity, double range) {}
