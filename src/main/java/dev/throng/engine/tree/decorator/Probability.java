package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Probability extends Decorator {
    private static final Property<Formula> RUN_CHANCE =
            Property.of("run_chance", Formula.FRACTION, "0.5", "From 0, never, to 1, always.");

    public static final NodeType TYPE = NodeType.of(
                    "probability",
                    Group.DECORATOR,
                    Probability::new,
                    "At each entry, either runs its child and gives its result, or fails. Under a dynamic parent a miss is rolled again on every tick.")
            .with(RUN_CHANCE);

    private final Amount chance;

    private Probability(Blueprint blueprint) {
        super(blueprint);
        chance = blueprint.amount(RUN_CHANCE);
    }

    @Override
    protected Status tick(Agent agent) {
        return child.status(agent) == Status.RUNNING || agent.random() < chance.of(agent)
                ? child.run(agent)
                : Status.FAILURE;
    }
}
