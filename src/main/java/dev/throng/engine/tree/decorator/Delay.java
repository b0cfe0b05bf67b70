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

public final class Delay extends Decorator implements Node.OnEnter, Node.LetsSleep {
    private static final Property<Formula> SECONDS =
            Common.seconds("seconds", "1", "How long it holds its child back.");

    public static final NodeType TYPE = NodeType.of(
                    "delay",
                    Group.DECORATOR,
                    Delay::new,
                    "Runs until more than the given time has passed, so for at least one tick, and then gives its child's result.")
            .with(SECONDS);

    private final Amount seconds;
    private final Timer timer;

    private Delay(Blueprint blueprint) {
        super(blueprint);
        seconds = blueprint.amount(SECONDS);
        timer = new Timer(blueprint, "deadline");
    }

    @Override
    public void enter(Agent agent) {
        timer.startTicks(agent, agent.clock().wholeTicksIn(seconds.of(agent)) + 1);
    }

    @Override
    protected Status tick(Agent agent) {
        return timer.isOver(agent) ? child.run(agent) : Status.RUNNING;
    }

    @Override
    public boolean canSucceed() {
        return child.canSucceed();
    }
}
