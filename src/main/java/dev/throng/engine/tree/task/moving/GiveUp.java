package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;

/** A mover's limit on being held up. */
final class GiveUp {
    static final Property<Formula> AFTER = Common.seconds(
            "give_up_after",
            "10",
            "It fails once walls or bodies have held it up for this long; 0 is never. Waiting its turn does not count.");

    private final Amount after;
    private final double thinkInterval;

    GiveUp(Blueprint blueprint) {
        after = blueprint.amount(AFTER);
        thinkInterval = blueprint.context().thinkInterval();
    }

    /** Whether the mover has to fail. The next attempt then gets the full time. */
    boolean isDue(Agent agent) {
        double limit = after.of(agent);
        if (limit == 0 || !Steering.of(agent).isHeldUpFor(limit)) {
            return false;
        }
        // Between two runs of the tree a result would be lost, so it waits for the next.
        boolean treeRuns = agent.clock().isTurnOf(agent.id(), agent.clock().ticksIn(thinkInterval));
        if (treeRuns) {
            Steering.of(agent).tryAfresh();
        }
        return treeRuns;
    }
}
