package dev.throng.engine.crowd;

import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.crowd.NearBodies.Ally;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/**
 * A step among bodies that are near enough to touch. It never closes on one faster than their gap allows. Of two
 * walkers one goes first: it may lean a little into the other, who backs off. That is what clears the arch at a door.
 */
final class ContactSolver {
    /** A gap closes over about this time, so that agents brake rather than hit. */
    private static final double BRAKING_SECONDS = 0.12;

    /** How deep the one that goes first may lean in, as a share of the spacing. */
    private static final double LEAN = 0.2;

    /** It backs off at full speed from an overlap of this share. */
    private static final double FULL_RETREAT = 0.1;

    /** Walkers that overlap by more, as after a spawn on one spot, spread out without waiting for each other. */
    private static final double HEAPED = 0.35;

    /** Sliding along a body fades out below this share of progress, or a queue would seethe. */
    private static final double WORTH_SLIDING = 0.4;

    /** One that the crowd has stopped sets off when it can reach this share of its speed. */
    private static final double WORTH_STARTING = 0.15;

    /** Velocity and facing close at most this many times their gap in a second, which smooths changes of course. */
    private static final double BRISKNESS = 10;

    /** How long a check lasts before it shows as a stop, and how long a stop lasts at least. */
    private static final double CALM_SECONDS = 0.25;

    private static final int LEAST_RATE_TO_COAST = 28;

    private final Walker body;
    private final MoveRequest request;
    private final NearBodies near;
    private final Stride stride;
    private final VelocityLimits limits = new VelocityLimits();
    private final Point wanted = new Point();

    /** Away from those that it overlaps, as a share of its speed. */
    private final Point retreat = new Point();

    private final double closingRate;
    private final double briskness;
    private final int calmTicks;
    private final boolean canCoast;

    ContactSolver(Walker body, MoveRequest request, NearBodies near, Stride stride) {
        this.body = body;
        this.request = request;
        this.near = near;
        this.stride = stride;
        closingRate = 1 / Math.max(BRAKING_SECONDS, 2 * body.clock().step());
        briskness = Math.min(0.7, BRISKNESS * body.clock().step());
        canCoast = body.clock().rate() >= LEAST_RATE_TO_COAST;
        calmTicks = (int) body.clock().ticksIn(CALM_SECONDS);
    }

    /** The gap within which a body can slow an agent of this speed. */
    double brakingGap(double speed) {
        return speed / closingRate;
    }

    double briskness() {
        return briskness;
    }

    void beginPause() {
        body.setByte(BodySlots.CALM_TICKS, 0);
        body.setInt(BodySlots.PAUSE_END, (int) body.now() + calmTicks);
    }

    /**
     * Steps along a unit direction, and returns whether bodies or walls took most of the speed.
     *
     * @param mayCoast whether the step may serve the next tick too, which halves the cost of a crowd
     */
    boolean step(double x, double y, double speed, double easing, boolean mayCoast) {
        boolean isHampered = findWanted(x, y, speed);
        boolean wasMoving = body.isMoving();
        int calm = body.getByte(BodySlots.CALM_TICKS);
        double least = WORTH_STARTING * speed;
        if (!wasMoving && (pauses() || wanted.x * wanted.x + wanted.y * wanted.y <= least * least)) {
            stride.stand();
            return isHampered;
        }
        // A look falls on an even turn, so none is coasted over.
        boolean coasts = mayCoast && canCoast && ((body.now() + body.id()) & 1) == 0;
        double fraction = Math.min(easing, briskness);
        stride.ease(wanted.x, wanted.y, coasts ? fraction * (2 - fraction) : fraction);
        if (stride.wouldOvershoot(request)) {
            int rate = body.clock().rate();
            stride.velocity.set((request.aimX - body.x()) * rate, (request.aimY - body.y()) * rate);
        }
        stride.advanceWithin(limits);
        stride.end();
        body.setFlag(BodySlots.COASTS, coasts && body.isMoving());
        steadyGait(wasMoving, calm);
        Point velocity = stride.velocity;
        // One that can hardly move looks where it wants to go.
        stride.face(
                velocity.x + 0.4 * request.speed * request.directionX,
                velocity.y + 0.4 * request.speed * request.directionY,
                briskness);
        return isHampered || (body.isBumped() && velocity.x * x + velocity.y * y < 0.3 * speed);
    }

    private boolean pauses() {
        int left = body.getInt(BodySlots.PAUSE_END) - (int) body.now();
        return left >= 0 && left < calmTicks;
    }

    private boolean findWanted(double x, double y, double speed) {
        limits.clear();
        retreat.set(0, 0);
        double fastest = Math.max(speed, Vec.length(body.velocityX(), body.velocityY()));
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            double leaving = Math.max(0, ally.velocityX * ally.towardX + ally.velocityY * ally.towardY);
            double room = ally.distance - NearBodies.TOUCH * ally.spacing;
            // Most are too far off, or leave too fast, to limit any velocity that the body can have.
            if (room < 0 || leaving + room * closingRate < fastest) {
                mind(ally, leaving, x, y);
            }
        }
        wanted.set(x * speed, y * speed);
        limits.apply(wanted);
        double retreating = retreat.x * retreat.x + retreat.y * retreat.y;
        if (retreating > 0 && speed > 0) {
            wanted.set(wanted.x + retreat.x * speed, wanted.y + retreat.y * speed);
            scaleWanted(speed / Math.max(speed, Vec.length(wanted.x, wanted.y)));
            limits.apply(wanted);
        }
        double progress = wanted.x * x + wanted.y * y;
        if (progress < WORTH_SLIDING * speed && retreating < 0.1) {
            scaleWanted(Math.max(0, progress) / (WORTH_SLIDING * speed));
        }
        return progress < 0.5 * speed;
    }

    private void mind(Ally ally, double leaving, double x, double y) {
        boolean stands = Stance.stands(ally.stance);
        double depth = NearBodies.TOUCH - ally.distance / ally.spacing;
        double excess = depth - (!stands && goesFirst(ally, x, y) ? LEAN : 0);
        if (depth < HEAPED || stands) {
            limits.add(ally.towardX, ally.towardY, Math.max(0, leaving - excess * ally.spacing * closingRate));
        }
        if (excess > 0) {
            double share = excess * (1 / FULL_RETREAT);
            retreat.set(retreat.x - ally.towardX * share, retreat.y - ally.towardY * share);
        }
    }

    /** The one in front does, which is the nearer to a door that both make for. Head on, the higher rank does. */
    private boolean goesFirst(Ally ally, double x, double y) {
        double otherX = ally.headingX;
        double otherY = ally.headingY;
        if (x * otherX + y * otherY >= NearBodies.AGAINST) {
            return ally.towardX * (x + otherX) + ally.towardY * (y + otherY) < 0;
        }
        int lead = request.rank - Stance.rankOf(ally.stance);
        return lead != 0 ? lead > 0 : !Stance.walks(ally.stance) || body.ref() < ally.ref;
    }

    private void scaleWanted(double factor) {
        wanted.set(wanted.x * factor, wanted.y * factor);
    }

    /** A short check does not show as a stop, and a stop lasts a moment, so that Idle and Walk do not flicker. */
    private void steadyGait(boolean wasMoving, int calm) {
        if (body.isMoving() || !wasMoving) {
            body.setByte(BodySlots.CALM_TICKS, 0);
        } else if (calm < calmTicks) {
            body.setFlag(BodySlots.MOVING, true);
            body.setByte(BodySlots.CALM_TICKS, calm + 1);
        } else {
            beginPause();
        }
    }
}
