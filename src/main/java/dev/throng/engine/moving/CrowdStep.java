package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.moving.NearBodies.Ally;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Clock;
import org.jspecify.annotations.Nullable;

/**
 * An agent's step among its allies. A walker looks round a few times a second, and more often only while somebody
 * is near. One that stands looks only when it is nudged. It belongs to a cursor.
 */
final class CrowdStep {
    private static final double LOOK_AHEAD_SECONDS = 1.2;
    private static final double LOOK_AHEAD_RADII = 6;

    /** How long it circles those at its goal, without getting nearer, before it stops among them. */
    private static final double CIRCLING_A_POINT = 1.5;

    private static final double CIRCLING_AN_AGENT = 3;

    /** In radii, the opening that keeps it from stopping, and the deeper one that sets it off again. */
    private static final double OPENING_TO_GO_ON = 0.6;

    private static final double OPENING_TO_SET_OFF = 1.6;

    /** It squeezes past after one to two times this long in a jam, so that not all do at once. */
    private static final double JAM_SECONDS = 2;

    /** It squeezes through a stream that has had the right of way for this long. */
    private static final double LONGEST_WAIT = 24;

    private static final double SQUEEZING_PACE = 0.7;

    /** In radii a second, for one that has no speed of its own. */
    private static final double MAKING_WAY_SPEED = 4;

    private final Agent agent;
    private final Wish wish;
    private final Stride stride;
    private final Patience patience;
    private final NearBodies near;
    private final Avoidance avoidance;
    private final RightOfWay rightOfWay;
    private final Jostle jostle;

    CrowdStep(Agent agent, Wish wish, Stride stride, Patience patience) {
        this.agent = agent;
        this.wish = wish;
        this.stride = stride;
        this.patience = patience;
        near = new NearBodies(agent);
        avoidance = new Avoidance(agent, wish, near);
        rightOfWay = new RightOfWay(agent, wish, near);
        jostle = new Jostle(agent, wish, near, stride);
    }

    /** Follows the wish, and returns the agent's next stance. */
    long walk(long stance) {
        boolean looks = patience.looksNow();
        if (agent.getFlag(Slots.COASTS) && jostle.coast(Stance.walks(stance))) {
            return stance & ~Stance.NUDGED;
        }
        boolean isSqueezing = Stance.mode(stance) == Stance.SQUEEZING;
        boolean isClose = agent.getFlag(Slots.CLOSE);
        if (looks || Stance.stands(stance)) {
            isClose = lookAhead(isSqueezing);
        } else if (isClose) {
            near.find(wish, touchingGap(wish.speed), isSqueezing);
        }
        int veer = agent.getByte(Slots.VEER);
        double x = veer == 0 ? wish.directionX : avoidance.directionX(veer);
        double y = veer == 0 ? wish.directionY : avoidance.directionY(veer);
        wish.aiming &=
                veer == 0 || wish.aimDistance < wish.speed * agent.clock().step();
        wish.speed *= isSqueezing ? SQUEEZING_PACE : 1;
        long next = isClose ? walkInCrowd(stance, x, y) : walkAlone(x, y, veer != 0);
        if (looks) {
            // One that has to circle a firm body at a distance is as blocked as one that stands before it.
            next |= veer != 0 && patience.secondsWaited() > 0 && facesFirmBody(Double.MAX_VALUE) ? Stance.BLOCKED : 0;
            isSqueezing = review(next, isClose, isSqueezing);
        }
        if (isSqueezing || Stance.isBlocked(next)) {
            agent.sleep().forgo();
        } else if (agent.getFlag(Slots.COASTS) && Stance.walks(next)) {
            offerGlide(agent.now() + 2);
        }
        return (isSqueezing ? Stance.withMode(next, Stance.SQUEEZING) : next)
                | Stance.held(agent.getInt(Slots.LOOKS_HELD))
                | velocity();
    }

    /** Has one that has just stopped stand for a moment before the crowd moves it again. */
    void beginPause() {
        jostle.beginPause();
    }

    /** Lets the velocity die away. */
    void slowDown() {
        stride.ease(0, 0, wish.easing);
        if (agent.getFlag(Slots.CLOSE) && agent.getFlag(Slots.MOVING)) {
            near.find(wish, touchingGap(0), false);
            jostle.step(0, 0, 0, wish.easing, false);
        } else {
            stride.advance();
            stride.face(stride.velocity.x, stride.velocity.y, 1);
        }
    }

