package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.Relations;

/** The nearest bodies that can be in an agent's way, nearest first. It belongs to a cursor. */
final class NearBodies extends SpatialIndex.Search {
    static final int MOST = 10;

    /** Bodies touch at this share of their radii, which lets one come within two radii of another's centre. */
    static final double TOUCH = 0.97;

    /** More than a cell holds of agents that just touch. In a denser one, a fresh sample counts each tick. */
    private static final int MOST_PER_CELL = 128;

    /** Bounds the search of small agents in a world that has a giant. */
    private static final double LARGEST_RATIO = 16;

    /** Two go against each other if the cosine between their headings is below this. */
    static final double AGAINST = -0.3;

    private static final double STRAIGHT_AGAINST = -0.9;

    /** One of them, as seen from the agent. */
    static final class Ally {
        long ref;
        long stance;
        double radius;
        /** The sum of both radii. */
        double spacing;

        double dx;
        double dy;
        double distance;
        /** Negative when they overlap. */
        double gap;
        /** The unit direction toward it. */
        double towardX;

        double towardY;
        double velocityX;
        double velocityY;
        /** It stands where the agent wants to go, with as good a right. */
        boolean holdsPlace;
        /** It walks to the same goal, or at least not against the agent. */
        boolean goesAlong;

        boolean mustBeWalkedRound() {
            return holdsPlace || Stance.isFirm(stance);
        }

        /** How far the agent can go in a unit direction before their centres are {@code apart}, if it stays put. */
        double distanceAlong(double x, double y, double apart) {
            double along = dx * x + dy * y;
            double aside = dx * y - dy * x;
            double depth = apart * apart - aside * aside;
            return along <= 0 || depth <= 0 ? Double.POSITIVE_INFINITY : Math.max(0, along - Math.sqrt(depth));
        }
    }

    private final Agent agent;
    private final Population population;
    private final SpatialIndex living;
    private final Relations relations;
    private final Ally[] allies = new Ally[MOST];
    private int size;
    private int team;
    private int rank;
    private long passed;
    private double directionX;
    private double directionY;
    private double radius;
    private double largestSpacing;
    private double widestGap;
    private boolean squeezing;

    NearBodies(Agent agent) {
        this.agent = agent;
        population = agent.population();
        relations = agent.environment().relations();
        living = agent.environment().living();
        for (int i = 0; i < MOST; i++) {
            allies[i] = new Ally();
        }
    }

    /** The one rule for whose bodies an agent minds. All others pass through it. */
    static boolean minds(Relations relations, int team, SpatialIndex living, int entry) {
        return relations.between(team, living.group(entry)) == Relation.ALLY;
    }

    int size() {
        return size;
    }

    Ally get(int index) {
        return allies[index];
    }

