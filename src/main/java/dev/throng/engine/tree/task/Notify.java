package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Notify extends Node {
    private static final Property<String> VARIABLE =
            Common.variable("What to set on them. Allies with no such variable of that type are passed over.");
    private static final Property<Formula> VALUE =
            Property.of("value", Formula.ANY, "true", "An expression, read by the caller.");
    private static final Property<Formula> RADIUS =
            Common.optionalDistance("radius", "How far the call carries; through the whole world if left out.");

    public static final NodeType TYPE = NodeType.of(
                    "notify",
                    Group.ACTING,
                    Notify::new,
                    "Sets a variable on the living allies nearby, but not on itself, at the end of the tick. It succeeds, also with nobody to hear. Of calls in one tick the highest id's wins, and where a crowd calls from within about half the radius, only the 16 highest count.")
            .with(VARIABLE, VALUE, RADIUS)
            .writing((fields, scope) -> scope.announceName(fields.get(VARIABLE), fields.get(VALUE)));

    private final String variable;
    private final Expression value;
    private final Amount radius;

    private Notify(Blueprint blueprint) {
        super(blueprint);
        variable = blueprint.get(VARIABLE);
        value = blueprint.valueFor(blueprint.variable(VARIABLE, ValueType.ANY), VALUE);
        radius = blueprint.amount(RADIUS, 4 * Environment.EDGE);
    }

    @Override
    protected Status tick(Agent agent) {
        agent.intents().tell(variable, value.neededValue(agent), radius.of(agent));
        return Status.SUCCESS;
    }
}
