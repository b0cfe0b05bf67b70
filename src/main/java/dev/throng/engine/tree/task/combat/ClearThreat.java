package dev.throng.engine.tree.task.combat;

import dev.throng.engine.agent.Agent;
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
            "Forgets all that the `threat` module holds against others, and succeeds. `ai_target` follows at the next look.");

    private final @Nullable ThreatTable table;

    private ClearThreat(Blueprint blueprint) {
        super(blueprint);
        table = blueprint.context().threat();
        if (table == null) {
            blueprint.faults().warn(blueprint.fields().place(), "it does nothing without the threat module");
        }
    }

    @Override
    protected Status tick(Agent agent) {
        if (table != null) {
            table.clear(agent);
        }
        return Status.SUCCESS;
    }
}
