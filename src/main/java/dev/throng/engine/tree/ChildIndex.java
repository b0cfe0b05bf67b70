package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.state.Slot;

/** Which child a composite is at, in an agent's row. It takes one byte unless there are very many. */
final class ChildIndex {
    private final boolean isWide;
    final int slot;

    ChildIndex(Blueprint blueprint, String name) {
        isWide = blueprint.children().size() > Byte.MAX_VALUE;
        slot = blueprint.reserve(name, isWide ? Slot.Content.INT : Slot.Content.BYTE);
    }

    int get(Agent agent) {
        return isWide ? agent.getInt(slot) : agent.getByte(slot);
    }

    void set(Agent agent, int index) {
        if (isWide) {
            agent.setInt(slot, index);
        } else {
            agent.setByte(slot, index);
        }
    }
}
