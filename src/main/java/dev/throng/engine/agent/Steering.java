package dev.throng.engine.agent;

import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/** Takes the wish of whichever mover spoke last in this tick, and turns it into one step. It belongs to a cursor. */
public final class Steering {
    /** A neighbour overlapping by a third of the spacing cancels the wish to walk into it. */
    private static final double PUSH_STRENGTH = 3;

    /** Pushes lean to one side, so that two agents that meet head on pass each other. */
    private static final double PUSH_LEAN = 0.25;

    /** A step that a wall shortens by more than this share counts as a bump. */
    private static final double BUMP_SHARE = 0.25;

    /** The turns from straight away that a fleeing agent tries, in radians, toward its own side first. */
    private static final double[] VEERS = {0, 0.6, 1.2, 1.75, -0.6, -1.2, -1.75};

    private final Agent agent;

    private final Point place = new Point();
    private boolean claimed;
    private boolean driving;
    private boolean yieldsToCrowd;
    private boolean aiming;
    private boolean turned;
    private double directionX;
    private double directionY;
    private double speed;
    private double easing;
    private double aimX;
    private double aimY;
    private double aimDistance;

    Steering(Agent agent) {
        this.agent = agent;
    }

    /** Whether a mover has spoken in this tick, if only to stop. */
    public boolean isClaimed() {
        return claimed;
    }

    /** Heads along a unit direction. The velocity closes {@code fraction} of its gap to that wish in this tick. */
    public void drive(double unitX, double unitY, double wantedSpeed, double fraction) {
        claimed = true;
        driving = true;
        yieldsToCrowd = true;
        aiming = false;
        directionX = unitX;
        directionY = unitY;
        speed = wantedSpeed * agent.environment().level().speedScale(agent.x(), agent.y(), 0);
        easing = fraction;
    }

    /** Heads for a point, and lands on it rather than overshoot. */
    void aim(double x, double y, double wantedSpeed, double fraction, boolean mindingOthers) {
        double dx = x - agent.x();
        double dy = y - agent.y();
        double distance = Vec.length(dx, dy);
        double scale = distance < 1e-12 ? 0 : 1 / distance;
        drive(dx * scale, dy * scale, wantedSpeed, fraction);
        yieldsToCrowd = mindingOthers;
        aiming = true;
        aimX = x;
        aimY = y;
        aimDistance = distance;
    }

    /** Heads straight away from a point or, with a wall just ahead, along the nearest open direction. */
    public void runFrom(double x, double y, double wantedSpeed, double fraction) {
        double away = agent.x() == x && agent.y() == y ? agent.facing() : Angles.of(agent.x() - x, agent.y() - y);
        double probe =
                Math.max(agent.type().radius(), wantedSpeed * agent.clock().step());
        // Trying the side that it already runs to first keeps it from dithering before a wall.
        double drift = Angles.of(agent.getDouble(Slots.VELOCITY_X), agent.getDouble(Slots.VELOCITY_Y));
        double side = Angles.wrap(drift - away) < 0 ? -1 : 1;
        for (double veer : VEERS) {
            double unitX = Angles.cos(away + side * veer);
            double unitY = Angles.sin(away + side * veer);
            if (agent.type()
                    .terrain()
                    .canWalk(agent.x(), agent.y(), agent.x() + probe * unitX, agent.y() + probe * unitY)) {
                drive(unitX, unitY, wantedSpeed, fraction);
                return;
            }
        }
        drive(Angles.cos(away), Angles.sin(away), wantedSpeed, fraction);
    }

    public void easeToRest(double fraction) {
        drive(0, 0, 0, fraction);
    }

    public void halt() {
        claimed = true;
        driving = false;
        agent.setVelocity(0, 0);
    }

    /** Sets the facing, which the step then leaves alone. */
    public void turnTo(double angle) {
        agent.setDouble(Slots.FACING, angle);
        turned = true;
    }

    /** Takes the step, or stands if no mover spoke, and forgets the wish. */
    public void step() {
        if (driving && !agent.isDead()) {
            accelerate();
            advance();
        } else {
            agent.setVelocity(0, 0);
            agent.setFlag(Slots.BUMPED, false);
            stay();
        }
        claimed = false;
        driving = false;
        turned = false;
    }

    /** Ends the tick where the agent is, with its velocity untouched. */
    public void stay() {
        agent.others().setCrowded(agent.ref(), false);
        agent.others().setNextPosition(agent.ref(), agent.x(), agent.y());
    }

    private void accelerate() {
        double wishX = directionX;
        double wishY = directionY;
        if (yieldsToCrowd && agent.others().isCrowded(agent.ref())) {
            double pushX = agent.others().pushes[2 * Refs.seat(agent.ref())];
            double pushY = agent.others().pushes[2 * Refs.seat(agent.ref()) + 1];
            wishX += PUSH_STRENGTH * (pushX - PUSH_LEAN * pushY);
            wishY += PUSH_STRENGTH * (pushY + PUSH_LEAN * pushX);
            double length = Vec.length(wishX, wishY);
            if (length > 1) {
                wishX /= length;
                wishY /= length;
            }
        }
        double vx = agent.getDouble(Slots.VELOCITY_X);
        double vy = agent.getDouble(Slots.VELOCITY_Y);
        vx += (wishX * speed - vx) * easing;
        vy += (wishY * speed - vy) * easing;
        // Easing alone would never reach rest, and would sink into slow subnormal numbers.
        agent.setVelocity(Math.abs(vx) < 1e-6 ? 0 : vx, Math.abs(vy) < 1e-6 ? 0 : vy);
    }

    private void advance() {
        double vx = agent.getDouble(Slots.VELOCITY_X);
        double vy = agent.getDouble(Slots.VELOCITY_Y);
        double x = agent.x();
        double y = agent.y();
        double dx = vx * agent.clock().step();
        double dy = vy * agent.clock().step();
        if (aiming && dx * dx + dy * dy >= aimDistance * aimDistance) {
            dx = aimX - x;
            dy = aimY - y;
        } else if (Math.abs(x + dx) > Environment.EDGE || Math.abs(y + dy) > Environment.EDGE) {
            dx = Environment.confine(x + dx) - x;
            dy = Environment.confine(y + dy) - y;
        }
        place.set(x, y);
        agent.type().terrain().move(place, dx, dy);
        double lostX = x + dx - place.x;
        double lostY = y + dy - place.y;
        double lostSquared = lostX * lostX + lostY * lostY;
        agent.setFlag(Slots.BUMPED, lostSquared > (dx * dx + dy * dy) * (BUMP_SHARE * BUMP_SHARE));
        if (lostSquared > 0) {
            vx = (place.x - x) * agent.clock().rate();
            vy = (place.y - y) * agent.clock().rate();
            agent.setVelocity(vx, vy);
        }
        if (!turned && !agent.getFlag(Slots.FACED) && vx * vx + vy * vy > 1e-12) {
            agent.setDouble(Slots.FACING, Angles.of(vx, vy));
        }
        agent.others().setNextPosition(agent.ref(), place.x, place.y);
    }
}
