package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import org.jspecify.annotations.Nullable;

/** What the mover that spoke last in this tick wants. Each cursor has one. */
final class Wish {
    /** Makes the ranks of two goals differ even when they lie on one row or column. */
    private static final double RANK_SLANT = 0.618;

    double directionX;
    double directionY;
    double speed;
    double easing;

    /** Whether it heads for a point, on which it lands rather than overshoot. */
    boolean aiming;

    double aimX;
    double aimY;
    double aimDistance;

    boolean hasGoal;

    private @Nullable Route route;

    /** Whether the goal's place is one to get away from. */
    boolean fleeing;

    /** Whether walls keep it from going the way that it would like. */
    boolean isDiverted;

    double goalX;
    double goalY;
    double goalZ;
    long goalAgent;
    double arriveDistance;

    void set(double unitX, double unitY, double wantedSpeed, double fraction) {
        directionX = unitX;
        directionY = unitY;
        speed = wantedSpeed;
        easing = fraction;
        aiming = false;
        fleeing = false;
        isDiverted = false;
        hasGoal = false;
        goalAgent = Refs.NONE;
    }

    @SuppressWarnings("ReferenceEquality")
    void follow(Route followed) {
        hasGoal = true;
        // The collector makes storing a reference dear, and a page's agents share this one.
        if (route != followed) {
            route = followed;
        }
    }

    /** Null unless it has a goal. */
    @Nullable
    Route route() {
        return hasGoal ? route : null;
    }

    /** The same for all who are sent to one agent, or to one point. */
    long goalKey() {
        return keyOf(goalX, goalY, goalZ, goalAgent);
    }

    static long keyOf(double x, double y, double z, long other) {
        return other == Refs.NONE
                ? keyOf(x, y) + Agent.scramble(Double.doubleToRawLongBits(z + 0.0))
                : Agent.scramble(Refs.id(other));
    }

    static long keyOf(double x, double y) {
        // Adding zero makes -0 and 0 one place.
        return Agent.scramble(
                Agent.scramble(Double.doubleToRawLongBits(x + 0.0)) + Double.doubleToRawLongBits(y + 0.0));
    }

    /** Right of way goes by the goal, so that it holds for a whole journey and a crowd with one goal shares it. */
    int rank() {
        return !hasGoal
                ? 1
                : Math.max(1, ((int) (2 * (goalX + RANK_SLANT * goalY)) + Stance.MOST_RANK / 2) & Stance.MOST_RANK);
    }

    boolean aimsAtGoal() {
        return hasGoal && aimX == goalX && aimY == goalY;
    }

    /** How far it means to keep its direction. */
    double straightOn(double radius) {
        if (!aiming) {
            return Double.POSITIVE_INFINITY;
        }
        return aimsAtGoal() && aimDistance > arriveDistance
                ? aimDistance - arriveDistance
                : Math.max(aimDistance, 2 * radius);
    }
}
