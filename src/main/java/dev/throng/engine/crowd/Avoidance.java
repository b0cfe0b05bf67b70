package dev.throng.engine.crowd;

import dev.throng.engine.crowd.NearBodies.Ally;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.level.Terrain;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead, and chooses the veer from the requested direction that gets furthest before it meets a body. A veer is an
 * index into a fan of angles, positive to the left. It belongs to one thread.
 */
final class Avoidance {
    private static final double[] DEGREES = {0, 8, 18, 30, 45, 60, 75, 90, 105};
    private static final double[] COSINES =
            DoubleStream.of(DEGREES).map(Math::toRadians).map(Angles::cos).toArray();
    private static final double[] SINES =
            DoubleStream.of(DEGREES).map(Math::toRadians).map(Angles::sin).toArray();

    /** The widest veer that still leads on toward the goal. */
    private static final int FORWARD = 4;

    /** The widest round those that walk or may step aside. */
    private static final int ROUND_MOVABLE = 5;

    private static final int WIDEST = DEGREES.length - 1;

    /** It plans to pass at this multiple of the spacing. */
    private static final double BERTH = 1.1;

    /** What a free way is worth at a right angle, where straight on is worth 1 more. */
    private static final double WORTH_OF_MOVING = 0.6;

    private static final double POCKET = 0.3;

    /** Keeping to the side that it has chosen stops it from dithering. */
    private static final double CHANGE_OF_SIDE = 0.6;

    /** All lean to the right, so that two that meet head on pass, and a throng turns like a roundabout. */
    private static final double LEFT = 0.9;

    private final Walker body;
    private final MoveRequest request;
    private final NearBodies near;

    // The allies to avoid: their places, their velocities as shares of the body's speed, and how far the squares of
    // their distances exceed that of a near miss, straight on and on a veer.
    private final double[] xs = new double[NearBodies.MOST];
    private final double[] ys = new double[NearBodies.MOST];
    private final double[] driftsX = new double[NearBodies.MOST];
    private final double[] driftsY = new double[NearBodies.MOST];
    private final double[] straightExcesses = new double[NearBodies.MOST];
    private final double[] veerExcesses = new double[NearBodies.MOST];
    private int count;

    Avoidance(Walker body, MoveRequest request, NearBodies near) {
        this.body = body;
        this.request = request;
        this.near = near;
    }

    double directionX(int veer) {
        return request.directionX * COSINES[Math.abs(veer)] - request.directionY * sine(veer);
    }

    double directionY(int veer) {
        return request.directionY * COSINES[Math.abs(veer)] + request.directionX * sine(veer);
    }

    /**
     * @param range how far it looks
     * @param mayCircle whether it still tries to get round those that hold their place at its goal
     */
    int choose(int present, double range, boolean mayCircle) {
        listObstacles(false);
        double reach = Math.min(range, request.straightOn(body.radius()));
        double straight = freeDistance(0, reach);
        if (straight >= reach) {
            return 0;
        }
        Ally first = firstStanding(reach);
        int widest = first == null || !first.mustBeWalkedRound()
                ? ROUND_MOVABLE
                : mayCircle || !first.holdsPlace ? WIDEST : FORWARD;
        int best = 0;
        double bestWorth = worth(0, straight, reach, widest);
        for (int width = 1; width <= widest && reach * (WORTH_OF_MOVING + COSINES[width]) > bestWorth; width++) {
            for (int veer = -width; veer <= width; veer += 2 * width) {
                double free = freeDistance(veer, reach);
                double liking = veer * present < 0 ? CHANGE_OF_SIDE : veer > 0 ? LEFT : 1;
                double worth = worth(width, free, reach, widest) * liking;
                if (worth > bestWorth && wallsAllow(veer, Math.min(free, straight + 2 * body.radius()), range)) {
                    best = veer;
                    bestWorth = worth;
                }
            }
        }
        return best;
    }

    /** Among those who will not move, a way that ends is a pocket, and is worth much less than one that leads on. */
    private static double worth(int width, double free, double reach, int widest) {
        return free * (WORTH_OF_MOVING + COSINES[width]) * (widest == WIDEST && free < reach ? POCKET : 1);
    }

