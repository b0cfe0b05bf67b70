package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Repeat extends Decorator implements Node.OnEnter, Node.LetsSleep {
    private static final Property<Formula> TIMES =
            Property.of("times", Formula.whole(1, Integer.MAX_VALUE), "1", "How many runs. It is read at entry.");
    private static final Property<Boolean> FOREVER =
            Common.flag("forever", false, "Never finish, whatever the other properties say.");
    private static final Property<Boolean> ABORT_ON_FAILURE =
            Common.flag("abort_on_failure", false, "Fail when the child does, instead of counting that as a run.");

    public static final NodeType TYPE = NodeType.of(
                    "repeat",
                    Group.DECORATOR,
                    Repeat::new,
                    "Runs its child a number of times, at most once a tick, and succeeds when the last run ends.")
            .with(TIMES, FOREVER, ABORT_ON_FAILURE);

    private final Amount times;
    private final boolean forever;
    private final boolean abortOnFailure;
    private final int runsLeft;

    private Repeat(Blueprint blueprint) {
        super(blueprint);
        times = blueprint.amount(TIMES);
        forever = blueprint.get(FOREVER);
        abortOnFailure = blueprint.get(ABORT_ON_FAILURE);
        runsLeft = blueprint.reserve("runs_left", Slot.Content.INT);
    }

    @Override
    public void enter(Agent agent) {
        agent.setInt(runsLeft, (int) times.of(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        Status status = child.run(agent);
        if (forever || status == Status.RUNNING) {
            return Status.RUNNING;
        }
        agent.sleep().forgo();
        if (status == Status.FAILURE && abortOnFailure) {
            return Status.FAILURE;
        }
        agent.setInt(runsLeft, agent.getInt(runsLeft) - 1);
        return agent.getInt(runsLeft) == 0 ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    public boolean canSucceed() {
        return !forever;
    }
}