    /**
     * Finds those within a gap, but for the agent that the wish is to reach.
     *
     * @param isSqueezing leaves out those that could make room
     */
    void find(Wish wish, double gap, boolean isSqueezing) {
        size = 0;
        team = agent.team();
        passed = wish.goalAgent;
        rank = !wish.hasGoal ? -1 : wish.rank();
        directionX = wish.directionX;
        directionY = wish.directionY;
        radius = agent.type().radius();
        largestSpacing = radius + Math.min(population.stances().largestRadius(), LARGEST_RATIO * radius);
        widestGap = gap;
        squeezing = isSqueezing;
        long sample = Agent.scramble(agent.id() + (agent.now() << 24)) >>> 33;
        living.search(this, agent.x(), agent.y(), largestSpacing + gap, SpatialIndex.NO_GROUP, MOST_PER_CELL, sample);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Ally ally = allies[i];
            describe(ally, wish);
            if (!squeezing || ally.goesAlong || ally.mustBeWalkedRound()) {
                allies[i] = allies[kept];
                allies[kept++] = ally;
            }
        }
        size = kept;
    }

    /** Whether an ally that the last search left out for a squeeze still overlaps the agent. */
    boolean overlapsAny(Wish wish) {
        find(wish, 0, false);
        for (int i = 0; i < size; i++) {
            if (!allies[i].goesAlong && allies[i].gap < -0.1 * allies[i].spacing) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        long ref = living.key(entry);
        if (!minds(relations, team, living, entry) || ref == agent.ref() || ref == passed) {
            return;
        }
        double otherRadius = population.type(ref).radius();
        double distance = Math.sqrt(distanceSquared);
        double gap = distance - radius - otherRadius;
        // What lies behind matters only when it is about to touch.
        if (gap >= widestGap || (gap > 2 * radius && dx * directionX + dy * directionY < 0)) {
            return;
        }
        if (agent.hasFloors() && !agent.environment().shareFloor(agent.ref(), ref)) {
            return;
        }
        long stance = population.stances().of(ref);
        boolean goesAlong = Stance.walks(stance) && goesAlong(stance);
        if (!goesAlong && (Stance.mode(stance) == Stance.SQUEEZING || (squeezing && !Stance.stands(stance)))) {
            return;
        }
        int at = Math.min(size, MOST - 1);
        Ally ally = allies[at];
        for (; at > 0 && allies[at - 1].gap > gap; at--) {
            allies[at] = allies[at - 1];
        }
        allies[at] = ally;
        ally.ref = ref;
        ally.stance = stance;
        ally.goesAlong = goesAlong;
        ally.radius = otherRadius;
        ally.dx = dx;
        ally.dy = dy;
        ally.distance = distance;
        ally.gap = gap;
        size = Math.min(size + 1, MOST);
        if (size == MOST) {
            narrow();
        }
    }

    /** Two goals can share a rank by chance, so that must not keep a jam head on from being squeezed through. */
    private boolean goesAlong(long stance) {
        double cosine = Stance.headingX(stance) * directionX + Stance.headingY(stance) * directionY;
        boolean isSqueeze = squeezing || Stance.mode(stance) == Stance.SQUEEZING;
        return cosine > AGAINST || (Stance.rankOf(stance) == rank && !(isSqueeze && cosine < STRAIGHT_AGAINST));
    }

    private void narrow() {
        widestGap = allies[MOST - 1].gap;
        if (widestGap < 0) {
            // In a heap, any that overlap will do.
            stop();
        } else {
            narrowTo((largestSpacing + widestGap) * (largestSpacing + widestGap));
        }
    }

    private void describe(Ally ally, Wish wish) {
        ally.spacing = radius + ally.radius;
        if (ally.distance > 1e-9) {
            double scale = 1 / ally.distance;
            ally.towardX = ally.dx * scale;
            ally.towardY = ally.dy * scale;
        } else {
            // On the very same spot there is no "toward", so each pair takes a line of its own.
            double angle = (Agent.scramble(agent.id() + Refs.id(ally.ref)) >>> 11) * 0x1p-53 * Angles.TURN;
            double sign = ally.ref < agent.ref() ? 1 : -1;
            ally.towardX = sign * Angles.cos(angle);
            ally.towardY = sign * Angles.sin(angle);
        }
        ally.velocityX = Stance.velocityX(ally.stance, ally.radius);
        ally.velocityY = Stance.velocityY(ally.stance, ally.radius);
        ally.holdsPlace = wish.hasGoal && Stance.stands(ally.stance) && holdsPlace(ally, wish);
    }

    private boolean holdsPlace(Ally ally, Wish wish) {
        double fromGoal = Vec.length(agent.x() + ally.dx - wish.goalX, agent.y() + ally.dy - wish.goalY);
        boolean sharesGoal = Stance.hasStoppedFor(ally.stance, wish.goalKey());
        if (wish.goalAgent != Refs.NONE) {
            return fromGoal <= wish.arriveDistance + ally.radius || (sharesGoal && isWaiting(ally));
        }
        // Two whose goals are too close for both would otherwise take turns at pushing each other off.
        return sharesGoal
                || (Stance.mode(ally.stance) == Stance.SETTLED && fromGoal + wish.arriveDistance < ally.spacing);
    }

    private static boolean isWaiting(Ally ally) {
        return Stance.mode(ally.stance) == Stance.WAITING;
    }
}
