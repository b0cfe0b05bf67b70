package dev.throng.engine.combat.effect;

import org.jspecify.annotations.Nullable;

/**
 * A status effect on an agent, as of one tick.
 *
 * @param remaining in seconds; null if it lasts until it is removed
 */
public record EffectView(String effect, @Nullable Double remaining, int stacks) {}
