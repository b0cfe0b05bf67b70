package dev.throng.engine.crowd;

import dev.throng.engine.agent.Body;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Vec;

/**
 * Counts how long an agent has been held up. Only coming nearer to its goal than ever before starts the count afresh,
 * and that cannot happen for ever, so every journey ends. It belongs to one thread.
 */
public final class StuckTimer {
    /** An agent looks round at least this often in a second. */
    private static final double LOOKS_PER_SECOND = 3.5;

    private static final int MOST_LOOKS = 255;
    private static final int UNKNOWN = 0;

    /** Only one that has waited longer than this stops behind others, or asks for a detour. */
    private static final double SHORT_WAIT = 0.7;

    /** How long it circles those at its goal, without getting nearer, before it stops among them. */
    private static final double CIRCLING_A_POINT = 1.5;

    static final double CIRCLING_AN_AGENT = 3;

    private final Walker body;
    private final MoveRequest request;
    private final int lookMask;
    private final double lookSeconds;

    StuckTimer(Walker body, MoveRequest request) {
        this.body = body;
        this.request = request;
        int ticksPerLook = Integer.highestOneBit((int) Math.max(1, body.clock().rate() / LOOKS_PER_SECOND));
        lookMask = ticksPerLook - 1;
        lookSeconds = body.clock().seconds(ticksPerLook);
    }

    boolean looksNow() {
        return ((body.now() + body.id()) & lookMask) == 0;
    }

    boolean looksNext() {
        return ((body.now() + 1 + body.id()) & lookMask) == 0;
    }

    boolean hasWaitedLong() {
        return secondsWaited() > SHORT_WAIT;
    }

    /** Whether it still tries to get round those that hold their place at its goal. */
    boolean mayCircle() {
        return secondsWaited() < (request.goalAgent == Refs.NONE ? CIRCLING_A_POINT : CIRCLING_AN_AGENT);
    }

    double lookSeconds() {
        return lookSeconds;
    }

    /** Since the agent, or anybody that it waits for, last got on. */
    double secondsHeld() {
        return body.getInt(BodySlots.LOOKS_HELD) * lookSeconds;
    }

    /** Since the agent itself last got on. */
    double secondsWaited() {
        return (body.getByte(BodySlots.LOOKS_WAITED) & MOST_LOOKS) * lookSeconds;
    }

    /** Gives the next attempt the full time before it counts as held up. */
    public static void reset(Body body) {
        body.setByte(BodySlots.DETOURS, 0);
        body.setInt(BodySlots.LOOKS_HELD, 0);
        restartFromHere(body);
    }

    /** Measures from where the agent is, for a way that is longer than the last. */
    public static void restartFromHere(Body body) {
        body.setByte(BodySlots.LOOKS_WAITED, 0);
        body.setInt(BodySlots.LEAST_LEFT, UNKNOWN);
    }

    /** Takes on the count of one that it waits for, if that is lower: their queue has moved since. */
    void waitFor(long stance) {
        if (Stance.heldOf(stance) < Math.min(Stance.MOST_HELD, body.getInt(BodySlots.LOOKS_HELD))) {
            body.setInt(BodySlots.LOOKS_HELD, Stance.heldOf(stance));
        }
    }

    /** Call after the step of each look. Returns whether the agent is getting on. */
    boolean count(boolean isObstructed) {
        int waited = body.getByte(BodySlots.LOOKS_WAITED) & MOST_LOOKS;
        if (!isObstructed && waited == 0) {
            return true;
        }
        if (hasGained()) {
            body.setInt(BodySlots.LOOKS_HELD, 0);
            body.setByte(BodySlots.LOOKS_WAITED, 0);
            return true;
        }
        if (isObstructed) {
            body.setInt(BodySlots.LOOKS_HELD, Math.min(Integer.MAX_VALUE - 1, body.getInt(BodySlots.LOOKS_HELD)) + 1);
            body.setByte(BodySlots.LOOKS_WAITED, Math.min(MOST_LOOKS, waited + 1));
        }
        return false;
    }

    private boolean hasGained() {
        double pace = body.velocityX() * request.directionX + body.velocityY() * request.directionY;
        int kind = Order.kind(body);
        if (kind == Order.DRIVE) {
            return pace > 0.25 * request.speed;
        }
        float left = (float)
                (kind == Order.FLEE
                        ? -Vec.length(request.goalX - body.x(), request.goalY - body.y())
                        : request.aimDistance + (kind == Order.CORNER ? body.getFloat(BodySlots.LENGTH_AFTER_AIM) : 0));
        byte place = (byte) Order.placeKey(body);
        int least = body.getInt(BodySlots.LEAST_LEFT);
        // Distances to a goal that has moved cannot be compared.
        boolean isNew = least == UNKNOWN || place != body.getByte(BodySlots.GOAL_PLACE);
        boolean gained = isNew
                ? pace > 0.25 * request.speed
                : left < Float.intBitsToFloat(least) - Math.min(0.5 * body.radius(), 0.25 * request.speed);
        if (isNew || gained) {
            body.setFloat(BodySlots.LEAST_LEFT, left);
            body.setByte(BodySlots.GOAL_PLACE, place);
        }
        return gained;
    }
}
