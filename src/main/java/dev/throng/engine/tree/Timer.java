package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.state.Slot;

/** A deadline in an agent's row. */
public final class Timer {
    private final int slot;

    public Timer(Blueprint blueprint, String name) {
        slot = blueprint.reserve(name, Slot.Content.LONG);
    }

    public void start(Agent agent, double seconds) {
        agent.setLong(slot, agent.clock().deadline(seconds));
    }

    public void startTicks(Agent agent, long ticks) {
        agent.setLong(slot, agent.now() + ticks);
    }

    public void clear(Agent agent) {
        agent.setLong(slot, 0);
    }

    public boolean wasStarted(Agent agent) {
        return agent.getLong(slot) != 0;
    }

    /** One that was never started is over. */
    public boolean isOver(Agent agent) {
        long deadline = agent.getLong(slot);
        if (agent.now() >= deadline) {
            return true;
        }
        agent.sleep().until(deadline);
        return false;
    }
}
