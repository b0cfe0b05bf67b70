package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class PickPosition extends Node {
    private static final Property<String> VARIABLE = Common.variable("The vector variable that takes the point.");
    private static final Property<Formula> CENTER =
            Property.of("center", Formula.PLACE, "self", "The middle of the ring.");
    private static final Property<Formula> RANGE_MIN = Common.distance("range_min", "0", "The ring's inner radius.");
    private static final Property<Formula> RANGE_MAX = Common.distance("range_max", "5", "The ring's outer radius.");

    public static final NodeType TYPE = NodeType.of(
                    "pick_position",
                    Group.MOVING,
                    PickPosition::new,
                    "Stores a random point of a ring where the agent could stand, and succeeds. Fails if there is no centre, or 32 tries find no free place.")
            .with(VARIABLE, CENTER, RANGE_MIN, RANGE_MAX)
            .writing(VARIABLE, ValueType.VECTOR);

    private static final int TRIES = 32;

    /** Reads back what was left in the cursor's scratch point. */
    private static final Expression PICKED = Computed.vector((agent, out) -> true);

    private final Variable variable;
    private final Target center;
    private final Span range;

    private PickPosition(Blueprint blueprint) {
        super(blueprint);
        variable = blueprint.variable(VARIABLE, ValueType.VECTOR);
        center = new Target(blueprint.expression(CENTER));
        range = new Span(blueprint, RANGE_MIN, RANGE_MAX);
    }

    @Override
    protected Status tick(Agent agent) {
        Point point = center.locate(agent);
        if (point == null) {
            return Status.FAILURE;
        }
        double x = point.x;
        double y = point.y;
        for (int tried = 0; tried < TRIES; tried++) {
            range.drawAround(agent, x, y, point);
            if (agent.type().terrain().isFree(point.x, point.y)) {
                return Status.of(variable.assign(agent, PICKED));
            }
        }
        return Status.FAILURE;
    }
}
