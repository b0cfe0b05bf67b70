package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;

public final class TimeLimit extends Decorator implements Node.OnEnter, Node.LetsSleep {
    private static final Property<Formula> TIME_LIMIT =
            Common.seconds("time_limit", "5", "How long the child may run.");

    public static final NodeType TYPE = NodeType.of(
                    "time_limit",
                    Group.DECORATOR,
                    TimeLimit::new,
                    "Gives its child's result. If the child is still running after its tick at the limit, aborts it and fails.")
            .with(TIME_LIMIT);

    private final Amount limit;
    private final Timer timer;

    private TimeLimit(Blueprint blueprint) {
        super(blueprint);
        limit = blueprint.amount(TIME_LIMIT);
        timer = new Timer(blueprint, "deadline");
    }

    @Override
    public void enter(Agent agent) {
        timer.start(agent, limit.of(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        Status status = child.run(agent);
        if (status == Status.RUNNING && timer.isOver(agent)) {
            child.abort(agent);
            status = Status.FAILURE;
        }
        if (status != Status.RUNNING) {
            // A visit that begins and ends on every tick then leaves the row as it was.
            timer.clear(agent);
        }
        return status;
    }

    @Override
    public boolean canSucceed() {
        return child.canSucceed();
    }
}
