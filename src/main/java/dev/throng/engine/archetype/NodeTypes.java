package dev.throng.engine.archetype;

import dev.throng.engine.combat.DealDamage;
import dev.throng.engine.combat.Heal;
import dev.throng.engine.combat.effect.ApplyEffectTask;
import dev.throng.engine.combat.effect.RemoveEffectTask;
import dev.throng.engine.combat.projectile.ShootTask;
import dev.throng.engine.combat.token.Token;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.composite.Chain;
import dev.throng.engine.tree.composite.DynamicChain;
import dev.throng.engine.tree.composite.Parallel;
import dev.throng.engine.tree.composite.RandomChain;
import dev.throng.engine.tree.composite.UtilitySelector;
import dev.throng.engine.tree.decorator.Cooldown;
import dev.throng.engine.tree.decorator.Delay;
import dev.throng.engine.tree.decorator.ForEach;
import dev.throng.engine.tree.decorator.NewScope;
import dev.throng.engine.tree.decorator.Probability;
import dev.throng.engine.tree.decorator.Remap;
import dev.throng.engine.tree.decorator.Repeat;
import dev.throng.engine.tree.decorator.RunLimit;
import dev.throng.engine.tree.decorator.Service;
import dev.throng.engine.tree.decorator.TimeLimit;
import dev.throng.engine.tree.task.CheckTrigger;
import dev.throng.engine.tree.task.ClearThreat;
import dev.throng.engine.tree.task.Condition;
import dev.throng.engine.tree.task.Despawn;
import dev.throng.engine.tree.task.Emit;
import dev.throng.engine.tree.task.FindAgent;
import dev.throng.engine.tree.task.FixedResult;
import dev.throng.engine.tree.task.LineOfSight;
import dev.throng.engine.tree.task.MakeNoise;
import dev.throng.engine.tree.task.Notify;
import dev.throng.engine.tree.task.RemoteCondition;
import dev.throng.engine.tree.task.RemoteTask;
import dev.throng.engine.tree.task.SetVar;
import dev.throng.engine.tree.task.Spawn;
import dev.throng.engine.tree.task.SwitchObstacle;
import dev.throng.engine.tree.task.Wait;
import dev.throng.engine.tree.task.animation.AwaitAnimation;
import dev.throng.engine.tree.task.animation.PauseAnimation;
import dev.throng.engine.tree.task.animation.PlayAnimation;
import dev.throng.engine.tree.task.animation.StartAnimation;
import dev.throng.engine.tree.task.animation.StopAnimation;
import dev.throng.engine.tree.task.moving.Face;
import dev.throng.engine.tree.task.moving.Flee;
import dev.throng.engine.tree.task.moving.MoveTo;
import dev.throng.engine.tree.task.moving.Patrol;
import dev.throng.engine.tree.task.moving.PickPosition;
import dev.throng.engine.tree.task.moving.Seek;
import dev.throng.engine.tree.task.moving.Wander;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The node types that archetypes may use. */
public final class NodeTypes {
    public static final NodeTypes STANDARD = new NodeTypes(List.of(
            Chain.SEQUENCE,
            Chain.SELECTOR,
            DynamicChain.SEQUENCE,
            DynamicChain.SELECTOR,
            Parallel.TYPE,
            RandomChain.SEQUENCE,
            RandomChain.SELECTOR,
            RandomChain.PROBABILITY_SELECTOR,
            UtilitySelector.TYPE,
            Remap.INVERT,
            Remap.ALWAYS_SUCCEED,
            Remap.ALWAYS_FAIL,
            Cooldown.TYPE,
            Delay.TYPE,
            TimeLimit.TYPE,
            Repeat.TYPE,
            Remap.REPEAT_UNTIL_FAILURE,
            Remap.REPEAT_UNTIL_SUCCESS,
            RunLimit.TYPE,
            Probability.TYPE,
            ForEach.TYPE,
            Service.TYPE,
            Token.TYPE,
            NewScope.TYPE,
            NewScope.SUBTREE,
            Condition.TYPE,
            SetVar.TYPE,
            CheckTrigger.TYPE,
            Wait.TYPE,
            Wait.RANDOM,
            Wait.TICKS,
            FixedResult.SUCCEED,
            FixedResult.FAIL,
            Emit.TYPE,
            PlayAnimation.TYPE,
            StartAnimation.TYPE,
            AwaitAnimation.TYPE,
            PauseAnimation.TYPE,
            StopAnimation.TYPE,
            MoveTo.TYPE,
            Seek.TYPE,
            Flee.TYPE,
            Face.TYPE,
            Patrol.TYPE,
            Wander.TYPE,
            PickPosition.TYPE,
            LineOfSight.TYPE,
            FindAgent.TYPE,
            RemoteCondition.TYPE,
            DealDamage.TYPE,
            ShootTask.TYPE,
            Heal.TYPE,
            ApplyEffectTask.TYPE,
            RemoveEffectTask.TYPE,
            Notify.TYPE,
            MakeNoise.TYPE,
            ClearThreat.TYPE,
            Spawn.TYPE,
            Despawn.TYPE,
            SwitchObstacle.TYPE,
            RemoteTask.TYPE));

    private final Map<String, NodeType> types = new LinkedHashMap<>();

    private NodeTypes(List<NodeType> all) {
        all.forEach(type -> types.put(type.name(), type));
    }

    /** These types and one more type, such as a test's probe. */
    public NodeTypes with(NodeType type) {
        return new NodeTypes(
                Stream.concat(types.values().stream(), Stream.of(type)).toList());
    }

    public List<NodeType> types() {
        return List.copyOf(types.values());
    }

    @Nullable
    NodeType find(String name) {
        return types.get(Spelling.keyword(name));
    }

    Set<String> names() {
        return types.keySet();
    }
}
