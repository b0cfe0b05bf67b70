package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.moving.Footing;
import dev.throng.engine.moving.Reachability;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.task.RandomRange;
import dev.throng.engine.tree.task.Target;
import org.jspecify.annotations.Nullable;

public final class PickPosition extends Node {
    private static final Property<String> VARIABLE = Common.variable("The vector variable that takes the point.");
    private static final Property<Formula> CENTER =
            Property.of("center", Formula.PLACE, "self", "The middle of the ring.");
    private static final Property<Formula> RANGE_MIN = Common.distance("range_min", "0", "The ring's inner radius.");
    private static final Property<Formula> RANGE_MAX = Common.distance("range_max", "5", "The ring's outer radius.");
    private static final Property<Formula> WHERE =
            Property.optional("where", Formula.BOOL, "A test of the candidate point `it`.");
    private static final Property<Formula> ORDER_BY = Property.optional(
            "order_by",
            Formula.NUMBER,
            "A number for the candidate point `it`; the lowest wins. If left out, the first that passes wins.");
    private static final Property<Formula> SAMPLES =
            Property.of("samples", Formula.whole(1, 256), "32", "How many points it draws at most, up to 256.");
    private static final Property<Boolean> REACHABLE =
            Common.flag("reachable", false, "Take only a point that the agent has a way to. It searches no path.");

    public static final NodeType TYPE = NodeType.of(
                    "pick_position",
                    Group.MOVING,
                    PickPosition::new,
                    "Stores a random point of a ring where the agent could stand, and succeeds. Fails, and stores nothing, if there is no centre or no sample passes.")
            .with(VARIABLE, CENTER, RANGE_MIN, RANGE_MAX, WHERE, ORDER_BY, SAMPLES, REACHABLE)
            .writing(VARIABLE, ValueType.VECTOR);

    private static final Expression CANDIDATE = Computed.vector((agent, out) -> {
        out.set(
                agent.candidatePlace().x,
                agent.candidatePlace().y,
                agent.hasFloors() ? agent.candidatePlace().z : Point.NO_Z);
        return true;
    });

    private final Variable variable;
    private final Target center;
    private final RandomRange range;
    private final @Nullable Expression where;
    private final @Nullable Expression orderBy;
    private final Amount samples;
    private final boolean mustBeReachable;

    private PickPosition(Blueprint blueprint) {
        super(blueprint);
        variable = blueprint.variable(VARIABLE, ValueType.VECTOR);
        center = new Target(blueprint.expression(CENTER));
        range = new RandomRange(blueprint, RANGE_MIN, RANGE_MAX);
        where = blueprint.optionalExpression(WHERE, CANDIDATE);
        orderBy = blueprint.optionalExpression(ORDER_BY, CANDIDATE);
        samples = blueprint.amount(SAMPLES);
        mustBeReachable = blueprint.get(REACHABLE);
    }

    @Override
    protected Status tick(Agent agent) {
        Point middle = center.locate(agent);
        return Status.of(
                middle != null && search(agent, middle.x, middle.y, middle.z) && variable.assign(agent, CANDIDATE));
    }

    /** Returns whether any point passes, and leaves the best as the candidate. */
    private boolean search(Agent agent, double x, double y, double z) {
        if (where != null || orderBy != null) {
            agent.environment().allowance().checkTime(); // a tree may hold thousands, each with long expressions
        }
        Point candidate = agent.candidatePlace();
        double bestRank = Double.POSITIVE_INFINITY;
        double bestX = 0;
        double bestY = 0;
        double bestZ = 0;
        for (int left = (int) samples.of(agent); left > 0; left--) {
            double reach = range.drawAround(agent, x, y, candidate);
            candidate.z = z;
            if (!Footing.canStand(agent, candidate)
                    || Math.abs(candidate.z - z) > reach + agent.type().headroom()
                    || !passes(agent, candidate)) {
                continue;
            }
            if (orderBy == null) {
                return true;
            }
            double rank = orderBy.number(agent);
            if (rank < bestRank) {
                bestRank = rank;
                bestX = candidate.x;
                bestY = candidate.y;
                bestZ = candidate.z;
            }
        }
        candidate.set(bestX, bestY, bestZ);
        return bestRank < Double.POSITIVE_INFINITY;
    }

    private boolean passes(Agent agent, Point candidate) {
        return (!mustBeReachable || Reachability.canReach(agent, candidate.x, candidate.y, candidate.z))
                && (where == null || where.isTrue(agent));
    }
}
