package dev.throng.engine.combat.projectile;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.SystemIntent;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/** An agent's intent to shoot. {@code point} is aimed at if there is no target. The rest is as in a {@link Shot}. */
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
        implements SystemIntent {
    /** Several agents may each have seen room for their own shot. Those with lower ids get it. */
    @Override
    public void apply(Environment world, long actor) {
        world.system(Projectiles.class).fire(this, actor);
    }
}
