package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.agent.Stances;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;

/** Takes the wish of whichever mover spoke last in this tick, and turns it into one step. It belongs to a cursor. */
public final class Steering {
    /** The turns from straight away that a fleeing agent tries, in radians, toward its own side first. */
    private static final double[] VEERS = {0, 0.6, 1.2, 1.75, -0.6, -1.2, -1.75};

    private final Agent agent;
    private final Stances stances;
    private final Wish wish = new Wish();
    private final Point probe = new Point();
    private final Stride stride;
    private final Patience patience;
    private final CrowdStep crowd;
    private boolean claimed;
    private boolean driving;

    /** The stance of an agent that a mover has stopped for its goal in this tick; else 0. */
    private long stopped;

    private boolean boxedIn;

    /** The one that belongs to a cursor. */
    public static Steering of(Agent cursor) {
        if (cursor.steering() instanceof Steering own) {
            return own;
        }
        Steering made = new Steering(cursor);
        cursor.setSteering(made);
        return made;
    }

    private Steering(Agent agent) {
        this.agent = agent;
        stances = agent.population().stances();
        stride = new Stride(agent);
        patience = new Patience(agent, wish);
        crowd = new CrowdStep(agent, wish, stride, patience);
    }

    /** Whether a mover has spoken in this tick, if only to stop. */
    public boolean isClaimed() {
        return claimed;
    }

    /** Heads along a unit direction. The velocity closes {@code fraction} of its gap to that wish in this tick. */
    public void drive(double unitX, double unitY, double wantedSpeed, double fraction) {
        claimed = true;
        driving = true;
        stopped = 0;
        boxedIn = false;
        wish.set(unitX, unitY, wantedSpeed * speedScale(), fraction);
    }

    /** Heads for a point, and lands on it rather than overshoot. */
    public void aim(double x, double y, double wantedSpeed, double fraction) {
        double dx = x - agent.x();
        double dy = y - agent.y();
        double distance = Vec.length(dx, dy);
        double scale = distance < 1e-12 ? 0 : 1 / distance;
        drive(dx * scale, dy * scale, wantedSpeed, fraction);
        wish.aiming = true;
        wish.aimX = x;
        wish.aimY = y;
        wish.aimDistance = distance;
    }

    /** Heads straight away from a point or, with a wall just ahead, along the nearest open direction. */
    public void runFrom(double x, double y, double wantedSpeed, double fraction) {
        double ahead =
                Math.max(agent.type().radius(), wantedSpeed * agent.clock().step());
        double distance = agent.distanceAcross(x, y);
        double awayX = (agent.x() - x) / distance;
        double awayY = (agent.y() - y) / distance;
        if (distance > 0 && isOpen(awayX, awayY, ahead)) {
            runAlong(awayX, awayY, x, y, wantedSpeed, fraction);
            return;
        }
        double away = distance == 0 ? agent.facing() : Angles.of(awayX, awayY);
        // Trying the side that it already runs to first keeps it from dithering before a wall.
        double drift = Angles.of(agent.getDouble(Slots.VELOCITY_X), agent.getDouble(Slots.VELOCITY_Y));
        double side = Angles.wrap(drift - away) < 0 ? -1 : 1;
        int tried = 0;
        while (tried < VEERS.length && !isOpen(away + side * VEERS[tried], ahead)) {
            tried++;
        }
        runFrom(x, y, away + side * VEERS[tried % VEERS.length], wantedSpeed, fraction);
        wish.isDiverted = tried > 0;
    }

    /** Gets away from a point in a given direction. */
    public void runFrom(double x, double y, double angle, double wantedSpeed, double fraction) {
        runAlong(Angles.cos(angle), Angles.sin(angle), x, y, wantedSpeed, fraction);
    }

    /** Whether no wall lies within a distance in a direction. */
    public boolean isOpen(double angle, double distance) {
        return isOpen(Angles.cos(angle), Angles.sin(angle), distance);
    }

    public void easeToRest(double fraction) {
        drive(0, 0, 0, fraction);
    }

    public void halt() {
        agent.sleep().within(0);
        claimed = true;
        driving = false;
        stopped = 0;
        boxedIn = false;
        // One that is stepping aside keeps its pace, though its mover has no more to do.
        if (Stance.mode(stances.of(agent.ref())) != Stance.MAKING_WAY) {
            agent.setVelocity(0, 0);
        }
    }

    /** Sets the facing, which the step then leaves alone. */
    public void turnTo(double angle) {
        agent.setDouble(Slots.FACING, angle);
        stride.turned = true;
    }

    /** How long walls or bodies have kept the agent, and any queue that it is in, from getting on. */
    public double secondsHeldUp() {
        return patience.secondsHeld();
    }

    /** Gives the next attempt the full time before it counts as held up. */
    public void tryAfresh() {
        agent.sleep().forgo();
        Patience.reset(agent);
        agent.setByte(Slots.DETOURS, 0);
    }

