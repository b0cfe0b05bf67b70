package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class SetVar extends Node implements Node.OnlyTests {
    private static final Property<String> VARIABLE =
            Common.variable("What to write. If the blackboard does not declare it, it takes the value's type.");
    private static final Property<Formula> VALUE =
            Property.of("value", Formula.ANY, "null", "An expression; text needs quotes of its own.");

    public static final NodeType TYPE = NodeType.of(
                    "set_var",
                    Group.DATA,
                    SetVar::new,
                    "Writes a variable and succeeds. Fails, and writes nothing, if the value needs an agent or vector that is null.")
            .with(VARIABLE, VALUE)
            .writing((fields, scope) -> scope.announceWrite(fields.get(VARIABLE), fields.get(VALUE), scope));

    private final Expression assignment;

    private SetVar(Blueprint blueprint) {
        super(blueprint);
        Variable variable = blueprint.variable(VARIABLE, ValueType.ANY);
        assignment = variable.assignment(blueprint.valueFor(variable, VALUE));
    }

    @Override
    public Expression test() {
        return assignment;
    }

    @Override
    protected Status tick(Agent agent) {
        return Status.of(assignment.isTrue(agent));
    }
}
