package dev.throng.engine.agent;

import dev.throng.engine.space.Angles;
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

    /** Sets how the agent sees. Within {@code aggroRadius} it sees whatever the cone and the walls. */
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

    public boolean sees(double x, double y) {
        double dx = x - agent.x();
        double dy = y - agent.y();
        return sees(x, y, dx, dy, dx * dx + dy * dy);
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        long other = living.key(entry);
        if (ranking != null) {
            weigh(ranking, entry, dx, dy, distanceSquared);
            return;
        }
        boolean losesTie = nearest != Refs.NONE && distanceSquared == nearestSquared && other > nearest;
        if (!losesTie && sees(living.x(entry), living.y(entry), dx, dy, distanceSquared)) {
            nearest = other;
            nearestSquared = distanceSquared;
            narrowTo(distanceSquared);
        }
    }

    /** Ranks before it looks, so that rays are spent only on those who would win. */
    private void weigh(Ranking by, int entry, double dx, double dy, double distanceSquared) {
        long other = living.key(entry);
        double rank = by.rank(agent, other);
        boolean isNearer = distanceSquared < nearestSquared || (distanceSquared == nearestSquared && other < nearest);
        boolean wins = nearest == Refs.NONE ? !Double.isNaN(rank) : rank < bestRank || (rank == bestRank && isNearer);
        if (wins && sees(living.x(entry), living.y(entry), dx, dy, distanceSquared)) {
            nearest = other;
            nearestSquared = distanceSquared;
            bestRank = rank;
            if (!by.isOrdered()) {
                narrowTo(distanceSquared);
            }
        }
    }

    private boolean sees(double x, double y, double dx, double dy, double distanceSquared) {
        if (distanceSquared <= aggroSquared) {
            return true;
        }
        if (distanceSquared > viewSquared
                || (coneCosine > -1
                        && dx * forwardX + dy * forwardY < (coneCosine - NOISE) * Math.sqrt(distanceSquared))) {
            return false;
        }
        return !wallsBlock || (raysLeft-- > 0 && agent.hasClearLineTo(x, y));
    }
}
