package dev.throng.engine.agent;

import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.SpatialIndex;
import org.jspecify.annotations.Nullable;

/** Looks for hostiles on behalf of one cursor. */
public final class Sight extends SpatialIndex.Search {
    /** These bound one look in a crowd. */
    private static final int MOST_PER_CELL = 32;

    private static final int MOST_RAYS = 48;

    /** Keeps a target on the very edge of the cone inside it. */
    private static final double NOISE = 1e-9;

    /** Which of the hostiles in sight an agent would rather have. */
    public interface Ranking {
        /** The lowest wins. NaN for one that does not qualify. */
        double rank(Agent agent, long other);

        /** False if all that qualify have one rank. */
        boolean isOrdered();
    }

    private final Agent agent;
    private final SpatialIndex living;
    private double viewSquared;
    private double aggroSquared;
    private double reach;
    private double coneCosine;
    private double forwardX;
    private double forwardY;
    private boolean wallsBlock;
    private int raysLeft;
    private long nearest;
    private double nearestSquared;
    private @Nullable Ranking ranking;
    private double bestRank;

    Sight(Agent agent, Environment environment) {
        this.agent = agent;
        this.living = environment.living();
    }

    /** Sets how the agent sees. Within {@code aggroRadius} it sees whatever the cone and the walls, but not through a floor. */
    public void focus(double viewDistance, double aggroRadius, double coneDegrees, boolean blockedByWalls) {
        viewSquared = viewDistance * viewDistance;
        aggroSquared = aggroRadius * aggroRadius;
        reach = Math.max(viewDistance, aggroRadius);
        wallsBlock = blockedByWalls;
        raysLeft = MOST_RAYS;
        coneCosine = -1;
        if (coneDegrees < 360) {
            coneCosine = Angles.cos(coneDegrees * (Math.PI / 360));
            forwardX = Angles.cos(agent.facing());
            forwardY = Angles.sin(agent.facing());
        }
    }

    /** The living hostile in sight that ranks first, then the nearest, then the lowest id; or {@link Refs#NONE}. */
    public long bestHostile(@Nullable Ranking by) {
        ranking = by;
        nearest = Refs.NONE;
        skipAlso(agent.environment().relations().notHostileTo(agent.team()));
        living.search(this, agent.x(), agent.y(), reach, agent.team(), MOST_PER_CELL, agent.id());
        return nearest;
    }

    /** Gets its ray, however many the search has spent. */
    public boolean sees(long other) {
        raysLeft = 1;
        double dx = agent.population().x(other) - agent.x();
        double dy = agent.population().y(other) - agent.y();
        return sees(other, dx, dy, dx * dx + dy * dy + riseSquared(other));
    }

    @Override
    protected boolean wantsNearest() {
        return true;
    }

    @Override
    protected void found(int entry, double dx, double dy, double acrossSquared) {
        long other = living.key(entry);
        double distanceSquared = acrossSquared + riseSquared(other);
        if (ranking != null) {
            weigh(ranking, other, dx, dy, distanceSquared);
            return;
        }
        boolean loses = nearest != Refs.NONE
                && (distanceSquared > nearestSquared || (distanceSquared == nearestSquared && other > nearest));
        if (!loses && sees(other, dx, dy, distanceSquared)) {
            nearest = other;
            nearestSquared = distanceSquared;
            narrowTo(distanceSquared);
        }
    }

    /** Ranks before it looks, so that rays are spent only on those who would win. */
    private void weigh(Ranking by, long other, double dx, double dy, double distanceSquared) {
        double rank = by.rank(agent, other);
        boolean isNearer = distanceSquared < nearestSquared || (distanceSquared == nearestSquared && other < nearest);
        boolean wins = nearest == Refs.NONE ? !Double.isNaN(rank) : rank < bestRank || (rank == bestRank && isNearer);
        if (wins && sees(other, dx, dy, distanceSquared)) {
            nearest = other;
            nearestSquared = distanceSquared;
            bestRank = rank;
            if (!by.isOrdered()) {
                narrowTo(distanceSquared);
            }
        }
    }

    private double riseSquared(long other) {
        double rise = agent.population().z(other) - agent.z();
        return rise * rise;
    }

    private boolean sees(long other, double dx, double dy, double distanceSquared) {
        if (distanceSquared <= aggroSquared) {
            return agent.environment().shareFloor(agent.ref(), other) || isUnblocked(other);
        }
        if (distanceSquared > viewSquared
                || (coneCosine > -1 && dx * forwardX + dy * forwardY < (coneCosine - NOISE) * Vec.length(dx, dy))) {
            return false;
        }
        return isUnblocked(other);
    }

    private boolean isUnblocked(long other) {
        return !wallsBlock || (raysLeft-- > 0 && agent.hasClearLineTo(other));
    }
}
