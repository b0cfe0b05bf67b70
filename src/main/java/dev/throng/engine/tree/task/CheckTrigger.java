package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;

public final class CheckTrigger extends Node implements Node.LetsSleep {
    private static final Property<String> VARIABLE = Common.variable("A bool variable.");

    public static final NodeType TYPE = NodeType.of(
                    "check_trigger",
                    Group.DATA,
                    CheckTrigger::new,
                    "If the variable is true, sets it to false and succeeds. Otherwise fails.")
            .withMain(VARIABLE)
            .writing(VARIABLE, ValueType.BOOL);

    private final Variable trigger;

    private CheckTrigger(Blueprint blueprint) {
        super(blueprint);
        trigger = blueprint.variable(VARIABLE, ValueType.BOOL);
    }

    @Override
    protected Status tick(Agent agent) {
        if (!Datum.TRUE.equals(ValueType.BOOL.accept(trigger.value(agent)))) {
            return Status.FAILURE;
        }
        trigger.write(agent, Datum.FALSE);
        agent.sleep().forgo();
        return Status.SUCCESS;
    }
}
