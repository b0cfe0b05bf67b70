package dev.throng.engine.crowd;

import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Vec;

/** What a body's {@link Order} asks of this one step. It belongs to one thread. */
final class MoveRequest {
    /** Makes the ranks of two goals differ even when they lie on one row or column. */
    private static final double RANK_SLANT = 0.618;

    /** Braking all the way to nothing would never arrive. */
    private static final double SLOWEST_PACE = 0.3;

    private final Walker body;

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
    double goalX;
    double goalY;
    long goalAgent;
    double arriveDistance;

    /** Right of way goes by the goal, so that it holds for a whole journey and a crowd with one goal shares it. */
    int rank;

    MoveRequest(Walker body) {
        this.body = body;
    }

    /** Reads an order to move. */
    void read() {
        aimX = body.getDouble(BodySlots.AIM_X);
        aimY = body.getDouble(BodySlots.AIM_Y);
        set(aimX, aimY, body.getDouble(BodySlots.SPEED) * body.speedScale(), body.getFloat(BodySlots.EASING));
        goalX = body.getDouble(BodySlots.GOAL_X);
        goalY = body.getDouble(BodySlots.GOAL_Y);
        if (Order.kind(body) >= Order.STRAIGHT) {
            aiming = true;
            hasGoal = true;
            rank = Math.max(1, ((int) (2 * (goalX + RANK_SLANT * goalY)) + Stance.MOST_RANK / 2) & Stance.MOST_RANK);
            goalAgent = body.getLong(BodySlots.GOAL_AGENT);
            arriveDistance = body.getFloat(BodySlots.REACH);
            aimDistance = Vec.length(aimX - body.x(), aimY - body.y());
            double scale = aimDistance < 1e-12 ? 0 : 1 / aimDistance;
            directionX = (aimX - body.x()) * scale;
            directionY = (aimY - body.y()) * scale;
            if (Order.brakes(body)) {
                double left = Vec.length(goalX - body.x(), goalY - body.y(), Order.goalZ(body) - body.z());
                double share = (left - arriveDistance) / body.getFloat(BodySlots.BRAKING);
                speed *= share > 1 ? 1 : share > SLOWEST_PACE ? share : SLOWEST_PACE;
            }
        }
    }

    /** Asks for a velocity, with no goal. */
    void set(double unitX, double unitY, double wantedSpeed, double fraction) {
        directionX = unitX;
        directionY = unitY;
        speed = wantedSpeed;
        easing = fraction;
        aiming = false;
        hasGoal = false;
        rank = 1;
        goalAgent = Refs.NONE;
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
