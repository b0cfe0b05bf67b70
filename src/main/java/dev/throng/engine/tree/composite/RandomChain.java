package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.List;
import java.util.stream.Stream;

/** Runs children in a random order, drawing each from those not yet tried in this visit. */
public final class RandomChain extends Node implements Node.OnEnter {
    private static final Property<List<Formula>> WEIGHTS = Property.optional(
            "weights",
            Types.list(Formula.NOT_NEGATIVE),
            "One for each child; all 1 if left out. A child of weight 0 is never drawn.");
    private static final Property<Boolean> ABORT_ON_FAILURE =
            Common.flag("abort_on_failure", false, "Fail with the first child drawn, instead of drawing another.");

    public static final NodeType SEQUENCE = NodeType.of(
            "random_sequence",
            Group.COMPOSITE,
            blueprint -> new RandomChain(blueprint, Status.SUCCESS),
            "A sequence whose children are shuffled at each entry.");
    public static final NodeType SELECTOR = NodeType.of(
            "random_selector",
            Group.COMPOSITE,
            blueprint -> new RandomChain(blueprint, Status.FAILURE),
            "A selector whose children are shuffled at each entry.");
    public static final NodeType PROBABILITY_SELECTOR = NodeType.of(
                    "probability_selector",
                    Group.COMPOSITE,
                    blueprint -> new RandomChain(blueprint, Status.FAILURE),
                    "Draws a child by weight and runs it. If that fails, draws again among the untried in the same tick. Fails when none is left.")
            .with(WEIGHTS, ABORT_ON_FAILURE);

    private static final int NONE_LEFT = -1;

    /** The result after which another child is drawn. It is also the result when none is left. */
    private final Status goOn;

    /** How likely each untried child is to come next. */
    private final Amount[] weights;

    private final boolean abortOnFailure;
    private final int current;

    private RandomChain(Blueprint blueprint, Status goOn) {
        super(blueprint);
        this.goOn = goOn;
        current = blueprint.reserve("current", Slot.Content.INT);
        List<Formula> given = blueprint.fields().find(WEIGHTS);
        if (given != null && given.size() != children.length) {
            blueprint.error(WEIGHTS, "there are " + given.size() + " weights for " + children.length + " children");
        }
        weights = (given == null
                        ? Stream.of(children).map(child -> Amount.of(1))
                        : given.stream().map(blueprint::amount))
                .toArray(Amount[]::new);
        abortOnFailure = blueprint.fields().getOr(ABORT_ON_FAILURE, false);
    }

    @Override
    public void enter(Agent agent) {
        // Makes them all fresh, which here means untried.
        abortChildren(agent);
        agent.setInt(current, draw(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        for (int i = agent.getInt(current); i != NONE_LEFT; i = draw(agent)) {
            Status status = children[i].run(agent);
            if (status != goOn || abortOnFailure) {
                agent.setInt(current, i);
                return status;
            }
        }
        return goOn;
    }

    /** Reservoir sampling, which reads each weight once. */
    private int draw(Agent agent) {
        int drawn = NONE_LEFT;
        double total = 0;
        for (int i = 0; i < children.length; i++) {
            double weight = children[i].status(agent) == Status.FRESH ? weights[i].of(agent) : 0;
            total += weight;
            if (weight > 0 && agent.random() * total < weight) {
                drawn = i;
            }
        }
        return drawn;
    }
}
