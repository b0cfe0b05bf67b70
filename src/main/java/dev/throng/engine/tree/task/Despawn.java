package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Despawn extends Node {
    public static final NodeType TYPE = NodeType.of(
            "despawn", Group.ACTING, Despawn::new, "Removes the agent at the end of the tick, and succeeds.");

    private Despawn(Blueprint blueprint) {
        super(blueprint);
    }

    @Override
    protected Status tick(Agent agent) {
        agent.intents().despawn();
        return Status.SUCCESS;
    }
}
