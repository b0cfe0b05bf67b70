package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Condition extends Node implements Node.LetsSleep, Node.OnlyTests {
    private static final Property<Formula> EXPRESSION = Property.required("expression", Formula.BOOL, "What to test.");

    public static final NodeType TYPE = NodeType.of(
                    "condition",
                    Group.DATA,
                    Condition::new,
                    "Succeeds if the expression is true. Fails if it is false, or needs an agent or vector that is null.")
            .withMain(EXPRESSION);

    private final Expression test;

    private Condition(Blueprint blueprint) {
        super(blueprint);
        test = blueprint.expression(EXPRESSION);
    }

    @Override
    public Expression test() {
        return test;
    }

    @Override
    protected Status tick(Agent agent) {
        return Status.of(test.isTrue(agent));
    }
}