    /** Steps aside for whoever nudged it, and returns its next stance; 0 if nobody needs the room. */
    long makeWay(boolean isNudged, double speedScale) {
        wish.set(0, 0, MAKING_WAY_SPEED * agent.type().radius() * speedScale, 1);
        near.find(wish, touchingGap(wish.speed), false);
        Ally superior = isNudged ? rightOfWay.superior(true, true) : null;
        if (superior == null) {
            if (!agent.getFlag(Slots.MOVING)) {
                return 0;
            }
            jostle.step(0, 0, 0, 1, false);
            return Stance.MAKING_WAY | velocity();
        }
        wish.speed = Math.max(wish.speed, Vec.length(superior.velocityX, superior.velocityY) * Math.min(1, speedScale));
        return Stance.MAKING_WAY | stepAside(superior) | Stance.held(Stance.heldOf(superior.stance)) | velocity();
    }

    /**
     * The stance of the ally behind whom the agent should stand, because those at its goal leave it no way in; else 0.
     *
     * @param wasBoxedIn whether the answer was such a stance in the last tick
     */
    long boxedIn(long stance, boolean wasBoxedIn) {
        boolean hasStopped = Stance.hasStoppedFor(stance, wish.goalKey());
        if (hasStopped && wasBoxedIn && !patience.looksNow()) {
            return stance;
        }
        if (!hasStopped && !(agent.getFlag(Slots.CLOSE) && patience.looksNow() && hasTriedEnough(stance))) {
            return 0;
        }
        double depth = agent.type().radius() * (hasStopped ? OPENING_TO_SET_OFF : OPENING_TO_GO_ON);
        near.find(wish, depth + agent.type().radius(), false);
        boolean overlaps = near.size() > 0 && near.get(0).gap < -0.2 * near.get(0).spacing;
        Ally ahead = overlaps && !hasStopped && patience.secondsWaited() < CIRCLING_AN_AGENT
                ? null
                : avoidance.boxedInBy(depth);
        return ahead == null ? 0 : ahead.stance | Stance.YIELDS;
    }

    private boolean hasTriedEnough(long stance) {
        boolean isWedged = !Stance.stands(stance) && (stance & Stance.HAMPERED) != 0 && agent.getByte(Slots.VEER) == 0;
        return !mayCircle() || (isWedged && patience.secondsWaited() > 0.7);
    }

    private boolean mayCircle() {
        return patience.secondsWaited() < (wish.goalAgent == Refs.NONE ? CIRCLING_A_POINT : CIRCLING_AN_AGENT);
    }

    /** Chooses the veer, and returns whether anybody may come within touch before the next look. */
    private boolean lookAhead(boolean isSqueezing) {
        double radius = agent.type().radius();
        double range = Math.max(2 * radius, Math.min(LOOK_AHEAD_SECONDS * wish.speed, LOOK_AHEAD_RADII * radius));
        near.find(wish, range, isSqueezing);
        boolean isClose = false;
        for (int i = 0; i < near.size() && !isClose; i++) {
            Ally ally = near.get(i);
            double closing = (wish.directionX * wish.speed - ally.velocityX) * ally.towardX
                    + (wish.directionY * wish.speed - ally.velocityY) * ally.towardY;
            isClose = ally.gap < 0.4 * radius + closing * patience.lookSeconds() + jostle.brakingGap(closing)
                    || ally.gap < 0.2 * radius
                    || (!Stance.stands(ally.stance)
                            && (Stance.hopsOf(ally.stance) > 0 || (ally.stance & Stance.HAMPERED) != 0));
        }
        agent.setFlag(Slots.CLOSE, isClose);
        agent.setByte(
                Slots.VEER, near.size() == 0 ? 0 : avoidance.choose(agent.getByte(Slots.VEER), range, mayCircle()));
        return isClose;
    }

    private double touchingGap(double speed) {
        double radius = agent.type().radius();
        return Math.max(
                2 * RightOfWay.LANE_LENGTH * radius, Math.min(jostle.brakingGap(speed), LOOK_AHEAD_RADII * radius));
    }

    private long walkAlone(double x, double y, boolean isVeering) {
        double easing = isVeering ? Math.min(wish.easing, jostle.briskness()) : wish.easing;
        Stride.Course course = stride.steer(x, y, wish.speed, easing);
        if (stride.wouldOvershoot(wish)) {
            stride.advanceBy(wish.aimX - agent.x(), wish.aimY - agent.y());
        } else {
            stride.advance();
        }
        Point velocity = stride.velocity;
        stride.face(velocity.x, velocity.y, 1);
        if (course == Stride.Course.CHANGED || agent.getFlag(Slots.BUMPED)) {
            return Stance.WALKING | Stance.heading(x, y) | Stance.rank(wish.rank(), 0);
        }
        if (course == Stride.Course.STEADY && !isVeering) {
            offerGlide(Clock.FOREVER);
        }
        // From the velocity, which stays as it is while the wish wavers in its last digits.
        return Stance.WALKING
                | Stance.heading(velocity.x / wish.speed, velocity.y / wish.speed)
                | Stance.rank(wish.rank(), 0);
    }

