package dev.throng.engine.tree.task.animation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Layer;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import org.jspecify.annotations.Nullable;

public final class StopAnimation extends Node {
    private static final Property<String> ACTION =
            Property.of("action", Types.TEXT, "", "Stop only this clip; any, if empty.");
    private static final Property<Boolean> KEEP_STATE =
            Common.flag("keep_state", false, "Hold the current frame instead of emptying the layer.");

    public static final NodeType TYPE = NodeType.of(
                    "stop_animation", Group.ANIMATION, StopAnimation::new, "Stops a layer's clip, and succeeds.")
            .withMain(ACTION)
            .with(KEEP_STATE, Common.LAYER);

    private final @Nullable Clip only;
    private final boolean keepState;
    private final Layer layer;

    private StopAnimation(Blueprint blueprint) {
        super(blueprint);
        only = blueprint.clip(ACTION);
        keepState = blueprint.get(KEEP_STATE);
        layer = blueprint.layer(Common.LAYER);
    }

    @Override
    protected Status tick(Agent agent) {
        if (only == null || layer.holds(agent, only.name())) {
            if (keepState) {
                layer.freeze(agent);
            } else {
                layer.stop(agent);
            }
        }
        return Status.SUCCESS;
    }
}
