package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Population;
import dev.throng.engine.state.Row;
import dev.throng.engine.state.Slot;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A slot of an agent's row or of its body. A snapshot has both kinds in one list, so a slot may move between them. */
record SavedSlot(Slot slot, boolean isOfBody) {
    /** All that the agents of a type have, in the order of their keys. */
    static List<SavedSlot> of(AgentType type, Population population) {
        return Stream.concat(
                        type.layout().slots().stream().map(slot -> new SavedSlot(slot, false)),
                        population.bodies().layout().slots().stream().map(slot -> new SavedSlot(slot, true)))
                .sorted(Comparator.comparing(saved -> saved.slot.key()))
                .toList();
    }

    Row rowOf(Agent agent) {
        return isOfBody ? agent.body() : agent;
    }
}
