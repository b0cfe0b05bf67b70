package dev.throng.engine.crowd;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.crowd.NearBodies.Ally;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * An agent's step among its allies. A walker looks round a few times a second, and more often only while somebody
 * is near. One that stands looks only when it is nudged. It belongs to one thread.
 */
final class CrowdStep {
    private static final double LOOK_AHEAD_SECONDS = 1.2;
    private static final double LOOK_AHEAD_RADII = 6;

    /** It squeezes past after one to two times this long in a jam, so that not all do at once. */
    private static final double JAM_SECONDS = 2;

    /** It squeezes through a stream that has had the right of way for this long. */
    private static final double LONGEST_WAIT = 24;

    private static final double SQUEEZING_PACE = 0.7;

    /** In radii a second, for one that has no speed of its own. */
    private static final double MAKING_WAY_SPEED = 4;

    private final Walker body;
    private final MoveRequest request;
    private final Stride stride;
    private final StuckTimer stuck;
    private final NearBodies near;
    private final Avoidance avoidance;
    private final RightOfWay rightOfWay;
    private final ContactSolver contacts;

    CrowdStep(Walker body, MoveRequest request, Stride stride, StuckTimer stuck) {
        this.body = body;
        this.request = request;
        this.stride = stride;
        this.stuck = stuck;
        near = new NearBodies(body);
        avoidance = new Avoidance(body, request, near);
        rightOfWay = new RightOfWay(body, request, near);
        contacts = new ContactSolver(body, request, near, stride);
    }

    /** Follows the request, and returns the agent's next stance. */
    long walk(long stance) {
        boolean looks = stuck.looksNow();
        boolean isSqueezing = Stance.mode(stance) == Stance.SQUEEZING;
        boolean isClose = body.getFlag(BodySlots.CLOSE);
        if (looks || Stance.stands(stance)) {
            isClose = lookAhead(isSqueezing);
        } else if (isClose) {
            near.find(request, touchingGap(request.speed), isSqueezing);
        }
        int veer = body.getByte(BodySlots.VEER);
        double x = veer == 0 ? request.directionX : avoidance.directionX(veer);
        double y = veer == 0 ? request.directionY : avoidance.directionY(veer);
        request.aiming &=
                veer == 0 || request.aimDistance < request.speed * body.clock().step();
        request.speed *= isSqueezing ? SQUEEZING_PACE : 1;
        long next = isClose ? walkInCrowd(stance, x, y) : walkAlone(x, y, veer != 0);
        if (looks) {
            // One that has to circle a firm body at a distance is as blocked as one that stands before it.
            next |= veer != 0 && stuck.secondsWaited() > 0 && facesFirmBody(Double.MAX_VALUE) ? Stance.BLOCKED : 0;
            isSqueezing = review(next, isClose, isSqueezing);
        }

        return (isSqueezing ? Stance.withMode(next, Stance.SQUEEZING) : next)
                | Stance.held(body.getInt(BodySlots.LOOKS_HELD))
                | velocity();
    }

    /** Has one that has just stopped stand for a moment before the crowd moves it again. */
    void beginPause() {
        contacts.beginPause();
    }

    /** Lets the velocity die away. */
    void slowDown() {
        stride.ease(0, 0, request.easing);
        if (body.getFlag(BodySlots.CLOSE) && body.isMoving()) {
            near.find(request, touchingGap(0), false);
            contacts.step(0, 0, 0, request.easing, false);
        } else {
            stride.advance();
            stride.endFacingAhead();
        }
    }

    /** Steps aside for whoever nudged it, and returns its next stance; 0 if nobody needs the room. */
    long makeWay(boolean isNudged) {
        double speedScale = body.speedScale();
        request.set(0, 0, MAKING_WAY_SPEED * body.radius() * speedScale, 1);
        near.find(request, touchingGap(request.speed), false);
        Ally superior = isNudged ? rightOfWay.superior(true, true) : null;
        if (superior == null) {
            if (!body.isMoving()) {
                return 0;
            }
            contacts.step(0, 0, 0, 1, false);
            return Stance.MAKING_WAY | velocity();
        }
        request.speed =
                Math.max(request.speed, Vec.length(superior.velocityX, superior.velocityY) * Math.min(1, speedScale));
        return Stance.MAKING_WAY | stepAside(superior) | Stance.held(Stance.heldOf(superior.stance)) | velocity();
    }

    /** Chooses the veer, and returns whether anybody may come within touch before the next look. */
    private boolean lookAhead(boolean isSqueezing) {
        double radius = body.radius();
        double range = Math.max(2 * radius, Math.min(LOOK_AHEAD_SECONDS * request.speed, LOOK_AHEAD_RADII * radius));
        near.find(request, range, isSqueezing);
        boolean isClose = false;
        for (int i = 0; i < near.size() && !isClose; i++) {
            Ally ally = near.get(i);
            double closing = (request.directionX * request.speed - ally.velocityX) * ally.towardX
                    + (request.directionY * request.speed - ally.velocityY) * ally.towardY;
            isClose = ally.gap < 0.4 * radius + closing * stuck.lookSeconds() + contacts.brakingGap(closing)
                    || ally.gap < 0.2 * radius
                    || (!Stance.stands(ally.stance)
                            && (Stance.hopsOf(ally.stance) > 0 || (ally.stance & Stance.HAMPERED) != 0));
        }
        body.setFlag(BodySlots.CLOSE, isClose);
        body.setByte(
                BodySlots.VEER,
                near.size() == 0 ? 0 : avoidance.choose(body.getByte(BodySlots.VEER), range, stuck.mayCircle()));
        return isClose;
    }

