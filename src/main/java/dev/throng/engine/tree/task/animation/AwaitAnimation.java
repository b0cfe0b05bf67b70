package dev.throng.engine.tree.task.animation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Layer;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;
import org.jspecify.annotations.Nullable;

public final class AwaitAnimation extends Node implements Node.OnEnter, Node.LetsSleep {
    private static final Property<String> ACTION =
            Property.of("action", Types.TEXT, "", "The clip. With none, the node fails.");
    private static final Property<Formula> MAX_TIME = Property.optional(
                    "max_time", Formula.NOT_NEGATIVE, "The longest it waits: 1 if left out, or no limit with `frame`.")
            .in("seconds");
    private static final Property<Formula> FRAME =
            Property.optional("frame", Formula.NOT_NEGATIVE, "Wait for this frame instead of the end.");

    public static final NodeType TYPE = NodeType.of(
                    "await_animation",
                    Group.ANIMATION,
                    AwaitAnimation::new,
                    "Runs while a clip plays, up to `max_time`, then succeeds. With `frame`, succeeds only on reaching that frame, and fails if the playback is lost or time runs out first.")
            .withMain(ACTION)
            .with(MAX_TIME, FRAME, Common.LAYER);

    private final String action;
    private final Layer layer;
    private final @Nullable Amount frame;
    private final Amount maxTime;
    private final Timer timer;
    private final int watched;

    private AwaitAnimation(Blueprint blueprint) {
        super(blueprint);
        Clip clip = blueprint.clip(ACTION);
        action = clip == null ? "" : clip.name();
        layer = blueprint.layer(Common.LAYER);
        frame = blueprint.fields().has(FRAME) ? blueprint.amount(FRAME) : null;
        maxTime = blueprint.amount(MAX_TIME, frame == null ? 1 : Types.LARGEST);
        timer = new Timer(blueprint, "deadline");
        watched = blueprint.reserve("playback", Slot.Content.INT);
        if (clip == null) {
            blueprint.warn(ACTION, "no action is set, so this node always fails");
        } else if (frame != null && frame.literal() > clip.frames()) {
            blueprint.warn(FRAME, "the clip has only " + clip.frames() + " frames");
        }
    }

    @Override
    public void enter(Agent agent) {
        timer.start(agent, maxTime.of(agent));
        agent.setInt(watched, layer.number(agent));
        agent.sleep().forgo();
    }

    @Override
    protected Status tick(Agent agent) {
        boolean holdsClip = layer.holds(agent, action);
        if (frame == null) {
            agent.sleep().until(layer.tickBeforeEnd(agent));
            return holdsClip && layer.isPlaying(agent) && !timer.isOver(agent)
                    ? Status.RUNNING
                    : Status.of(!action.isEmpty());
        }
        if (!holdsClip || layer.number(agent) != agent.getInt(watched)) {
            return Status.FAILURE;
        }
        double wanted = frame.of(agent);
        agent.sleep().until(layer.tickBefore(agent, wanted));
        if (layer.hasReached(agent, wanted)) {
            return Status.SUCCESS;
        }
        return layer.isFinished(agent) || timer.isOver(agent) ? Status.FAILURE : Status.RUNNING;
    }
}
