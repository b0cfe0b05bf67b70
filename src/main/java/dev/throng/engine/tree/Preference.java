package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Sight;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.value.Datum;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code where} and {@code order_by} of a search for an agent. */
public final class Preference implements Sight.Ranking {
    public static final Property<Formula> WHERE =
            Property.optional("where", Formula.BOOL, "A test of the candidate `it`.");
    public static final Property<Formula> ORDER_BY = Property.optional(
            "order_by",
            Formula.NUMBER,
            "A number for the candidate `it`; the lowest wins. Ties go to the nearest, then the lowest id.");

    /** The agent that is being considered. */
    public static final Expression CANDIDATE = Computed.agent(Agent::candidate);

    private final Expression where;
    private final Expression orderBy;
    private final boolean isOrdered;

    public Preference(Blueprint blueprint) {
        where = Objects.requireNonNullElse(blueprint.optionalExpression(WHERE, CANDIDATE), Constant.of(Datum.TRUE));
        orderBy = Objects.requireNonNullElse(blueprint.optionalExpression(ORDER_BY, CANDIDATE), Constant.of(0));
        isOrdered = blueprint.fields().has(ORDER_BY);
    }

    public static @Nullable Preference ifGiven(Blueprint blueprint) {
        return blueprint.fields().has(WHERE) || blueprint.fields().has(ORDER_BY) ? new Preference(blueprint) : null;
    }

    public boolean accepts(Agent agent, long other) {
        agent.consider(other);
        return where.isTrue(agent);
    }

    @Override
    public double rank(Agent agent, long other) {
        return accepts(agent, other) ? orderBy.number(agent) : Double.NaN;
    }

    @Override
    public boolean isOrdered() {
        return isOrdered;
    }
}
