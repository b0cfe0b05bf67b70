package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;

/**
 * Behaviour that runs on every tick, outside the tree. Like a node, it is shared and keeps its state in the row. It
 * takes further parts in an agent's life by implementing the interfaces within, and costs nothing for the others.
 */
public interface AgentModule {
    void tick(Agent agent);

    /** Runs when the agent spawns or is revived, and when a reload adds the module. */
    default void start(Agent agent) {}

    /** For the step {@link ModuleType.Step#SENSE}: seconds from one tick to the next. The shortest serves all of them. */
    default double interval() {
        return 0;
    }

    /** A module that keeps what others read of it up to date. */
    interface Upkeep {
        /** Runs on every tick, before any of the agent's modules acts. It must not throw. */
        void keepUp(Agent agent);
    }

    /** A module that gives a field of the agent's view. */
    interface Shown {
        /** Must leave the agent as it is. */
        void show(Agent agent, Appearance out);
    }
}
