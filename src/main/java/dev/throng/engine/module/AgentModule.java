package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;

/** Behaviour that runs on every tick, outside the tree. Like a node, it is shared and keeps its state in the row. */
public interface AgentModule {
    void tick(Agent agent);

    /** Runs when the agent spawns or is revived, and when a reload adds the module. */
    default void start(Agent agent) {}
}
