package dev.throng.engine.tree.task.animation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.animation.Layer;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class PauseAnimation extends Node {
    public static final NodeType TYPE = NodeType.of(
                    "pause_animation",
                    Group.ANIMATION,
                    PauseAnimation::new,
                    "Pauses a layer, and succeeds. A `start_animation` of the same clip resumes it.")
            .with(Common.LAYER);

    private final Layer layer;

    private PauseAnimation(Blueprint blueprint) {
        super(blueprint);
        layer = blueprint.layer(Common.LAYER);
    }

    @Override
    protected Status tick(Agent agent) {
        layer.pause(agent);
        return Status.SUCCESS;
    }
}
