package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class SwitchObstacle extends Node {
    private static final Property<String> OBSTACLE = Property.required("obstacle", Types.NAME, "The obstacle's name.");
    private static final Property<Boolean> ENABLED =
            Property.of("enabled", Types.BOOL, "true", "True shuts it, and false opens it.");

    public static final NodeType TYPE = NodeType.of(
                    "set_obstacle",
                    Group.ACTING,
                    SwitchObstacle::new,
                    "Shuts or opens an obstacle at the end of the tick, and succeeds. Fails if the level has none of that name.")
            .withMain(OBSTACLE)
            .with(ENABLED);

    private final String obstacle;
    private final boolean enabled;

    private SwitchObstacle(Blueprint blueprint) {
        super(blueprint);
        obstacle = blueprint.get(OBSTACLE);
        enabled = blueprint.get(ENABLED);
    }

    @Override
    protected Status tick(Agent agent) {
        if (agent.environment().level().obstacle(obstacle) == null) {
            throw new EvaluationException("the level has no obstacle '" + obstacle + "'");
        }
        agent.intents().switchObstacle(obstacle, enabled);
        return Status.SUCCESS;
    }
}
