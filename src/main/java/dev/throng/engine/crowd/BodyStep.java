package dev.throng.engine.crowd;

import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;

/** Takes one body's step, as its {@link Order} says. It belongs to one thread. */
final class BodyStep {
    // The bits of what came of a step.
    static final int MOVED = 1;

    /** It has started or stopped walking, as its animation shows. */
    static final int GAIT_CHANGED = 2;

    /** Another step under the same order would change something. */
    static final int UNDER_WAY = 4;

    private final Walker body;
    private final MoveRequest request;
    private final Stride stride;
    private final StuckTimer stuck;
    private final Coasting coasting;
    private final CrowdStep crowd;

    BodyStep(Environment environment) {
        body = new Walker(environment);
        request = new MoveRequest(body);
        stride = new Stride(body);
        stuck = new StuckTimer(body, request);
        coasting = new Coasting(body, stride, stuck);
        crowd = new CrowdStep(body, request, stride, stuck);
    }

    /** Moves on to an agent that exists. */
    BodyStep of(long ref) {
        body.at(ref);
        return this;
    }

    Walker body() {
        return body;
    }

    /** Moves the body, wakes its agent if that has something to decide, and returns what came of it. */
    int take() {
        long stance = body.stance();
        boolean wasMoving = body.isMoving();
        boolean wasAtRest = isAtRest();
        long next = follow(stance);
        body.setStance(next);
        Point place = stride.place;
        boolean hasMoved = place.x != body.x() || place.y != body.y() || place.z != body.z();
        body.population().walkTo(body.ref(), Environment.confine(place.x), Environment.confine(place.y), place.z);
        boolean gaitChanged = wasMoving != body.isMoving();
        if (gaitChanged || needsMover(stance, next)) {
            body.population().sleepers().wake(body.ref());
        }
        // Only a step that began at rest and changed nothing is sure to be repeated exactly.
        boolean isUnderWay = !Stance.stands(next) || hasMoved || next != stance || !wasAtRest;
        return (hasMoved ? MOVED : 0) | (gaitChanged ? GAIT_CHANGED : 0) | (isUnderWay ? UNDER_WAY : 0);
    }

    /** Returns the next stance. */
    private long follow(long stance) {
        int kind = Order.kind(body);
        if (kind >= Order.DRIVE) {
            if (coasting.step(stance)) {
                return stance & ~Stance.NUDGED;
            }
            request.read();
            return request.speed > 0 ? crowd.walk(stance) : stand(stance, true);
        }
        if (kind == Order.STAND) {
            return stand(stance, false);
        }
        if (kind == Order.CARRY) {
            stride.place.set(body.getDouble(BodySlots.GOAL_X), body.getDouble(BodySlots.GOAL_Y), Order.goalZ(body));
        } else {
            stride.place.set(body.x(), body.y(), body.z());
        }
        body.setFlag(BodySlots.BUMPED, false);
        return rest(stance, 0);
    }

    private long stand(long stance, boolean easesToRest) {
        long stopped = Order.takeStoppedStance(body);
        boolean eases = easesToRest;
        if (isAskedToMakeWay(stance)) {
            long making = crowd.makeWay((stance & Stance.NUDGED) != 0);
            if (making != 0) {
                return making;
            }
            eases = false;
        }
        if (eases && !isAtRest() && body.environment().modifiers().speedScale(body.ref()) > 0) {
            crowd.slowDown();
        } else {
            stride.stand();
        }
        long kept = Stance.mode(stance) == Stance.SETTLED ? stance & ~(Stance.NUDGED | Stance.YIELDS) : 0;
        return rest(stance, (stopped != 0 ? stopped : kept) | (Order.has(body, Order.YIELDS) ? Stance.YIELDS : 0));
    }

    private long rest(long stance, long next) {
        if (!Stance.stands(stance)) {
            StuckTimer.reset(body);
            body.setByte(BodySlots.VEER, 0);
            crowd.beginPause();
        }
        return next;
    }

    private boolean isAskedToMakeWay(long stance) {
        return Order.has(body, Order.YIELDS) && ((stance & Stance.NUDGED) != 0 || Stance.makesWay(stance));
    }

    private boolean isAtRest() {
        return body.velocityX() == 0 && body.velocityY() == 0;
    }

    /** Whether the step has changed anything that the mover who gave the order goes by. */
    private boolean needsMover(long stance, long next) {
        int kind = Order.kind(body);
        if (kind < Order.STRAIGHT || Stance.stands(stance) || Stance.stands(next)) {
            return next != stance || kind >= Order.STRAIGHT;
        }
        return (stuck.hasWaitedLong()
                        && (Stance.isBlocked(next) || (stuck.looksNext() && body.getFlag(BodySlots.CLOSE))))
                || Order.isNearlyDone(body, stride.place.x, stride.place.y)
                || (body.isBumped() && kind == Order.STRAIGHT && body.getLong(BodySlots.GOAL_AGENT) == Refs.NONE);
    }
}
