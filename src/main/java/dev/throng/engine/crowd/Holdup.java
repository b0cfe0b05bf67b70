package dev.throng.engine.crowd;

import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Environment;

/** Tells a mover what holds its body up. It changes nothing, and belongs to one thread. */
public final class Holdup {
    /** In radii, the opening that keeps a body from stopping, and the deeper one that sets it off again. */
    private static final double OPENING_TO_GO_ON = 0.6;

    private static final double OPENING_TO_SET_OFF = 1.6;

    private final Walker body;
    private final MoveRequest request;
    private final StuckTimer stuck;
    private final NearBodies near;
    private final Avoidance avoidance;

    public Holdup(Environment environment) {
        body = new Walker(environment);
        request = new MoveRequest(body);
        stuck = new StuckTimer(body, request);
        near = new NearBodies(body);
        avoidance = new Avoidance(body, request, near);
    }

    /** Moves on to an agent that exists. */
    public Holdup of(long ref) {
        body.at(ref);
        return this;
    }

    /** How long walls or bodies have kept the body, and any queue that it is in, from getting on. */
    public double secondsHeld() {
        return stuck.secondsHeld();
    }

    /** Since the body itself last got on. */
    public double secondsWaited() {
        return stuck.secondsWaited();
    }

    /** The steps in which those times grow. */
    public double lookSeconds() {
        return stuck.lookSeconds();
    }

    /**
     * For a body with a goal: the stance of the ally behind whom it should stand, because those at the goal leave it no
     * way in; else 0.
     *
     * @param wasBoxedIn whether the answer was such a stance in the last tick
     */
    public long boxedInBy(boolean wasBoxedIn) {
        long stance = body.stance();
        boolean hasStopped = Stance.stands(stance) && Stance.hasStoppedFor(stance, Order.goalKey(body));
        if (!hasStopped && !(stuck.looksNow() && stuck.hasWaitedLong() && body.getFlag(BodySlots.CLOSE))) {
            return 0;
        }
        request.read();
        if (request.speed == 0 || !(hasStopped || hasTriedEnough(stance))) {
            return 0;
        }
        return hasStopped && wasBoxedIn && !stuck.looksNow() ? stance : lookForWayIn(hasStopped);
    }

    private boolean hasTriedEnough(long stance) {
        boolean isWedged =
                !Stance.stands(stance) && (stance & Stance.HAMPERED) != 0 && body.getByte(BodySlots.VEER) == 0;
        return isWedged || !stuck.mayCircle();
    }

    private long lookForWayIn(boolean hasStopped) {
        double depth = body.radius() * (hasStopped ? OPENING_TO_SET_OFF : OPENING_TO_GO_ON);
        near.find(request, depth + body.radius(), false);
        boolean overlaps = near.size() > 0 && near.get(0).gap < -0.2 * near.get(0).spacing;
        NearBodies.Ally ahead = overlaps && !hasStopped && stuck.secondsWaited() < StuckTimer.CIRCLING_AN_AGENT
                ? null
                : avoidance.boxedInBy(depth);
        return ahead == null ? 0 : ahead.stance | Stance.YIELDS;
    }
}
