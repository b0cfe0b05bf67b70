package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class RunLimit extends Decorator {
    enum Counted {
        SUCCESSES,
        FAILURES,
        BOTH
    }

    private static final Property<Formula> RUN_LIMIT =
            Property.of("run_limit", Formula.whole(0, Integer.MAX_VALUE), "1", "How many runs are allowed.");
    private static final Property<Counted> COUNT_POLICY = Property.of(
            "count_policy",
            Types.choice(Counted.class),
            "successes",
            "Which finished runs count. An aborted one never does.");

    public static final NodeType TYPE = NodeType.of(
                    "run_limit",
                    Group.DECORATOR,
                    RunLimit::new,
                    "Gives its child's result until the child has run so many times in the agent's life. From then on it fails.")
            .with(RUN_LIMIT, COUNT_POLICY);

    static final String RUNS = "runs";

    private final Amount limit;
    private final Counted counted;
    private final int runs;

    private RunLimit(Blueprint blueprint) {
        super(blueprint);
        limit = blueprint.amount(RUN_LIMIT);
        counted = blueprint.get(COUNT_POLICY);
        runs = blueprint.reserve(RUNS, Slot.Content.INT);
    }

    @Override
    protected Status tick(Agent agent) {
        if (agent.getInt(runs) >= (int) limit.of(agent)) {
            child.abort(agent);
            return Status.FAILURE;
        }
        Status status = child.run(agent);
        if ((status == Status.SUCCESS && counted != Counted.FAILURES)
                || (status == Status.FAILURE && counted != Counted.SUCCESSES)) {
            agent.setInt(runs, agent.getInt(runs) + 1);
        }
        return status;
    }
}
