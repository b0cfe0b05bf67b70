package dev.throng.server.feed.frame;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.EffectView;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One agent as a client last heard of it. */
final class HeldAgent {
    /** The thresholds, in hundredths. */
    private static final double VELOCITY_ERROR = 25;

    private static final double FACING_ERROR = 5;

    final long id;
    /** Only the fields that are sent exactly are up to date. */
    private AgentView agent;

    private long x;
    private long y;
    private long z;
    private long vx;
    private long vy;
    private long vz;
    private long facing;
    private List<AnimationView> animations;
    private long animatedTick;
    private List<EffectView> effects;
    private long effectsTick;

    HeldAgent(AgentView agent, long gameTick) {
        this.id = agent.id();
        this.agent = agent;
        x = Change.hundredths(agent.position().x());
        y = Change.hundredths(agent.position().y());
        z = Change.hundredths(agent.position().zOr(0));
        vx = Change.hundredths(agent.velocity().x());
        vy = Change.hundredths(agent.velocity().y());
        vz = Change.hundredths(agent.velocity().zOr(0));
        facing = Change.hundredths(agent.facing());
        animations = agent.animations();
        animatedTick = gameTick;
        effects = agent.effects();
        effectsTick = gameTick;
    }

    /** Catches up with {@code now}, and returns what the client needs to do the same, or null for nothing. */
    @Nullable
    Change update(AgentView now, int place, long gameTick, int tickRate) {
        long dx = Change.hundredths(now.position().x()) - x;
        long dy = Change.hundredths(now.position().y()) - y;
        long dz = Change.hundredths(now.position().zOr(0)) - z;
        boolean steered = isOff(now.velocity());
        long dvx = steered ? Change.hundredths(now.velocity().x()) - vx : 0;
        long dvy = steered ? Change.hundredths(now.velocity().y()) - vy : 0;
        long dvz = steered ? Change.hundredths(now.velocity().zOr(0)) - vz : 0;
        boolean turned = Math.abs(now.facing() * Change.HUNDREDTHS - facing) >= FACING_ERROR;
        long dFacing = turned ? Change.hundredths(now.facing()) - facing : 0;
        double seconds = (gameTick - animatedTick) / (double) tickRate;
        boolean animated = !ClientAnimations.derivable(animations, seconds, now.animations());
        boolean affected = !countsDownTo(now.effects(), gameTick - effectsTick, tickRate);
        int exact = exactChanges(agent, now);
        int fields = Field.POSITION.bitIf(dx != 0 || dy != 0 || dz != 0)
                | Field.VELOCITY.bitIf(steered)
                | Field.FACING.bitIf(turned)
                | Field.ANIMATIONS.bitIf(animated)
                | Field.EFFECTS.bitIf(affected)
                | exact;
        // Keeping each new view would cost the collector more than all the comparing.
        if (exact != 0) {
            agent = now;
        }
        x += dx;
        y += dy;
        z += dz;
        vx += dvx;
        vy += dvy;
        vz += dvz;
        facing += dFacing;
        if (animated) {
            animations = now.animations();
            animatedTick = gameTick;
        }
        if (affected) {
            effects = now.effects();
            effectsTick = gameTick;
        }
        return fields == 0 ? null : new Change(now, fields, place, dx, dy, dz, dvx, dvy, dvz, dFacing);
    }

    /** Whether the client gets these effects by counting down those that it holds. */
    private boolean countsDownTo(List<EffectView> now, long ticks, int tickRate) {
        boolean same = effects.size() == now.size();
        for (int i = 0; same && i < now.size(); i++) {
            EffectView held = effects.get(i);
            Double before = held.remaining();
            Double after = now.get(i).remaining();
            same = held.effect().equals(now.get(i).effect())
                    && held.stacks() == now.get(i).stacks()
                    && ((before == null || after == null)
                            ? Objects.equals(before, after)
                            : Math.round((before - after) * tickRate) == ticks);
        }
        return same;
    }

    /** A stop is always sent, or a client that extrapolates would let the agent creep. */
    private boolean isOff(Vec velocity) {
        if (velocity.x() == 0 && velocity.y() == 0 && velocity.zOr(0) == 0) {
            return vx != 0 || vy != 0 || vz != 0;
        }
        return Vec.length(
                        velocity.x() * Change.HUNDREDTHS - vx,
                        velocity.y() * Change.HUNDREDTHS - vy,
                        velocity.zOr(0) * Change.HUNDREDTHS - vz)
                >= VELOCITY_ERROR;
    }

    private static int exactChanges(AgentView was, AgentView now) {
        return Field.ARCHETYPE.bitIf(!was.archetype().equals(now.archetype()))
                | Field.TEAM.bitIf(!was.team().equals(now.team()))
                | Field.RADIUS.bitIf(was.radius() != now.radius())
                | Field.HP.bitIf(was.hp() != now.hp())
                | Field.MAX_HP.bitIf(was.maxHp() != now.maxHp())
                | Field.DEAD.bitIf(was.dead() != now.dead())
                | Field.INVULNERABLE.bitIf(was.invulnerable() != now.invulnerable())
                | Field.DORMANT.bitIf(was.dormant() != now.dormant())
                | Field.FLASH.bitIf(was.flash() != now.flash())
                | Field.STATE.bitIf(!Objects.equals(was.state(), now.state()))
                | Field.TASK.bitIf(!Objects.equals(was.task(), now.task()))
                | Field.ACTION.bitIf(!Objects.equals(was.action(), now.action()))
                | Field.PUBLISHED.bitIf(!was.published().equals(now.published()));
    }
}
