package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;

public final class Service extends Decorator implements Node.OnEnter, Node.LetsSleep {
    private static final Property<Formula> INTERVAL = Property.of(
                    "interval", Formula.number(0.016, Types.LARGEST), "0.5", "From one start of the child to the next.")
            .in("seconds");

    public static final NodeType TYPE = NodeType.of(
                    "service",
                    Group.DECORATOR,
                    Service::new,
                    "Starts its child once every interval, first after a full one, lets it finish and ignores its result. It always runs, so put it under a `parallel`.")
            .with(INTERVAL);

    private final Amount interval;
    private final Timer timer;

    private Service(Blueprint blueprint) {
        super(blueprint);
        interval = blueprint.amount(INTERVAL);
        timer = new Timer(blueprint, "deadline");
    }

    @Override
    public void enter(Agent agent) {
        timer.start(agent, interval.of(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        if (child.status(agent) == Status.RUNNING) {
            child.run(agent);
        } else if (timer.isOver(agent)) {
            agent.sleep().forgo();
            timer.start(agent, interval.of(agent));
            child.run(agent);
        }
        return Status.RUNNING;
    }

    @Override
    public boolean canSucceed() {
        return false;
    }
}
