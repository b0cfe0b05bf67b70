package dev.throng.engine.combat;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class Heal extends Node {
    private static final Property<Formula> AMOUNT =
            Property.of("amount", Formula.NOT_NEGATIVE, "10", "How much.").in("hit points");
    private static final Property<Formula> TARGET = Property.of("target", Formula.AGENT, "self", "Whom to heal.");
    private static final Property<Formula> RANGE =
            Common.optionalDistance("range", "How far away the target may be; any distance if left out.");

    public static final NodeType TYPE = NodeType.of(
                    "heal",
                    Group.ACTING,
                    Heal::new,
                    "Heals at the end of the tick, up to full health, and succeeds. Fails if the healer is dead, or there is no living target in range.")
            .withMain(AMOUNT)
            .with(TARGET, RANGE);

    private final Amount amount;
    private final Expression target;
    private final Amount range;

    private Heal(Blueprint blueprint) {
        super(blueprint);
        amount = blueprint.amount(AMOUNT);
        target = blueprint.expression(TARGET);
        range = blueprint.amount(RANGE, Types.LARGEST);
    }

    @Override
    protected Status tick(Agent agent) {
        long patient = target.agent(agent);
        if (agent.isDead() || !agent.population().isAlive(patient) || agent.distanceTo(patient) > range.of(agent)) {
            return Status.FAILURE;
        }
        agent.intents().heal(patient, amount.of(agent));
        return Status.SUCCESS;
    }
}
