package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import org.jspecify.annotations.Nullable;

/** The state machine's slots, which other modules and the {@code ai_*} variables read. */
final class StateSlots {
    private static final String KEY = "module/state_machine/";
    private static final State[] STATES = State.values();

    private final int state;
    private final int previous;
    private final int since;

    StateSlots(Layout layout) {
        state = layout.reserve(KEY + "state", Slot.Content.BYTE);
        previous = layout.reserve(KEY + "previous", Slot.Content.BYTE);
        since = layout.reserve(KEY + "since", Slot.Content.LONG);
    }

    /** Null if the archetype has no state machine. */
    static @Nullable StateSlots ifPresent(Blueprint blueprint) {
        Layout layout = blueprint.context().layout();
        return layout.find(KEY + "state") == null ? null : new StateSlots(layout);
    }

    State state(Agent agent) {
        return STATES[agent.getByte(state)];
    }

    State previous(Agent agent) {
        return STATES[agent.getByte(previous)];
    }

    long ticksInState(Agent agent) {
        agent.sleep().forgo();
        return agent.now() - agent.getLong(since);
    }

    void change(Agent agent, State from, State to) {
        agent.setByte(previous, from.ordinal());
        agent.setByte(state, to.ordinal());
        agent.setLong(since, agent.now());
    }

    boolean moveTarget(Agent agent, Point out) {
        State now = state(agent);
        return (now == State.CHASE || now == State.SEARCH) && Senses.lastSeen(agent, out);
    }
}
