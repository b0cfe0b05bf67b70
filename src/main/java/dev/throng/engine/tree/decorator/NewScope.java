package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Declaration;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.Scope;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs its child in a scope of its own. Scopes are resolved at load, so at run time there is nothing to look up. */
public final class NewScope extends Decorator implements Node.OnEnter, Node.LetsSleep {
    public static final Property<Map<String, String>> MAPPING = Property.optional(
            "mapping",
            Types.map(Types.TEXT.named("variable")),
            "Inner variables, each with the outer variable that it stands for.");
    public static final Property<Map<String, Declaration>> BLACKBOARD_PLAN = Property.optional(
            "blackboard_plan",
            Declaration.BLACKBOARD,
            "The scope's own variables, declared as in an archetype's blackboard.");
    public static final Property<Map<String, Formula>> BLACKBOARD =
            Common.values("blackboard", "Inner variables to set at the first entry, read in the outer scope.");
    public static final Property<String> ARCHETYPE =
            Property.required("archetype", Types.NAME, "The archetype whose tree it runs.");

    public static final NodeType TYPE = NodeType.of(
                    "new_scope",
                    Group.DECORATOR,
                    NewScope::new,
                    "Gives its child's result. A variable that is declared or written within is private unless it is mapped; any other is read from outside.")
            .with(BLACKBOARD_PLAN, BLACKBOARD, MAPPING);

    public static final NodeType SUBTREE = NodeType.of(
                    "subtree",
                    Group.DECORATOR,
                    NewScope::new,
                    "Runs another archetype's tree in a new scope that holds that archetype's blackboard, and gives its result. Editing that archetype reloads this one.")
            .withMain(ARCHETYPE)
            .with(BLACKBOARD, MAPPING)
            .withArity(NodeType.Arity.NONE);

    private record Argument(Variable variable, Expression value) {}

    private final List<Argument> arguments = new ArrayList<>();
    private final int argumentsSet;

    private NewScope(Blueprint blueprint) {
        super(blueprint);
        Faults faults = blueprint.faults();
        blueprint.innerScope().checkMappings(faults);
        blueprint.fields().getOr(BLACKBOARD, Map.of()).forEach((name, formula) -> {
            Variable variable =
                    blueprint.innerScope().writable(name, formula.value().place(), faults);
            if (variable != null) {
                arguments.add(
                        new Argument(variable, blueprint.scope().compile(formula, variable.type(), null, faults)));
            }
        });
        argumentsSet = blueprint.reserve("arguments_set", Slot.Content.BYTE);
    }

    /** Opens the scope of the node at {@code path}, with the variables that it declares. */
    public static Scope open(
            Fields fields, Scope outer, String path, Map<String, Declaration> declared, Faults faults) {
        Scope inner = outer.open(path);
        fields.getOr(MAPPING, Map.of()).forEach((name, target) -> inner.map(name, target, fields.placeOf(MAPPING)));
        declared.forEach((name, declaration) -> inner.declare(name, declaration, faults));
        fields.getOr(BLACKBOARD, Map.of()).forEach((name, formula) -> inner.announceWrite(name, formula, outer));
        return inner;
    }

    @Override
    public void enter(Agent agent) {
        if (!arguments.isEmpty() && !agent.getFlag(argumentsSet)) {
            for (Argument argument : arguments) {
                if (!argument.variable().assign(agent, argument.value())) {
                    throw EvaluationException.missingValue();
                }
            }
            agent.setFlag(argumentsSet, true);
            agent.sleep().forgo();
        }
    }

    @Override
    protected Status tick(Agent agent) {
        return child.run(agent);
    }

    @Override
    public boolean canSucceed() {
        return child.canSucceed();
    }
}
