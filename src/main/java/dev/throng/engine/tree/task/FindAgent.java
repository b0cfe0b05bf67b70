package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Neighbours;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Preference;
import dev.throng.engine.tree.Status;
import org.jspecify.annotations.Nullable;

public final class FindAgent extends Node {
    enum Wanted {
        HOSTILE,
        NEUTRAL,
        ALLY,
        ANY;

        boolean includes(Relation relation) {
            return switch (relation) {
                case HOSTILE -> this == HOSTILE || this == ANY;
                case NEUTRAL -> this == NEUTRAL || this == ANY;
                case ALLY -> this == ALLY || this == ANY;
            };
        }
    }

    private static final Property<String> VARIABLE = Common.variable("The agent variable that takes the result.");
    private static final Property<Wanted> RELATION = Property.optional(
            "relation",
            Types.choice(Wanted.class),
            "Whom to consider: `hostile` if left out, or `any` when `team` is given.");
    private static final Property<String> TEAM = Property.optional("team", Types.TEXT, "Consider only this team.");
    private static final Property<Formula> RADIUS = Common.optionalDistance(
            "radius", "How far to look; the whole world if left out, which is slow in a large one.");
    private static final Property<Formula> MIN_COUNT = Property.of(
            "min_count",
            Formula.whole(0, Integer.MAX_VALUE),
            "1",
            "Fail unless at least this many qualify. With 0 it also succeeds with nobody, and stores null.");

    public static final NodeType TYPE = NodeType.of(
                    "find_agent",
                    Group.SENSING,
                    FindAgent::new,
                    "Stores the best living agent other than itself, by default the nearest, and succeeds. Walls do not hide any. Fails, and stores nothing, if there is none or it is dead itself.")
            .with(VARIABLE, RELATION, TEAM, RADIUS, Preference.WHERE, Preference.ORDER_BY, MIN_COUNT)
            .writing(VARIABLE, ValueType.AGENT);

    /** Only a heap of agents on one spot has more, and then a sample stands for them. */
    private static final int MOST_PER_CELL = 256;

    private final Variable variable;
    private final Wanted relation;
    private final @Nullable String team;
    private final Amount radius;
    private final Preference preference;
    private final Amount minCount;

    private FindAgent(Blueprint blueprint) {
        super(blueprint);
        variable = blueprint.variable(VARIABLE, ValueType.AGENT);
        team = blueprint.fields().find(TEAM);
        relation = blueprint.fields().getOr(RELATION, team == null ? Wanted.HOSTILE : Wanted.ANY);
        radius = blueprint.amount(RADIUS, 4 * Environment.EDGE);
        preference = new Preference(blueprint);
        minCount = blueprint.amount(MIN_COUNT);
    }

    @Override
    protected Status tick(Agent agent) {
        return Status.of(!agent.isDead()
                && search(agent) >= (int) minCount.of(agent)
                && variable.assign(agent, Preference.CANDIDATE));
    }

    /** Returns how many qualify, and leaves the best as the candidate. */
    private int search(Agent agent) {
        agent.environment().allowance().checkTime(); // a tree may hold thousands, each as long as the crowd
        Neighbours near = agent.neighbours();
        boolean wantsOthers = !relation.includes(Relation.ALLY)
                || (team != null && !team.equals(agent.population().teamName(agent.ref())));
        double reach = radius.of(agent);
        int count = near.find(
                agent.x(),
                agent.y(),
                reach,
                wantsOthers ? agent.team() : SpatialIndex.NO_GROUP,
                relation == Wanted.HOSTILE ? agent.environment().relations().notHostileTo(agent.team()) : null,
                MOST_PER_CELL,
                agent.id());
        int qualified = 0;
        long best = Refs.NONE;
        double bestRank = 0;
        double bestDistance = 0;
        for (int i = 0; i < count; i++) {
            long other = near.get(i);
            double rank = agent.environment().isInReach(other, agent.x(), agent.y(), agent.z(), reach)
                    ? rank(agent, other)
                    : Double.NaN;
            qualified += Double.isNaN(rank) ? 0 : 1;
            if (Double.isNaN(rank) || (best != Refs.NONE && rank > bestRank)) {
                continue;
            }
            double distance = agent.distanceTo(other);
            if (best == Refs.NONE
                    || rank < bestRank
                    || distance < bestDistance
                    || (distance == bestDistance && other < best)) {
                best = other;
                bestRank = rank;
                bestDistance = distance;
            }
        }
        agent.consider(best);
        return qualified;
    }

    /** NaN for a candidate that does not qualify. */
    private double rank(Agent agent, long other) {
        boolean qualifies = other != agent.ref()
                && relation.includes(agent.environment().relation(agent.ref(), other))
                && (team == null || team.equals(agent.population().teamName(other)));
        return qualifies ? preference.rank(agent, other) : Double.NaN;
    }
}
