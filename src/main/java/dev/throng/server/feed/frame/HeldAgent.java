package dev.throng.server.feed.frame;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.combat.effect.EffectView;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One agent as a client last heard of it. */
final class HeldAgent {
    /** The thresholds, in hundredths. */
    private static final double VELOCITY_ERROR = 25;

    private static final double FACING_ERROR = 5;

    final long id;
    /** Its motion, animations and effects are out of date: the copies below hold those. */
    private AgentView lastSent;

    private long x;
    private long y;
    private long z;
    private long vx;
    private long vy;
    private long vz;
    private long facing;
    private List<AnimationView> animations;
    private long animationsTick;
    private List<EffectView> effects;
    private long effectsTick;

    /** A frame's game tick, and the world's ticks a second. */
    record GameTime(long tick, int rate) {}

    HeldAgent(AgentView agent, long gameTick) {
        this.id = agent.id();
        lastSent = agent;
        x = Change.hundredths(agent.position().x());
        y = Change.hundredths(agent.position().y());
        z = Change.hundredths(agent.position().zOr(0));
        vx = Change.hundredths(agent.velocity().x());
        vy = Change.hundredths(agent.velocity().y());
        vz = Change.hundredths(agent.velocity().zOr(0));
        facing = Change.hundredths(agent.facing());
        animations = agent.animations();
        animationsTick = gameTick;
        effects = agent.effects();
        effectsTick = gameTick;
    }

    /** Catches up with {@code now}, and returns what the client needs to do the same, or null for nothing. */
    @Nullable
    Change update(AgentView now, int place, GameTime time) {
        long oldX = x;
        long oldY = y;
        long oldZ = z;
        long oldVx = vx;
        long oldVy = vy;
        long oldVz = vz;
        long oldFacing = facing;
        int fields = FieldLoops.update(this, now, time);
        if (fields == 0) {
            return null;
        }
        Change change = new Change(
                now,
                fields,
                place,
                x - oldX,
                y - oldY,
                z - oldZ,
                vx - oldVx,
                vy - oldVy,
                vz - oldVz,
                facing - oldFacing);
        // Keeping each new view would cost the collector more than all the comparing.
        if (!change.isOnlyMotion()) {
            lastSent = now;
        }
        return change;
    }

    AgentView lastSent() {
        return lastSent;
    }

    boolean updatePosition(Vec now) {
        long newX = Change.hundredths(now.x());
        long newY = Change.hundredths(now.y());
        long newZ = Change.hundredths(now.zOr(0));
        boolean changed = newX != x || newY != y || newZ != z;
        x = newX;
        y = newY;
        z = newZ;
        return changed;
    }

    boolean updateVelocity(Vec now) {
        boolean changed = differsFromVelocity(now);
        if (changed) {
            vx = Change.hundredths(now.x());
            vy = Change.hundredths(now.y());
            vz = Change.hundredths(now.zOr(0));
        }
        return changed;
    }

    boolean updateFacing(double now) {
        boolean changed = Math.abs(now * Change.HUNDREDTHS - facing) >= FACING_ERROR;
        if (changed) {
            facing = Change.hundredths(now);
        }
        return changed;
    }

    boolean updateAnimations(AgentView now, GameTime time) {
        double seconds = (time.tick() - animationsTick) / (double) time.rate();
        boolean changed = !ClientAnimations.derivable(animations, seconds, now.animations());
        if (changed) {
            animations = now.animations();
            animationsTick = time.tick();
        }
        return changed;
    }

    boolean updateEffects(AgentView now, GameTime time) {
        boolean changed = !countsDownTo(now.effects(), time.tick() - effectsTick, time.rate());
        if (changed) {
            effects = now.effects();
            effectsTick = time.tick();
        }
        return changed;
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
    private boolean differsFromVelocity(Vec velocity) {
        if (velocity.x() == 0 && velocity.y() == 0 && velocity.zOr(0) == 0) {
            return vx != 0 || vy != 0 || vz != 0;
        }
        return Vec.length(
                        velocity.x() * Change.HUNDREDTHS - vx,
                        velocity.y() * Change.HUNDREDTHS - vy,
                        velocity.zOr(0) * Change.HUNDREDTHS - vz)
                >= VELOCITY_ERROR;
    }
}
