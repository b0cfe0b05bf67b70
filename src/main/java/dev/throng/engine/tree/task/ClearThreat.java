package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class ClearThreat extends Node {
    public static final NodeType TYPE = NodeType.of(
            "clear_threat",
            Group.ACTING,
            ClearThreat::new,
            "Forgets all that the `threat` module holds against others, at the end of the tick, and succeeds. `ai_target` follows at the next look.");

    private final boolean keepsThreat;

    private ClearThreat(Blueprint blueprint) {
        super(blueprint);
        keepsThreat = blueprint.context().threat() != null;
        if (!keepsThreat) {
            blueprint.faults().warn(blueprint.fields().place(), "it does nothing without the threat module");
        }
    }

    @Override
    protected Status tick(Agent agent) {
        if (keepsThreat) {
            // After the intents before it, since an effect that they end lands its last damage.
            agent.intents().clearThreat();
        }
        return Status.SUCCESS;
    }
}
