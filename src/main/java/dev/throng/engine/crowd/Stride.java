package dev.throng.engine.crowd;

import dev.throng.engine.agent.Bodies;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/** One step of a body: its velocity, where the walls let it end, and its facing. It belongs to one thread. */
final class Stride {
    /** A step that a wall shortens by more than this share counts as a bump. */
    private static final double BUMP_SHARE = 0.25;

    /** Easing ends within this share of the speed from the wanted velocity. */
    private static final double EASED = 0.01;

    private final Walker body;

    /** Where the step ends. */
    final Point place = new Point();

    /** The velocity of the step that is being worked out. */
    final Point velocity = new Point();

    Stride(Walker body) {
        this.body = body;
    }

    void keepVelocity() {
        velocity.set(body.velocityX(), body.velocityY());
    }

    /** Closes a fraction of the gap from the body's velocity to a wanted one. */
    void ease(double wantedX, double wantedY, double fraction) {
        double vx = body.velocityX();
        double vy = body.velocityY();
        vx += (wantedX - vx) * fraction;
        vy += (wantedY - vy) * fraction;
        // Easing alone would never reach rest, and would sink into slow subnormal numbers.
        velocity.set(Math.abs(vx) < 1e-6 ? 0 : vx, Math.abs(vy) < 1e-6 ? 0 : vy);
    }

    /** As {@link #ease}, but it comes to an end, so that a walk in a straight line has its exact speed. */
    void steer(double unitX, double unitY, double speed, double fraction) {
        double gap = Math.abs(unitX * speed - body.velocityX()) + Math.abs(unitY * speed - body.velocityY());
        ease(unitX * speed, unitY * speed, gap < EASED * speed ? 1 : fraction);
    }

    boolean wouldOvershoot(MoveRequest request) {
        return request.aiming && reaches(request.aimDistance * request.aimDistance);
    }

    /** Whether a step with this velocity covers a distance. */
    boolean reaches(double distanceSquared) {
        double step = body.clock().step();
        return (velocity.x * velocity.x + velocity.y * velocity.y) * step * step >= distanceSquared;
    }

    /** Steps with a velocity within limits, also where a wall would turn it toward a body. */
    void advanceWithin(VelocityLimits limits) {
        limits.apply(velocity);
        double step = body.clock().step();
        movePlace(velocity.x * step, velocity.y * step);
        double lostX = body.x() + velocity.x * step - place.x;
        double lostY = body.y() + velocity.y * step - place.y;
        boolean isBumped = lostX != 0 || lostY != 0;
        if (isBumped) {
            double lost = Vec.length(lostX, lostY);
            double kept = (velocity.x * lostX + velocity.y * lostY) / lost - lost / step;
            limits.add(lostX / lost, lostY / lost, Math.max(0, kept));
            limits.apply(velocity);
            advance();
        }
        body.setFlag(BodySlots.BUMPED, isBumped);
    }

    void advance() {
        double dx = velocity.x * body.clock().step();
        double dy = velocity.y * body.clock().step();
        if (Math.abs(body.x() + dx) > Environment.EDGE || Math.abs(body.y() + dy) > Environment.EDGE) {
            dx = Environment.confine(body.x() + dx) - body.x();
            dy = Environment.confine(body.y() + dy) - body.y();
        }
        advanceBy(dx, dy);
    }

    void advanceBy(double dx, double dy) {
        double x = body.x();
        double y = body.y();
        movePlace(dx, dy);
        double lostX = x + dx - place.x;
        double lostY = y + dy - place.y;
        double lostSquared = lostX * lostX + lostY * lostY;
        body.setFlag(BodySlots.BUMPED, lostSquared > (dx * dx + dy * dy) * (BUMP_SHARE * BUMP_SHARE));
        if (lostSquared > 0) {
            velocity.set(
                    (place.x - x) * body.clock().rate(),
                    (place.y - y) * body.clock().rate());
        }
    }

    void stand() {
        velocity.set(0, 0);
        place.set(body.x(), body.y(), body.z());
        body.stop();
        body.setFlag(BodySlots.BUMPED, false);
    }

    /** Gives the body the velocity of the step that it has taken. */
    void end() {
        body.setVelocity(velocity.x, velocity.y, climb());
    }

    /** As {@link #end}, and turns it that way, unless the tree or a module has chosen the facing. */
    void endFacingAhead() {
        if (mayFace(velocity.x, velocity.y)) {
            body.setVelocityAndFacing(velocity.x, velocity.y, climb());
        } else {
            end();
        }
    }

    /** Makes a fraction of the turn to a direction, unless the tree or a module has chosen the facing. */
    void face(double x, double y, double fraction) {
        if (mayFace(x, y)) {
            body.setFacing(Angles.ease(body.facing(), Angles.of(x, y), fraction));
        }
    }

    private boolean mayFace(double x, double y) {
        return !Order.has(body, Order.KEEPS_FACING) && x * x + y * y > 1e-12;
    }

    private double climb() {
        return (place.z - body.z()) * body.clock().rate();
    }

    private void movePlace(double dx, double dy) {
        place.set(body.x(), body.y(), body.z());
        if (body.hasFloors()) {
            Bodies bodies = body.population().bodies();
            place.triangle = bodies.triangle(body.ref());
            body.terrain().move(place, dx, dy);
            bodies.setTriangle(body.ref(), place.triangle);
        } else {
            body.terrain().move(place, dx, dy);
        }
    }
}
