package dev.throng.engine.combat.effect;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.SystemIntent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import org.jspecify.annotations.Nullable;

public final class RemoveEffectTask extends Node {
    private static final Property<Formula> TARGET = Property.of("target", Formula.AGENT, "self", "Who loses it.");

    public static final NodeType TYPE = NodeType.of(
                    "remove_effect",
                    Group.ACTING,
                    RemoveEffectTask::new,
                    "Ends a status effect, or all of them, at the end of the tick, and succeeds. Fails if it is dead itself, or there is no living target.")
            .withMain(EffectProperties.ENDED)
            .with(TARGET);

    private final @Nullable String name;
    private final Expression target;

    private RemoveEffectTask(Blueprint blueprint) {
        super(blueprint);
        name = blueprint.fields().find(EffectProperties.ENDED);
        target = blueprint.expression(TARGET);
    }

    @Override
    protected Status tick(Agent agent) {
        long other = target.agent(agent);
        if (agent.isDead() || !agent.population().isAlive(other)) {
            return Status.FAILURE;
        }
        agent.intents().add(new Remove(other, name));
        return Status.SUCCESS;
    }

    /** With no {@code effect}, all end. */
    private record Remove(long target, @Nullable String effect) implements SystemIntent {
        @Override
        public void apply(Environment world, long actor) {
            world.system(StatusEffects.class).remove(target, effect);
        }
    }
}