    /** Lets the agent sleep while it repeats this step, before a game tick at the latest. */
    private void offerGlide(long end) {
        if (wish.aiming
                && !agent.hasFloors()
                && !patience.isCounting()
                && !agent.environment().level().scalesSpeed()) {
            double step = Vec.length(stride.velocity.x, stride.velocity.y)
                    * agent.clock().step();
            agent.sleep().until(Math.min(end, patience.nextLook()));
            agent.sleep().within(wish.aimDistance - Math.max(2 * step, Stride.LEAST_STEADY_DISTANCE));
            agent.sleep().glide(step);
        }
    }

    private long walkInCrowd(long stance, double x, double y) {
        boolean wasStanding = Stance.mode(stance) == Stance.MAKING_WAY && (stance & Stance.NUDGED) != 0;
        Ally superior = rightOfWay.superior(wasStanding, Stance.mode(stance) == Stance.GIVING_WAY);
        if (superior != null) {
            patience.waitFor(superior.stance);
            return (wasStanding ? Stance.MAKING_WAY : Stance.GIVING_WAY) | stepAside(superior);
        }
        boolean nudges = rightOfWay.nudge(x, y, wish.straightOn(agent.type().radius()));
        boolean isHampered = jostle.step(x, y, wish.speed, wish.easing, !nudges);
        return Stance.WALKING
                | Stance.heading(x, y)
                | Stance.rank(wish.rank(), 0)
                | (isHampered ? Stance.HAMPERED : 0)
                | (isBlocked(isHampered) ? Stance.BLOCKED : 0);
    }

    private long stepAside(Ally superior) {
        double speed = rightOfWay.stepAside(superior, wish.speed);
        double x = rightOfWay.heading.x;
        double y = rightOfWay.heading.y;
        if (speed > 0) {
            rightOfWay.nudge(x, y, agent.type().radius());
        }
        wish.aiming = false;
        boolean isHampered = jostle.step(x, y, speed, 1, false);
        return (speed > 0 ? Stance.heading(x, y) : 0)
                | Stance.rank(Stance.rankOf(superior.stance), Stance.hopsOf(superior.stance) + 1)
                | (isHampered ? Stance.HAMPERED : 0);
    }

    /** Whether a body that will not move stops the agent, or the one that it queues behind. */
    private boolean isBlocked(boolean isHampered) {
        if (facesFirmBody(2 * agent.type().radius())) {
            return true;
        }
        for (int i = 0; i < near.size() && (isHampered || patience.secondsWaited() > 0); i++) {
            Ally ally = near.get(i);
            if (Stance.isBlocked(ally.stance) && isFollowing(ally)) {
                return true;
            }
        }
        return false;
    }

    private boolean facesFirmBody(double reach) {
        Ally first = avoidance.firstStanding(reach);
        return first != null && Stance.isFirm(first.stance) && !first.holdsPlace;
    }

    private boolean isFollowing(Ally ally) {
        double x = Stance.headingX(ally.stance);
        double y = Stance.headingY(ally.stance);
        return ally.goesAlong
                && ally.gap < ally.spacing
                && ally.towardX * (wish.directionX + x) + ally.towardY * (wish.directionY + y) > 0;
    }

    /** Counts the time held up, and returns whether the agent squeezes past from here on. */
    private boolean review(long next, boolean isClose, boolean isSqueezing) {
        boolean isBlocked = Stance.isBlocked(next);
        boolean isHampered = Stance.mode(next) != Stance.WALKING || (next & Stance.HAMPERED) != 0;
        Ally ahead = isClose && !isBlocked ? waitForThoseAhead() : null;
        boolean getsOn = patience.count(
                isHampered || agent.getByte(Slots.VEER) != 0 || agent.getFlag(Slots.BUMPED) || wish.isDiverted);
        if (isSqueezing) {
            return !getsOn || near.overlapsAny(wish);
        }
        if (getsOn || isBlocked || ahead == null) {
            return false;
        }
        double share = (Agent.scramble(agent.id()) >>> 11) * 0x1p-53;
        boolean isQueuing = Stance.mode(ahead.stance) == Stance.WALKING && isFollowing(ahead);
        return patience.secondsHeld() > JAM_SECONDS * (1 + share + (isQueuing ? 1 : 0))
                || patience.secondsWaited() > LONGEST_WAIT + 8 * share;
    }

    /** Returns the nearest of those in front that could make room. */
    private @Nullable Ally waitForThoseAhead() {
        Ally nearest = null;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            if (ally.gap < ally.spacing
                    && ally.towardX * wish.directionX + ally.towardY * wish.directionY > 0
                    && !ally.mustBeWalkedRound()) {
                nearest = nearest == null ? ally : nearest;
                if (!Stance.stands(ally.stance)) {
                    patience.waitFor(ally.stance);
                }
            }
        }
        return nearest;
    }

    private long velocity() {
        return Stance.velocity(
                stride.velocity.x, stride.velocity.y, agent.type().radius());
    }
}
