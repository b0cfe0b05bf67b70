package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class LineOfSight extends Node {
    private static final Property<Formula> TARGET = Common.target("What to look for.");
    private static final Property<Formula> MAX_DISTANCE =
            Common.distance("max_distance", "15", "How far it sees, inclusive.");

    public static final NodeType TYPE = NodeType.of(
                    "line_of_sight",
                    Group.SENSING,
                    LineOfSight::new,
                    "Succeeds if the target is in range with no wall between, whichever way the agent faces. Otherwise, and for the dead, fails.")
            .withMain(TARGET)
            .with(MAX_DISTANCE);

    private final Target target;
    private final Amount maxDistance;

    private LineOfSight(Blueprint blueprint) {
        super(blueprint);
        target = new Target(blueprint.expression(TARGET));
        maxDistance = blueprint.amount(MAX_DISTANCE);
    }

    @Override
    protected Status tick(Agent agent) {
        double reach = maxDistance.of(agent);
        Point at = target.locate(agent);
        return Status.of(at != null
                && !agent.isDead()
                && agent.distanceTo(at.x, at.y, at.z) <= reach
                && agent.hasClearLineTo(at.x, at.y, at.z));
    }
}
