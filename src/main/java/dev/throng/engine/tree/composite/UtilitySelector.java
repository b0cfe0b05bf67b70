package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.List;
import java.util.stream.IntStream;

public final class UtilitySelector extends Node {
    private static final Property<List<Formula>> SCORES = Property.required(
            "scores",
            Types.list(Formula.NUMBER),
            "One for each child, read on every tick. A child whose score needs an agent or a vector that is null is left out.");
    private static final Property<Formula> INERTIA = Property.of(
            "inertia", Formula.NOT_NEGATIVE, "0", "The lead up to which the running child is not interrupted.");

    public static final NodeType TYPE = NodeType.of(
                    "utility_selector",
                    Group.COMPOSITE,
                    UtilitySelector::new,
                    "Gives the result of the child with the highest score that does not fail, the earlier on a tie. A running child is aborted for one that leads it by more than `inertia` and does not fail. Fails when all do.")
            .with(SCORES, INERTIA);

    private static final int NONE = -1;
    /** Below every score, and finite, as all that a snapshot holds must be. */
    private static final double LEFT_OUT = -Double.MAX_VALUE;

    /** A child's score when its selector last ran. {@code node} is the child's id in the tree. */
    public record Score(int node, double score) {}

    private final Expression[] scores;
    private final int[] scoreSlots;

    private final Amount inertia;

    private UtilitySelector(Blueprint blueprint) {
        super(blueprint);
        List<Formula> given = blueprint.get(SCORES);
        if (given.size() != children.length) {
            blueprint.error(SCORES, "there are " + given.size() + " scores for " + children.length + " children");
        }
        scores = given.stream()
                .map(formula -> blueprint.scope().compile(formula, blueprint.faults()))
                .toArray(Expression[]::new);
        scoreSlots = IntStream.range(0, children.length)
                .map(child -> blueprint.reserve("score/" + child, Slot.Content.DOUBLE))
                .toArray();
        inertia = blueprint.amount(INERTIA);
    }

    /** For a debugger. Empty while the node is fresh. */
    public List<Score> scores(Agent agent) {
        return IntStream.range(0, status(agent) == Status.FRESH ? 0 : children.length)
                .mapToObj(child -> new Score(children[child].id(), agent.getDouble(scoreSlots[child])))
                .filter(each -> each.score() != LEFT_OUT)
                .toList();
    }

    @Override
    protected Status tick(Agent agent) {
        int running = NONE;
        for (int i = 0; i < children.length; i++) {
            double score = scores[i].number(agent);
            agent.setDouble(
                    scoreSlots[i],
                    Double.isNaN(score) ? LEFT_OUT : Math.max(-Types.LARGEST, Math.min(Types.LARGEST, score)) + 0.0);
            running = children[i].status(agent) == Status.RUNNING ? i : running;
        }
        double bonus = running == NONE ? 0 : inertia.of(agent);
        for (int i = next(agent, NONE, running, bonus); i != NONE; i = next(agent, i, running, bonus)) {
            Status status = children[i].run(agent);
            if (status != Status.FAILURE) {
                if (running != NONE && running != i) {
                    children[running].abort(agent);
                }
                return status;
            }
        }
        if (running != NONE && children[running].status(agent) == Status.RUNNING) {
            children[running].abort(agent);
        }
        return Status.FAILURE;
    }

    /** The best child of those that come after {@code tried}. */
    private int next(Agent agent, int tried, int running, double bonus) {
        int best = NONE;
        for (int i = 0; i < children.length; i++) {
            if (agent.getDouble(scoreSlots[i]) != LEFT_OUT
                    && (tried == NONE || precedes(agent, tried, i, running, bonus))
                    && (best == NONE || precedes(agent, i, best, running, bonus))) {
                best = i;
            }
        }
        return best;
    }

    private boolean precedes(Agent agent, int first, int second, int running, double bonus) {
        double ofFirst = agent.getDouble(scoreSlots[first]) + (first == running ? bonus : 0);
        double ofSecond = agent.getDouble(scoreSlots[second]) + (second == running ? bonus : 0);
        return ofFirst != ofSecond ? ofFirst > ofSecond : second != running && (first == running || first < second);
    }
}
