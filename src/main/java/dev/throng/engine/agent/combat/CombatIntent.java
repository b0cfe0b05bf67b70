package dev.throng.engine.agent.combat;

import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/** What an agent does with effects and projectiles, held until the tick's end. A target is a reference. */
public sealed interface CombatIntent {
    /** {@code point} is aimed at if there is no target. The rest is as in a {@link Shot}. */
    record Fire(
            long target,
            Vec point,
            boolean leads,
            double speed,
            double range,
            double amount,
            double hitRadius,
            int pierce,
            @Nullable String kind)
            implements CombatIntent {}

    record Afflict(long target, StatusEffect effect) implements CombatIntent {}

    /** With no {@code effect}, all end. */
    record Cure(long target, @Nullable String effect) implements CombatIntent {}
}
