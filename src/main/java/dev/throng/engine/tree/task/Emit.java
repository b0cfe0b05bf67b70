package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.NamedValues;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;
import java.util.Map;

public final class Emit extends Node {
    private static final Property<String> SIGNAL = Property.required("signal", Types.TEXT, "The signal's name.");
    private static final Property<Map<String, Formula>> DATA = Common.values("data", "What the event carries.");

    public static final NodeType TYPE = NodeType.of(
                    "emit", Group.UTILITY, Emit::new, "Sends a `signal` event to the game, and succeeds.")
            .withMain(SIGNAL)
            .with(DATA);

    private final Datum.Text signal;
    private final NamedValues data;

    private Emit(Blueprint blueprint) {
        super(blueprint);
        signal = new Datum.Text(blueprint.get(SIGNAL));
        data = blueprint.namedValues(DATA);
    }

    @Override
    protected Status tick(Agent agent) {
        agent.intents().signal(signal, data.of(agent));
        return Status.SUCCESS;
    }
}
