package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Datum;
import dev.throng.engine.agent.Stage;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.space.SpatialIndex;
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
                    "Sets a variable on the living allies nearby, but not on itself, at the end of the tick. It succeeds, also with nobody to hear.")
            .with(VARIABLE, VALUE, RADIUS)
            .writing((fields, scope) -> scope.announceName(fields.get(VARIABLE), fields.get(VALUE)));

    private final String variable;
    private final Expression value;
    private final Amount radius;

    private Notify(Blueprint blueprint) {
        super(blueprint);
        variable = blueprint.get(VARIABLE);
        value = blueprint.valueFor(blueprint.variable(VARIABLE, ValueType.ANY), VALUE);
        radius = blueprint.amount(RADIUS, 4 * Stage.EDGE);
    }

    @Override
    protected Status tick(Agent agent) {
        Datum told = value.neededValue(agent);
        int count = agent.neighbours().findAll(agent.x(), agent.y(), radius.of(agent), SpatialIndex.NO_GROUP);
        for (int i = 0; i < count; i++) {
            long other = agent.neighbours().get(i);
            if (other != agent.ref() && agent.others().team(other) == agent.team()) {
                agent.effects().tell(other, variable, told);
            }
        }
        return Status.SUCCESS;
    }
}
