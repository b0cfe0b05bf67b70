package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.SystemIntent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.ThreatTable;
import org.jspecify.annotations.Nullable;

public final class ClearThreat extends Node {
    public static final NodeType TYPE = NodeType.of(
            "clear_threat",
            Group.ACTING,
            ClearThreat::new,
            "Forgets all that the `threat` module holds against others, at the end of the tick, and succeeds. `ai_target` follows at the next look.");

    private final @Nullable SystemIntent clear;

    private ClearThreat(Blueprint blueprint) {
        super(blueprint);
        ThreatTable threat = blueprint.context().threat();
        clear = threat == null
                ? null
                : (world, actor) -> threat.clear(world.cursor().at(actor));
        if (threat == null) {
            blueprint.warn("it does nothing without the threat module");
        }
    }

    @Override
    protected Status tick(Agent agent) {
        if (clear != null) {
            // After the intents before it, since an effect that they end lands its last damage.
            agent.intents().add(clear);
        }
        return Status.SUCCESS;
    }
}