    private double touchingGap(double speed) {
        double radius = body.radius();
        return Math.max(
                2 * RightOfWay.LANE_LENGTH * radius, Math.min(contacts.brakingGap(speed), LOOK_AHEAD_RADII * radius));
    }

    private long walkAlone(double x, double y, boolean isVeering) {
        double easing = isVeering ? Math.min(request.easing, contacts.briskness()) : request.easing;
        stride.steer(x, y, request.speed, easing);
        if (stride.wouldOvershoot(request)) {
            stride.advanceBy(request.aimX - body.x(), request.aimY - body.y());
        } else {
            stride.advance();
        }
        stride.endFacingAhead();
        return Stance.WALKING | Stance.heading(x, y) | Stance.rank(request.rank, 0);
    }

    private long walkInCrowd(long stance, double x, double y) {
        boolean wasStanding = Stance.mode(stance) == Stance.MAKING_WAY && (stance & Stance.NUDGED) != 0;
        Ally superior = rightOfWay.superior(wasStanding, Stance.mode(stance) == Stance.GIVING_WAY);
        if (superior != null) {
            stuck.waitFor(superior.stance);
            return (wasStanding ? Stance.MAKING_WAY : Stance.GIVING_WAY) | stepAside(superior);
        }
        boolean nudges = rightOfWay.nudge(x, y, request.straightOn(body.radius()));
        boolean isHampered = contacts.step(x, y, request.speed, request.easing, !nudges);
        return Stance.WALKING
                | Stance.heading(x, y)
                | Stance.rank(request.rank, 0)
                | (isHampered ? Stance.HAMPERED : 0)
                | (isBlocked(isHampered) ? Stance.BLOCKED : 0);
    }

    private long stepAside(Ally superior) {
        double speed = rightOfWay.stepAside(superior, request.speed);
        double x = rightOfWay.heading.x;
        double y = rightOfWay.heading.y;
        if (speed > 0) {
            rightOfWay.nudge(x, y, body.radius());
        }
        request.aiming = false;
        boolean isHampered = contacts.step(x, y, speed, 1, false);
        return (speed > 0 ? Stance.heading(x, y) : 0)
                | Stance.rank(Stance.rankOf(superior.stance), Stance.hopsOf(superior.stance) + 1)
                | (isHampered ? Stance.HAMPERED : 0);
    }

    /** Whether a body that will not move stops the agent, or the one that it queues behind. */
    private boolean isBlocked(boolean isHampered) {
        if (facesFirmBody(2 * body.radius())) {
            return true;
        }
        for (int i = 0; i < near.size() && (isHampered || stuck.secondsWaited() > 0); i++) {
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
        return ally.goesAlong
                && ally.gap < ally.spacing
                && ally.towardX * (request.directionX + ally.headingX)
                                + ally.towardY * (request.directionY + ally.headingY)
                        > 0;
    }

    /** Counts the time held up, and returns whether the agent squeezes past from here on. */
    private boolean review(long next, boolean isClose, boolean isSqueezing) {
        boolean isBlocked = Stance.isBlocked(next);
        boolean isHampered = Stance.mode(next) != Stance.WALKING || (next & Stance.HAMPERED) != 0;
        Ally ahead = isClose && !isBlocked ? waitForThoseAhead() : null;
        boolean getsOn = stuck.count(
                isHampered || body.getByte(BodySlots.VEER) != 0 || body.isBumped() || Order.has(body, Order.DIVERTED));
        if (isSqueezing) {
            return !getsOn || near.overlapsAny(request);
        }
        if (getsOn || isBlocked || ahead == null) {
            return false;
        }
        double share = (Agent.scramble(body.id()) >>> 11) * 0x1p-53;
        boolean isQueuing = Stance.mode(ahead.stance) == Stance.WALKING && isFollowing(ahead);
        return stuck.secondsHeld() > JAM_SECONDS * (1 + share + (isQueuing ? 1 : 0))
                || stuck.secondsWaited() > LONGEST_WAIT + 8 * share;
    }

    /** Returns the nearest of those in front that could make room. */
    private @Nullable Ally waitForThoseAhead() {
        Ally nearest = null;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            if (ally.gap < ally.spacing
                    && ally.towardX * request.directionX + ally.towardY * request.directionY > 0
                    && !ally.mustBeWalkedRound()) {
                nearest = nearest == null ? ally : nearest;
                if (!Stance.stands(ally.stance)) {
                    stuck.waitFor(ally.stance);
                }
            }
        }
        return nearest;
    }

    private long velocity() {
        return Stance.velocity(stride.velocity.x, stride.velocity.y, body.radius());
    }
}
