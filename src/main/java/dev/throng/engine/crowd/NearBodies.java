package dev.throng.engine.crowd;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.Relations;

/** The nearest bodies that can be in an agent's way, nearest first. It belongs to one thread. */
public final class NearBodies extends SpatialIndex.Search {
    static final int MOST = 10;

    private static final int SLOT_MASK = 15;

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
        double headingX;
        double headingY;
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

    private final Walker body;
    private final Population population;
    private final SpatialIndex living;
    private final Relations relations;
    private final Ally[] allies = new Ally[MOST];
    private int size;

    // The nearest so far, each in a slot of its own. One slot is spare.
    private final int[] entries = new int[MOST + 1];
    private final double[] distances = new double[MOST + 1];

    /** The rank of each of those by its gap, above its slot, in rising order. */
    private final int[] order = new int[MOST];

    private int spare;

    /** A bit for each mode among their stances. */
    private int modes;

    private int team;
    private int rank;
    private long passed;
    private double directionX;
    private double directionY;
    private double radius;
    private double largestSpacing;
    private double widestGap;
    private boolean squeezing;

    NearBodies(Walker body) {
        this.body = body;
        population = body.population();
        relations = body.environment().relations();
        living = body.environment().living();
        for (int i = 0; i < MOST; i++) {
            allies[i] = new Ally();
        }
    }

    /** The one rule for whose bodies an agent minds. All others pass through it. */
    public static boolean minds(Relations relations, int team, SpatialIndex living, int entry) {
        return relations.between(team, living.group(entry)) == Relation.ALLY;
    }

    int size() {
        return size;
    }

    boolean anyStands() {
        return (modes & ((1 << Stance.WALKING) - 1)) != 0;
    }

    boolean anyMakesWay() {
        return (modes & 1 << Stance.MAKING_WAY) != 0;
    }

    Ally get(int index) {
        return allies[index];
    }

