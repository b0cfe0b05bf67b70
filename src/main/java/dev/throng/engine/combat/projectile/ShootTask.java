package dev.throng.engine.combat.projectile;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import org.jspecify.annotations.Nullable;

public final class ShootTask extends Node {
    private static final ShotProperties<Formula> SHOT = new ShotProperties<>(Formula::number);
    private static final Property<Formula> TARGET = Common.target("The agent or point to shoot at.");
    private static final Property<Formula> SPEED = Property.of(
                    "speed", Formula.number(Shot.LEAST_SPEED, Environment.EDGE), "20", "How fast it flies.")
            .in("world units a second");
    private static final Property<Boolean> LEAD =
            Common.flag("lead", false, "Aim at where a moving agent will be if it keeps its velocity.");

    public static final NodeType TYPE = NodeType.of(
                    "shoot",
                    Group.ACTING,
                    ShootTask::new,
                    "Fires a projectile from where it ends the tick, and succeeds. It flies straight, stops at walls and hits the shooter's hostiles. Fails if it is dead itself, there is no living target, or the world's `max_projectiles` are in the air.")
            .withMain(TARGET)
            .with(SPEED, SHOT.range, SHOT.amount, SHOT.hitRadius, LEAD, ShotProperties.PIERCE, ShotProperties.KIND);

    private final Expression target;
    private final Amount speed;
    private final Amount range;
    private final Amount amount;
    private final Amount hitRadius;
    private final boolean leads;
    private final int pierce;
    private final @Nullable String kind;

    private ShootTask(Blueprint blueprint) {
        super(blueprint);
        target = blueprint.expression(TARGET);
        speed = blueprint.amount(SPEED);
        range = blueprint.amount(SHOT.range);
        amount = blueprint.amount(SHOT.amount);
        hitRadius = blueprint.amount(SHOT.hitRadius);
        leads = blueprint.get(LEAD);
        pierce = blueprint.get(ShotProperties.PIERCE);
        kind = blueprint.fields().find(ShotProperties.KIND);
    }

    @Override
    protected Status tick(Agent agent) {
        if (agent.isDead() || agent.environment().system(Projectiles.class).isFull()) {
            return Status.FAILURE;
        }
        long other = Refs.NONE;
        Vec point = Vec.ZERO;
        if (target.type() == ValueType.AGENT) {
            other = target.agent(agent);
            if (!agent.population().isAlive(other)) {
                return Status.FAILURE;
            }
        } else if (target.place(agent, agent.point())) {
            point = agent.environment().vec(agent.point().x, agent.point().y, agent.point().z);
        } else {
            return Status.FAILURE;
        }
        agent.intents()
                .add(new Fire(
                        other,
                        point,
                        leads,
                        speed.of(agent),
                        range.of(agent),
                        amount.of(agent),
                        hitRadius.of(agent),
                        pierce,
                        kind));
        return Status.SUCCESS;
    }
}
