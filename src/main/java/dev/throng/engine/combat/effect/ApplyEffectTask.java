package dev.throng.engine.combat.effect;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.SystemIntent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import org.jspecify.annotations.Nullable;

public final class ApplyEffectTask extends Node {
    private static final EffectProperties<Formula> EFFECT = new EffectProperties<>(Formula::number);
    private static final Property<Formula> TARGET = Property.of("target", Formula.AGENT, "ai_target", "Who gets it.");

    private static final Property<Boolean> USE_RAYCAST =
            Common.flag("use_raycast", true, "Fail if a wall stands before a target that is no ally.");

    public static final NodeType TYPE = NodeType.of(
                    "apply_effect",
                    Group.ACTING,
                    ApplyEffectTask::new,
                    "Starts or renews a status effect at the end of the tick, and succeeds. Fails if it is dead itself, there is no living target, a wall stands between, or the target holds 8 other effects.")
            .withMain(EffectProperties.NAME)
            .with(
                    TARGET,
                    EFFECT.duration,
                    EFFECT.damagePerSecond,
                    EFFECT.healPerSecond,
                    EFFECT.speedScale,
                    EFFECT.damageTakenScale,
                    EffectProperties.STUN,
                    EffectProperties.MAX_STACKS,
                    USE_RAYCAST);

    private final String name;
    private final Expression target;
    private final @Nullable Amount duration;
    private final Amount damagePerSecond;
    private final Amount healPerSecond;
    private final Amount speedScale;
    private final Amount damageTakenScale;
    private final boolean stun;
    private final int maxStacks;
    private final boolean wallsBlock;

    private ApplyEffectTask(Blueprint blueprint) {
        super(blueprint);
        name = blueprint.get(EffectProperties.NAME);
        target = blueprint.expression(TARGET);
        duration = blueprint.optionalAmount(EFFECT.duration);
        damagePerSecond = blueprint.amount(EFFECT.damagePerSecond);
        healPerSecond = blueprint.amount(EFFECT.healPerSecond);
        speedScale = blueprint.amount(EFFECT.speedScale);
        damageTakenScale = blueprint.amount(EFFECT.damageTakenScale);
        stun = blueprint.get(EffectProperties.STUN);
        maxStacks = blueprint.get(EffectProperties.MAX_STACKS);
        wallsBlock = blueprint.get(USE_RAYCAST);
    }

    @Override
    protected Status tick(Agent agent) {
        long other = target.agent(agent);
        if (agent.isDead()
                || !agent.population().isAlive(other)
                || isSheltered(agent, other)
                || !agent.environment().system(StatusEffects.class).hasRoomFor(other, name)) {
            return Status.FAILURE;
        }
        StatusEffect effect = new StatusEffect(
                name,
                duration == null ? null : Double.valueOf(duration.of(agent)),
                damagePerSecond.of(agent),
                healPerSecond.of(agent),
                speedScale.of(agent),
                damageTakenScale.of(agent),
                stun,
                maxStacks);
        agent.intents().add(new Apply(other, effect));
        return Status.SUCCESS;
    }

    private boolean isSheltered(Agent agent, long other) {
        return wallsBlock
                && agent.environment().relation(agent.ref(), other) != Relation.ALLY
                && !agent.canStrike(other);
    }

    /** Several agents may each have seen room for their own effect. Those with lower ids get it. */
    private record Apply(long target, StatusEffect effect) implements SystemIntent {
        @Override
        public void apply(Environment world, long actor) {
            world.system(StatusEffects.class).apply(target, effect, Refs.id(actor));
        }
    }
}
