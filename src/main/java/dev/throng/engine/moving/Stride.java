package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/** One step of a body: its velocity, where the walls let it end, and its facing. It belongs to a cursor. */
final class Stride {
    /** A step that a wall shortens by more than this share counts as a bump. */
    private static final double BUMP_SHARE = 0.25;

    /** As shares of the speed: easing ends within the first of the wish, and a velocity within the second is kept. */
    private static final double EASED = 0.01;

    private static final double ON_COURSE = 1e-6;

    /** One that is within this share stays on course over the steps to its next look, if that leaves it so far to go. */
    private static final double STEADY = 1e-8;

    static final double LEAST_STEADY_DISTANCE = 0.01;

    /** What {@link #steer} did with the velocity. */
    enum Course {
        CHANGED,
        KEPT,
        STEADY
    }

    private final Agent agent;
    private final Point place = new Point();

    /** The velocity of the step that is being worked out. */
    final Point velocity = new Point();

    /** Whether a module has set the facing in this tick. */
    boolean turned;

    Stride(Agent agent) {
        this.agent = agent;
    }

    /** Takes the agent's velocity to the last digit, as {@link #repeat} does for one that sleeps. */
    void keepVelocity() {
        velocity.set(agent.getDouble(Slots.VELOCITY_X), agent.getDouble(Slots.VELOCITY_Y));
    }

    /** Closes a fraction of the gap from the agent's velocity to a wanted one. */
    void ease(double wantedX, double wantedY, double fraction) {
        double vx = agent.getDouble(Slots.VELOCITY_X);
        double vy = agent.getDouble(Slots.VELOCITY_Y);
        vx += (wantedX - vx) * fraction;
        vy += (wantedY - vy) * fraction;
        // Easing alone would never reach rest, and would sink into slow subnormal numbers.
        velocity.set(Math.abs(vx) < 1e-6 ? 0 : vx, Math.abs(vy) < 1e-6 ? 0 : vy);
    }

    /** As {@link #ease}, but it comes to an end, so that a walk in a straight line repeats one step exactly. */
    Course steer(double unitX, double unitY, double speed, double fraction) {
        keepVelocity();
        double gap = Math.abs(unitX * speed - velocity.x) + Math.abs(unitY * speed - velocity.y);
        if (gap < ON_COURSE * speed) {
            return gap < STEADY * speed ? Course.STEADY : Course.KEPT;
        }
        ease(unitX * speed, unitY * speed, gap < EASED * speed ? 1 : fraction);
        return Course.CHANGED;
    }

    /** Takes the last step again, and says so, unless anything would cut it short. */
    boolean repeat() {
        double dx = agent.getDouble(Slots.VELOCITY_X) * agent.clock().step();
        double dy = agent.getDouble(Slots.VELOCITY_Y) * agent.clock().step();
        movePlace(dx, dy);
        boolean isWhole = place.x == agent.x() + dx
                && place.y == agent.y() + dy
                && Math.abs(place.x) <= Environment.EDGE
                && Math.abs(place.y) <= Environment.EDGE;
        if (isWhole) {
            agent.population().setNextPosition(agent.ref(), place.x, place.y, place.z);
        }
        return isWhole;
    }

    boolean wouldOvershoot(Wish wish) {
        double step = agent.clock().step();
        return wish.aiming
                && (velocity.x * velocity.x + velocity.y * velocity.y) * step * step
                        >= wish.aimDistance * wish.aimDistance;
    }

    /** Keeps the velocity within limits, also where a wall would turn it toward a body. */
    void keepWithin(VelocityLimits limits) {
        limits.apply(velocity);
        double step = agent.clock().step();
        movePlace(velocity.x * step, velocity.y * step);
        double lostX = agent.x() + velocity.x * step - place.x;
        double lostY = agent.y() + velocity.y * step - place.y;
        if (lostX != 0 || lostY != 0) {
            double lost = Vec.length(lostX, lostY);
            double kept = (velocity.x * lostX + velocity.y * lostY) / lost - lost / step;
            limits.add(lostX / lost, lostY / lost, Math.max(0, kept));
            limits.apply(velocity);
            advance();
            agent.setFlag(Slots.BUMPED, true);
        } else {
            end();
            agent.setFlag(Slots.BUMPED, false);
        }
    }

    void advance() {
        double dx = velocity.x * agent.clock().step();
        double dy = velocity.y * agent.clock().step();
        if (Math.abs(agent.x() + dx) > Environment.EDGE || Math.abs(agent.y() + dy) > Environment.EDGE) {
            agent.sleep().forgo();
            dx = Environment.confine(agent.x() + dx) - agent.x();
            dy = Environment.confine(agent.y() + dy) - agent.y();
        }
        advanceBy(dx, dy);
    }

    void advanceBy(double dx, double dy) {
        double x = agent.x();
        double y = agent.y();
        movePlace(dx, dy);
        double lostX = x + dx - place.x;
        double lostY = y + dy - place.y;
        double lostSquared = lostX * lostX + lostY * lostY;
        agent.setFlag(Slots.BUMPED, lostSquared > (dx * dx + dy * dy) * (BUMP_SHARE * BUMP_SHARE));
        if (lostSquared > 0) {
            agent.sleep().forgo();
            velocity.set(
                    (place.x - x) * agent.clock().rate(),
                    (place.y - y) * agent.clock().rate());
        }
        end();
    }

    void stand() {
        velocity.set(0, 0);
        agent.setVelocity(0, 0);
        agent.setFlag(Slots.BUMPED, false);
        agent.population().setNextPosition(agent.ref(), agent.x(), agent.y(), agent.z());
    }

    /** Makes a fraction of the turn to a direction, unless the tree or a module has chosen the facing. */
    void face(double x, double y, double fraction) {
        if (!turned && !agent.getFlag(Slots.FACED) && x * x + y * y > 1e-12) {
            agent.setDouble(Slots.FACING, Angles.ease(agent.facing(), Angles.of(x, y), fraction));
        }
    }

    private void movePlace(double dx, double dy) {
        place.set(agent.x(), agent.y(), agent.z());
        agent.type().terrain().move(place, dx, dy);
    }

    private void end() {
        agent.setVelocity(
                velocity.x, velocity.y, (place.z - agent.z()) * agent.clock().rate());
        agent.population()
                .setNextPosition(agent.ref(), Environment.confine(place.x), Environment.confine(place.y), place.z);
    }
}
