package dev.throng.engine.crowd;

import dev.throng.engine.agent.BodySlots;

/** Lets a body keep its velocity for a step, which spares working it out again. It belongs to one thread. */
final class Coasting {
    /** A velocity is on course within this share of the speed, and this angle. */
    private static final double TOLERANCE = 1e-9;

    private final Walker body;
    private final Stride stride;
    private final StuckTimer stuck;

    Coasting(Walker body, Stride stride, StuckTimer stuck) {
        this.body = body;
        this.stride = stride;
        this.stuck = stuck;
    }

    /** Takes the step, if the last one was meant to serve twice or the body is alone and on course. Returns whether. */
    boolean step(long stance) {
        double speed = body.getDouble(BodySlots.SPEED) * body.speedScale();
        stride.keepVelocity();
        if (body.getFlag(BodySlots.COASTS)) {
            body.setFlag(BodySlots.COASTS, false);
            if (!Stance.walks(stance) || !body.isMoving() || !(speed > 0) || wouldPassAim()) {
                return false;
            }
            stepInCrowd();
            return true;
        }
        if (!isAlone(stance) || !isOnCourse(speed)) {
            return false;
        }
        stride.advance();
        stride.endFacingAhead();
        return true;
    }

    private void stepInCrowd() {
        boolean wasBumped = body.isBumped();
        stride.advance();
        stride.end();
        body.setFlag(BodySlots.BUMPED, wasBumped || body.isBumped());
        body.setFlag(BodySlots.MOVING, true);
    }

    private boolean isAlone(long stance) {
        return Stance.walksFreely(stance)
                && !stuck.looksNow()
                && !body.getFlag(BodySlots.CLOSE)
                && body.getByte(BodySlots.VEER) == 0;
    }

    private boolean isOnCourse(double speed) {
        double vx = stride.velocity.x;
        double vy = stride.velocity.y;
        double dx = body.getDouble(BodySlots.AIM_X) - body.x();
        double dy = body.getDouble(BodySlots.AIM_Y) - body.y();
        return Order.kind(body) >= Order.STRAIGHT
                && Math.abs(vx * dy - vy * dx) < TOLERANCE * (vx * dx + vy * dy)
                && Math.abs(vx * vx + vy * vy - speed * speed) < TOLERANCE * speed * speed
                && !wouldPassAim()
                && !Order.isBraking(body);
    }

    private boolean wouldPassAim() {
        double dx = body.getDouble(BodySlots.AIM_X) - body.x();
        double dy = body.getDouble(BodySlots.AIM_Y) - body.y();
        return Order.kind(body) >= Order.STRAIGHT && stride.reaches(dx * dx + dy * dy);
    }
}
