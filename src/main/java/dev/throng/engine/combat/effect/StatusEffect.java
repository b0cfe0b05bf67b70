package dev.throng.engine.combat.effect;

import org.jspecify.annotations.Nullable;

/**
 * A status effect as a node or an op gives it. The journal stores the components' names.
 *
 * @param duration in seconds; null lasts until it is removed
 */
public record StatusEffect(
        String name,
        @Nullable Double duration,
        double damagePerSecond,
        double healPerSecond,
        double speedScale,
        double damageTakenScale,
        boolean stun,
        int maxStacks) {}
