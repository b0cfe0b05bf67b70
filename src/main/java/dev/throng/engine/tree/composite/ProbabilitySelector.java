package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.List;
import java.util.stream.Stream;

public final class ProbabilitySelector extends Draw {
    private static final Property<List<Formula>> WEIGHTS = Property.optional(
            "weights",
            Types.list(Formula.NOT_NEGATIVE),
            "One for each child; all 1 if left out. A child of weight 0 is never drawn.");
    private static final Property<Boolean> ABORT_ON_FAILURE =
            Common.flag("abort_on_failure", false, "Fail with the first child drawn, instead of drawing another.");

    public static final NodeType TYPE = NodeType.of(
                    "probability_selector",
                    Group.COMPOSITE,
                    ProbabilitySelector::new,
                    "Draws a child by weight and runs it. If that fails, draws again among the untried in the same tick. Fails when none is left.")
            .with(WEIGHTS, ABORT_ON_FAILURE);

    private final Amount[] weights;
    private final boolean abortOnFailure;

    private ProbabilitySelector(Blueprint blueprint) {
        super(blueprint);
        List<Formula> given = blueprint.fields().find(WEIGHTS);
        if (given != null && given.size() != children.length) {
            blueprint.error(WEIGHTS, "there are " + given.size() + " weights for " + children.length + " children");
        }
        weights = (given == null
                        ? Stream.of(children).map(child -> Amount.of(1))
                        : given.stream().map(blueprint::amount))
                .toArray(Amount[]::new);
        abortOnFailure = blueprint.get(ABORT_ON_FAILURE);
    }

    @Override
    double weight(Agent agent, int child) {
        return weights[child].of(agent);
    }

    @Override
    Status goOn() {
        return Status.FAILURE;
    }

    @Override
    boolean drawsAgain() {
        return !abortOnFailure;
    }
}
