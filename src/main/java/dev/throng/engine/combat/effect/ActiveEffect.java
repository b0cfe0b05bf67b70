package dev.throng.engine.combat.effect;

import dev.throng.engine.state.Clock;
import org.jspecify.annotations.Nullable;

/**
 * A status effect on one agent. Times are game ticks.
 *
 * @param source the id of the agent that applied it last, or 0
 * @param end {@link Clock#FOREVER} or later if it lasts until it is removed
 * @param landed when its damage and healing last landed, or it began
 * @param renewed since when it has had its present rates and stacks; no earlier than {@code landed}
 * @param owedDamage what built up from {@code landed} to {@code renewed}, times the tick rate, which keeps whole numbers exact
 */
record ActiveEffect(
        StatusEffect effect,
        long source,
        int stacks,
        long end,
        long landed,
        long renewed,
        double owedDamage,
        double owedHealing) {

    static ActiveEffect start(StatusEffect effect, long source, Clock clock) {
        return new ActiveEffect(effect, source, 1, endOf(effect, clock), clock.gameTick(), clock.gameTick(), 0, 0);
    }

    /** It keeps its beat, or one that is renewed every tick would never land. */
    ActiveEffect renew(StatusEffect next, long nextSource, Clock clock) {
        long now = clock.gameTick();
        return new ActiveEffect(
                next,
                nextSource,
                Math.min(stacks + 1, next.maxStacks()),
                endOf(next, clock),
                lands() ? landed : now,
                now,
                damageTicks(now),
                healingTicks(now));
    }

    String name() {
        return effect.name();
    }

    /** When it next lands or ends. */
    long due(Clock clock) {
        return lands() ? Math.min(end, landed + clock.rate()) : end;
    }

    /** What has built up since it last landed. */
    double damage(Clock clock) {
        return damageTicks(clock.gameTick()) / clock.rate();
    }

    double healing(Clock clock) {
        return healingTicks(clock.gameTick()) / clock.rate();
    }

    ActiveEffect landedAt(long now) {
        return new ActiveEffect(effect, source, stacks, end, now, now, 0, 0);
    }

    /** In seconds; null if it lasts until it is removed. */
    @Nullable
    Double remaining(Clock clock) {
        return end >= Clock.FOREVER ? null : clock.seconds(end - clock.gameTick());
    }

    private boolean lands() {
        return effect.damagePerSecond() + effect.healPerSecond() + owedDamage + owedHealing > 0;
    }

    private double damageTicks(long now) {
        return owedDamage + effect.damagePerSecond() * stacks * (double) (now - renewed);
    }

    private double healingTicks(long now) {
        return owedHealing + effect.healPerSecond() * stacks * (double) (now - renewed);
    }

    private static long endOf(StatusEffect effect, Clock clock) {
        Double duration = effect.duration();
        return duration == null ? Clock.FOREVER : clock.gameTick() + Math.max(1, clock.ticksIn(duration));
    }
}