    /** The ally that holds its place just ahead, if those who stand leave no opening of this depth; else null. */
    @Nullable
    Ally boxedInBy(double depth) {
        listObstacles(true);
        double left = request.straightOn(body.radius());
        Ally first = firstStanding(Math.min(depth, left));
        if (first == null || !first.holdsPlace) {
            return null;
        }
        for (int veer = -FORWARD; veer <= FORWARD; veer++) {
            if (veer != 0 && freeDistance(veer, depth) >= depth && wallsAllow(veer, depth, depth)) {
                return null;
            }
        }
        return first;
    }

    /** The first standing ally that it would touch within this distance straight on. */
    @Nullable
    Ally firstStanding(double reach) {
        if (!near.anyStands()) {
            return null;
        }
        Ally first = null;
        double nearest = reach;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            if (Stance.stands(ally.stance)) {
                double distance =
                        ally.distanceAlong(request.directionX, request.directionY, NearBodies.TOUCH * ally.spacing);
                if (distance < nearest) {
                    nearest = distance;
                    first = ally;
                }
            }
        }
        return first;
    }

    /** It follows those that keep pace, or queue for the same corner: veering from them would make all weave. */
    private void listObstacles(boolean onlyStanding) {
        count = 0;
        double perSpeed = 1 / request.speed;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            boolean keepsPace =
                    ally.velocityX * request.directionX + ally.velocityY * request.directionY > 0.6 * request.speed;
            boolean isInQueue =
                    ally.goesAlong && (keepsPace || (!request.aimsAtGoal() && (ally.stance & Stance.HAMPERED) != 0));
            if (onlyStanding ? Stance.stands(ally.stance) : !isInQueue) {
                xs[count] = ally.dx;
                ys[count] = ally.dy;
                driftsX[count] = ally.velocityX * perSpeed;
                driftsY[count] = ally.velocityY * perSpeed;
                straightExcesses[count] = excess(ally, Stance.stands(ally.stance) ? NearBodies.TOUCH : BERTH);
                veerExcesses[count++] = excess(ally, BERTH);
            }
        }
    }

    private static double excess(Ally ally, double spacings) {
        double apart = ally.spacing * spacings;
        return Math.max(0, ally.distance * ally.distance - apart * apart);
    }

    /** How far it gets on a veer, up to {@code reach}, if the others keep their velocities. */
    private double freeDistance(int veer, double reach) {
        double x = directionX(veer);
        double y = directionY(veer);
        double[] excesses = veer == 0 ? straightExcesses : veerExcesses;
        double free = reach;
        for (int i = 0; i < count; i++) {
            double closingX = x - driftsX[i];
            double closingY = y - driftsY[i];
            double along = xs[i] * closingX + ys[i] * closingY;
            double depth = along * along - (closingX * closingX + closingY * closingY) * excesses[i];
            if (along > 0 && depth > 0) {
                if (excesses[i] == 0) {
                    return 0;
                }
                free = Math.min(free, excesses[i] / (along + Math.sqrt(depth)));
            }
        }
        return free;
    }

    /** A veer is of use only if the agent can get back to its line from where it leads. */
    private boolean wallsAllow(int veer, double distance, double range) {
        double x = body.x() + distance * directionX(veer);
        double y = body.y() + distance * directionY(veer);
        Terrain terrain = body.terrain();
        double z = body.z();
        if (!terrain.canWalk(body.x(), body.y(), z, x, y, z)) {
            return false;
        }
        double ahead = Math.min(request.aimDistance, distance + range);
        double backX = body.x() + ahead * request.directionX;
        double backY = body.y() + ahead * request.directionY;
        return !request.aiming
                || terrain.canWalk(x, y, z, backX, backY, z)
                || !terrain.canWalk(body.x(), body.y(), z, backX, backY, z);
    }

    private static double sine(int veer) {
        return veer < 0 ? -SINES[-veer] : SINES[veer];
    }
}