    /**
     * Finds those within a gap, but for the agent that the request is to reach.
     *
     * @param isSqueezing leaves out those that could make room
     */
    void find(MoveRequest request, double gap, boolean isSqueezing) {
        size = 0;
        spare = 0;
        modes = 0;
        team = population.team(body.ref());
        passed = request.goalAgent;
        rank = !request.hasGoal ? -1 : request.rank;
        directionX = request.directionX;
        directionY = request.directionY;
        radius = body.radius();
        largestSpacing = radius + Math.min(population.bodies().largestRadius(), LARGEST_RATIO * radius);
        widestGap = gap;
        squeezing = isSqueezing;
        long sample = Agent.scramble(body.id() + (body.now() << 24)) >>> 33;
        living.search(this, body.x(), body.y(), largestSpacing + gap, SpatialIndex.NO_GROUP, MOST_PER_CELL, sample);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Ally ally = allies[kept];
            describe(ally, order[i] & SLOT_MASK, request);
            kept += !squeezing || ally.goesAlong || ally.mustBeWalkedRound() ? 1 : 0;
        }
        size = kept;
    }

    /** Whether an ally that the last search left out for a squeeze still overlaps the agent. */
    boolean overlapsAny(MoveRequest request) {
        find(request, 0, false);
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
        if (!minds(relations, team, living, entry) || ref == body.ref() || ref == passed) {
            return;
        }
        double otherRadius = population.radius(ref);
        double distance = Math.sqrt(distanceSquared);
        double gap = distance - radius - otherRadius;
        // What lies behind matters only when it is about to touch.
        if (gap >= widestGap || (gap > 2 * radius && dx * directionX + dy * directionY < 0)) {
            return;
        }
        if (body.hasFloors()
                && Math.abs(living.z(entry) - body.z()) >= Math.min(radius, otherRadius)
                && !body.environment().shareFloor(body.ref(), ref, living.z(entry) - body.z())) {
            return;
        }
        long stance = living.tag(entry);
        boolean mayPassThrough = Stance.mode(stance) == Stance.SQUEEZING || (squeezing && !Stance.stands(stance));
        if (mayPassThrough && !goesAlong(stance)) {
            return;
        }
        entries[spare] = entry;
        distances[spare] = distance;
        // Positive floats sort as their bits do. Where it goes cannot be predicted, so there is no branch on it.
        int later = (Float.floatToRawIntBits(
                                (float) (gap + radius + population.bodies().largestRadius()))
                        & ~SLOT_MASK
                        & Integer.MAX_VALUE)
                | spare;
        for (int i = 0; i < size; i++) {
            int other = order[i];
            order[i] = Math.min(other, later);
            later = Math.max(other, later);
        }
        if (size < MOST) {
            order[size] = later;
            spare = ++size;
        } else {
            spare = later & SLOT_MASK;
        }
        if (size == MOST) {
            narrow();
        }
    }

    /** Two goals can share a rank by chance, so that must not keep a jam head on from being squeezed through. */
    private boolean goesAlong(long stance) {
        if (!Stance.walks(stance)) {
            return false;
        }
        double cosine = Stance.headingX(stance) * directionX + Stance.headingY(stance) * directionY;
        boolean isSqueeze = squeezing || Stance.mode(stance) == Stance.SQUEEZING;
        return cosine > AGAINST || (Stance.rankOf(stance) == rank && !(isSqueeze && cosine < STRAIGHT_AGAINST));
    }

    private void narrow() {
        int slot = order[MOST - 1] & SLOT_MASK;
        widestGap = distances[slot] - radius - population.radius(living.key(entries[slot]));
        if (widestGap < 0) {
            // In a heap, any that overlap will do.
            stop();
        } else {
            narrowTo((largestSpacing + widestGap) * (largestSpacing + widestGap));
        }
    }

    private void describe(Ally ally, int slot, MoveRequest request) {
        int entry = entries[slot];
        ally.ref = living.key(entry);
        ally.stance = living.tag(entry);
        ally.goesAlong = goesAlong(ally.stance);
        ally.radius = population.radius(ally.ref);
        ally.dx = living.x(entry) - body.x();
        ally.dy = living.y(entry) - body.y();
        ally.distance = distances[slot];
        ally.gap = ally.distance - radius - ally.radius;
        ally.spacing = radius + ally.radius;
        if (ally.distance > 1e-9) {
            double scale = 1 / ally.distance;
            ally.towardX = ally.dx * scale;
            ally.towardY = ally.dy * scale;
        } else {
            // On the very same spot there is no "toward", so each pair takes a line of its own.
            double angle = (Agent.scramble(body.id() + Refs.id(ally.ref)) >>> 11) * 0x1p-53 * Angles.TURN;
            double sign = ally.ref < body.ref() ? 1 : -1;
            ally.towardX = sign * Angles.cos(angle);
            ally.towardY = sign * Angles.sin(angle);
        }
        ally.velocityX = Stance.velocityX(ally.stance, ally.radius);
        ally.velocityY = Stance.velocityY(ally.stance, ally.radius);
        ally.headingX = Stance.headingX(ally.stance);
        ally.headingY = Stance.headingY(ally.stance);

        modes |= 1 << Stance.mode(ally.stance);
        ally.holdsPlace = request.hasGoal && Stance.stands(ally.stance) && holdsPlace(ally, request);
    }

    private boolean holdsPlace(Ally ally, MoveRequest request) {
        double fromGoal = Vec.length(body.x() + ally.dx - request.goalX, body.y() + ally.dy - request.goalY);
        boolean sharesGoal = Stance.hasStoppedFor(ally.stance, Order.goalKey(body));
        if (request.goalAgent != Refs.NONE) {
            return fromGoal <= request.arriveDistance + ally.radius || (sharesGoal && isWaiting(ally));
        }
        // Two whose goals are too close for both would otherwise take turns at pushing each other off.
        return sharesGoal
                || (Stance.mode(ally.stance) == Stance.SETTLED && fromGoal + request.arriveDistance < ally.spacing);
    }

    private static boolean isWaiting(Ally ally) {
        return Stance.mode(ally.stance) == Stance.WAITING;
    }
}
