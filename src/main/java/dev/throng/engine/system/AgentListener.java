package dev.throng.engine.system;

import dev.throng.engine.agent.Agent;

/** A system that hears what happens to agents. It must leave a cursor that it is given where it is. */
public interface AgentListener {
    /** After the event. */
    default void spawned(Agent agent) {}

    /** It has come from this place by other means than its own step. */
    default void moved(Agent agent, double x, double y, double z) {}

    /** It has been put somewhere else. {@link #moved} follows. */
    default void teleported(long ref) {}

    /** After the event. */
    default void died(long ref) {}

    /** Before the event. The last chance to drop what is kept about it. */
    default void despawning(Agent agent) {}
}
