package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;
import java.util.function.ToLongFunction;

/** Runs for a number of ticks that is worked out at entry. */
public final class Wait extends Node implements Node.OnEnter, Node.LetsSleep {
    private static final Property<Formula> DURATION = Common.seconds("duration", "1", "How long; 0 succeeds at once.");
    private static final Property<Formula> MIN_DURATION = Common.seconds("min_duration", "1", "The shortest wait.");
    private static final Property<Formula> MAX_DURATION = Common.seconds("max_duration", "2", "The longest wait.");
    private static final Property<Formula> NUM_TICKS =
            Property.of("num_ticks", Formula.whole(0, Integer.MAX_VALUE), "1", "How many game ticks.");

    public static final NodeType TYPE = NodeType.of(
                    "wait", Group.UTILITY, Wait::fixed, "Runs for a time, then succeeds.")
            .withMain(DURATION);

    public static final NodeType RANDOM = NodeType.of(
                    "random_wait",
                    Group.UTILITY,
                    Wait::random,
                    "Runs for a time drawn evenly at entry, then succeeds. A bound set past the other drags it along.")
            .with(MIN_DURATION, MAX_DURATION);

    public static final NodeType TICKS = NodeType.of(
                    "wait_ticks", Group.UTILITY, Wait::counted, "Runs for a number of ticks, then succeeds.")
            .withMain(NUM_TICKS);

    private final ToLongFunction<Agent> ticks;
    private final Timer timer;

    private Wait(Blueprint blueprint, ToLongFunction<Agent> ticks) {
        super(blueprint);
        this.ticks = ticks;
        timer = new Timer(blueprint, "deadline");
    }

    private static Wait fixed(Blueprint blueprint) {
        Amount duration = blueprint.amount(DURATION);
        return new Wait(blueprint, agent -> agent.clock().ticksIn(duration.of(agent)));
    }

    private static Wait random(Blueprint blueprint) {
        RandomRange span = new RandomRange(blueprint, MIN_DURATION, MAX_DURATION);
        return new Wait(blueprint, agent -> agent.clock().ticksIn(span.draw(agent)));
    }

    private static Wait counted(Blueprint blueprint) {
        Amount count = blueprint.amount(NUM_TICKS);
        return new Wait(blueprint, agent -> (long) count.of(agent));
    }

    @Override
    public void enter(Agent agent) {
        timer.startTicks(agent, ticks.applyAsLong(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        if (!timer.isOver(agent)) {
            return Status.RUNNING;
        }
        agent.sleep().forgo();
        return Status.SUCCESS;
    }
}
