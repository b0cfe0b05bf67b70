package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Declaration;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;

public final class ForEach extends Decorator implements Node.OnEnter {
    private static final Property<Formula> ARRAY_VAR =
            Property.required("array_var", Formula.LIST, "The list. It is read again on every tick.");
    private static final Property<String> SAVE_VAR =
            Property.required("save_var", Declaration.NAME, "The variable that takes each item.");

    public static final NodeType TYPE = NodeType.of(
                    "for_each",
                    Group.DECORATOR,
                    ForEach::new,
                    "Runs its child for each item of a list, at most one item a tick. Fails when the child does; succeeds after the last item, or at once if there is none.")
            .with(ARRAY_VAR, SAVE_VAR)
            .writing(SAVE_VAR, ValueType.ANY);

    private final Expression list;
    private final Variable item;
    private final int position;

    private ForEach(Blueprint blueprint) {
        super(blueprint);
        list = blueprint.expression(ARRAY_VAR);
        item = blueprint.variable(SAVE_VAR, ValueType.ANY);
        position = blueprint.reserve("position", Slot.Content.INT);
    }

    @Override
    public void enter(Agent agent) {
        agent.setInt(position, 0);
    }

    @Override
    protected Status tick(Agent agent) {
        int at = agent.getInt(position);
        if (!(list.value(agent) instanceof Datum.Items all) || at >= all.items().size()) {
            child.abort(agent);
            return Status.SUCCESS;
        }
        item.writeChecked(agent, all.items().get(at));
        Status status = child.run(agent);
        if (status != Status.SUCCESS) {
            return status;
        }
        agent.setInt(position, at + 1);
        return at + 1 == all.items().size() ? Status.SUCCESS : Status.RUNNING;
    }
}