    /** Counts progress from where the agent is, because it has taken a longer way on purpose. */
    public void measureFromHere() {
        Patience.restartFromHere(agent);
    }

    /** Takes the step, or stands if no mover spoke, and forgets the wish. */
    public void step() {
        long stance = stances.of(agent.ref());
        if (agent.isDead()) {
            stride.stand();
            stance = rest(stance, 0);
        } else if (driving && wish.speed > 0) {
            stance = crowd.walk(stance);
        } else {
            stance = stand(stance);
        }
        if (Stance.stands(stance)
                ? driving || stance != stances.of(agent.ref())
                : !agent.sleep().glides()) {
            agent.sleep().forgo();
        }
        stances.setNext(agent.ref(), stance);
        agent.setFlag(Slots.BOXED_IN, boxedIn);
        claimed = false;
        driving = false;
        stopped = 0;
        boxedIn = false;
        stride.turned = false;
    }

    /** Repeats the last step of an agent that sleeps, unless a wall is in the way. Returns whether it did. */
    public boolean glide() {
        boolean isTaken = stride.repeat();
        if (isTaken) {
            agent.setFlag(Slots.COASTS, false);
        }
        return isTaken;
    }

    /** Ends a puppet's tick where it is, with its velocity untouched. */
    public void stay() {
        stances.setNext(agent.ref(), 0);
        agent.population().setNextPosition(agent.ref(), agent.x(), agent.y(), agent.z());
    }

    /** Drops what an agent that was moved from outside had made of its surroundings. */
    public void forget() {
        stances.set(agent.ref(), stances.of(agent.ref()) & Stance.YIELDS);
        tryAfresh();
    }

    /** Says what the aim of this tick is on the way to. */
    void setGoal(Route route, double x, double y, double z, long other, double arriveDistance) {
        wish.follow(route);
        wish.goalX = x;
        wish.goalY = y;
        wish.goalZ = z;
        wish.goalAgent = other;
        wish.arriveDistance = arriveDistance;
    }

    /** Stands if those at the goal leave no way in. Returns the stance of the one ahead, or else 0. */
    long stopIfBoxedIn(int mode) {
        if (!driving || wish.speed == 0) {
            return 0;
        }
        long ahead = crowd.boxedIn(stances.of(agent.ref()), agent.getFlag(Slots.BOXED_IN));
        if (ahead != 0) {
            driving = false;
            boxedIn = true;
            markStopped(mode == Stance.SETTLED && Stance.mode(ahead) == mode ? mode : Stance.WAITING, wish.goalKey());
        }
        return ahead;
    }

    /** Lets allies with the same goal know that the agent has stopped for it. */
    void markStopped(int mode, long goalKey) {
        stopped = Stance.stopped(mode, goalKey);
    }

    /** Whether it has waited a while behind a body that will not move. */
    boolean hasBeenBlockedFor(double seconds) {
        return patience.secondsWaited() >= seconds && Stance.isBlocked(stances.of(agent.ref()));
    }

    /** Whether a status effect has taken all its speed. */
    boolean isRooted() {
        return agent.environment().modifiers().speedScale(agent.ref()) == 0;
    }

    /** What the ground and status effects multiply its speed by. */
    private double speedScale() {
        return agent.environment().level().speedScale(agent.x(), agent.y(), agent.z())
                * agent.environment().modifiers().speedScale(agent.ref());
    }

    private boolean isOpen(double unitX, double unitY, double distance) {
        probe.set(agent.x(), agent.y(), agent.z());
        return Footing.walkTo(agent, probe, agent.x() + distance * unitX, agent.y() + distance * unitY);
    }

    private void runAlong(double unitX, double unitY, double fromX, double fromY, double speed, double fraction) {
        drive(unitX, unitY, speed, fraction);
        wish.fleeing = true;
        wish.goalX = fromX;
        wish.goalY = fromY;
    }

    private long stand(long stance) {
        boolean isRooted = isRooted();
        boolean yields = agent.type().yields() && !agent.getFlag(Slots.HOLDS_GROUND) && !isRooted;
        boolean isNudged = (stance & Stance.NUDGED) != 0;
        if (yields && (isNudged || Stance.mode(stance) == Stance.MAKING_WAY)) {
            long making = crowd.makeWay(isNudged, speedScale());
            if (making != 0) {
                return making;
            }
            driving = false;
        }
        if (driving
                && !isRooted
                && (agent.getDouble(Slots.VELOCITY_X) != 0 || agent.getDouble(Slots.VELOCITY_Y) != 0)) {
            crowd.slowDown();
        } else {
            stride.stand();
        }
        long kept = Stance.mode(stance) == Stance.SETTLED ? stance & ~(Stance.NUDGED | Stance.YIELDS) : 0;
        return rest(stance, (stopped != 0 ? stopped : kept) | (yields ? Stance.YIELDS : 0));
    }

    private long rest(long stance, long next) {
        if (!Stance.stands(stance)) {
            tryAfresh();
            agent.setByte(Slots.VEER, 0);
            crowd.beginPause();
        }
        return next;
    }
}
