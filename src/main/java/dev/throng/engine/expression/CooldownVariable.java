package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.state.Clock;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/** A bool that is true until a deadline. Nothing counts down, so it runs out whether or not anybody looks. */
public final class CooldownVariable extends Variable {
    /** The deadline, shifted left. The low bit says that it counts paused ticks too. */
    private final int slot;

    /** {@code slot} is a {@link Slot.Content#LONG}. */
    public CooldownVariable(int slot) {
        super(ValueType.BOOL);
        this.slot = slot;
    }

    @Override
    public boolean isTrue(Agent agent) {
        long left = ticksLeft(agent);
        if (left > 0) {
            agent.sleep().until((agent.getLong(slot) & 1) == 0 ? agent.now() + left : 0);
        }
        return left > 0;
    }

    /** False opens it at once. True leaves a running timer alone, and otherwise holds it shut until cleared. */
    @Override
    public void write(Agent agent, Datum accepted) {
        if (!((Datum.Bool) accepted).value()) {
            agent.setLong(slot, 0);
        } else if (!isTrue(agent)) {
            agent.setLong(slot, Clock.FOREVER << 1);
        }
    }

    /** Shuts it for at least one tick. Of two deadlines the later stands. */
    public void trigger(Agent agent, double seconds, boolean countsPausedTicks) {
        agent.sleep().forgo();
        long ticks = Math.max(1, agent.clock().ticksIn(seconds));
        if (ticks > ticksLeft(agent) || isHeld(agent)) {
            agent.setLong(
                    slot, countsPausedTicks ? (agent.clock().tick() + ticks) << 1 | 1 : (agent.now() + ticks) << 1);
        }
    }

    /** Seconds until it opens; null while it is held shut. */
    public @Nullable Double remaining(Agent agent) {
        return isHeld(agent) ? null : agent.clock().seconds(Math.max(0, ticksLeft(agent)));
    }

    private boolean isHeld(Agent agent) {
        return agent.getLong(slot) == Clock.FOREVER << 1;
    }

    private long ticksLeft(Agent agent) {
        long deadline = agent.getLong(slot);
        return (deadline >> 1)
                - ((deadline & 1) == 0 ? agent.now() : agent.clock().tick());
    }
}
