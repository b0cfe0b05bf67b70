package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;

/** A task that moves the agent. It goes on steering on the ticks between two runs of the tree. The dead fail it. */
public abstract class Mover extends Node {
    private final int activeSlot;
    private final int number;

    protected Mover(Blueprint blueprint) {
        super(blueprint);
        activeSlot = blueprint.context().activeMoverSlot();
        number = blueprint.label().id() + 1;
    }

    /** Gives the agent's body its order. The result counts only when the tree is running. */
    protected abstract Status steer(Agent agent);

    @Override
    protected final Status tick(Agent agent) {
        if (agent.isDead()) {
            return Status.FAILURE;
        }
        Status status = steer(agent);
        if (status == Status.RUNNING && activeSlot >= 0) {
            agent.setInt(activeSlot, number);
        }
        return status;
    }
}
