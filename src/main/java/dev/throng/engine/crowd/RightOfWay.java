package dev.throng.engine.crowd;

import dev.throng.engine.crowd.NearBodies.Ally;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Decides who steps aside for whom, and where to. The lower rank moves of its own accord, and takes
 * on the higher rank while it does, so that those behind it make room in turn. It belongs to one thread.
 */
final class RightOfWay {
    /** A walker claims the lane ahead of it for this gap, in spacings. */
    static final double LANE_LENGTH = 0.8;

    /** Half the lane's width, in spacings, for one that has begun to leave it. That keeps it from stepping back in. */
    private static final double WIDE_LANE = 1.25;

    /** It has left the lane at this many spacings from the middle. */
    private static final double CLEAR = 1.1;

    /** A walker gives way once its superior has got nowhere for so many looks. Until then a shoulder may do. */
    private static final int LOOKS_HEAD_ON = 2;

    private static final int LOOKS_SIDE_BY_SIDE = 4;

    /** The cosine between two headings below which they meet head on. */
    private static final double HEAD_ON = -0.5;

    private final Walker body;
    private final MoveRequest request;
    private final NearBodies near;

    /** The unit direction of the last {@link #stepAside}. */
    final Point heading = new Point();

    RightOfWay(Walker body, MoveRequest request, NearBodies near) {
        this.body = body;
        this.request = request;
        this.near = near;
    }

    /** Asks the standing allies within {@code reach} in a unit direction to step aside, and says whether there are any. */
    boolean nudge(double x, double y, double reach) {
        if (!near.anyStands() && !near.anyMakesWay()) {
            return false;
        }
        boolean any = false;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            boolean hasBegun = Stance.mode(ally.stance) == Stance.MAKING_WAY;
            if ((hasBegun || (Stance.stands(ally.stance) && !ally.mustBeWalkedRound()))
                    && ally.gap < LANE_LENGTH * ally.spacing
                    && ally.distanceAlong(x, y, ally.spacing * (hasBegun ? WIDE_LANE : NearBodies.TOUCH)) < reach) {
                body.population().bodies().nudge(ally.ref);
                any = true;
            }
        }
        return any;
    }

    /**
     * The ally for whom the agent has to step aside, if any.
     *
     * @param wasStanding whether it has been nudged, and so has no rank of its own
     * @param hasBegun whether it stepped aside in the last tick
     */
    @Nullable
    Ally superior(boolean wasStanding, boolean hasBegun) {
        Ally superior = null;
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            if ((hasBegun || wasStanding || insists(ally))
                    && !Stance.stands(ally.stance)
                    && ally.gap < LANE_LENGTH * ally.spacing
                    && Stance.hopsOf(ally.stance) < Stance.MOST_HOPS
                    && isInLaneOf(ally, hasBegun || wasStanding)
                    && (wasStanding || (outranks(ally) && conflicts(ally, hasBegun)))
                    && (superior == null || Stance.rankOf(ally.stance) > Stance.rankOf(superior.stance))) {
                superior = ally;
            }
        }
        return superior;
    }

    /** Sets {@link #heading} out of an ally's lane or, where there is no room beside it, along it. Returns the speed. */
    double stepAside(Ally ally, double topSpeed) {
        double scale = 1 / Vec.length(ally.headingX, ally.headingY);
        double laneX = ally.headingX * scale;
        double laneY = ally.headingY * scale;
        double left = ally.dx * laneY - ally.dy * laneX;
        double side = left < 0 ? -1 : 1;
        double toGo = CLEAR * ally.spacing - Math.abs(left);
        if (toGo <= 0 || hasRoom(laneX, laneY, side, 0.2, toGo)) {
            head(laneX, laneY, side, 0.2);
            return topSpeed * Math.max(0, Math.min(1, 4 * toGo / ally.spacing));
        }
        if (Math.abs(left) < 0.5 * ally.spacing
                && hasRoom(laneX, laneY, -side, 0.7, CLEAR * ally.spacing + Math.abs(left))) {
            return topSpeed;
        }
        head(laneX, laneY, side, 3);
        double pace = Math.max(0, ally.velocityX * laneX + ally.velocityY * laneY);
        return Math.max(0, Math.min(topSpeed, pace + topSpeed * (1 - 2 * ally.gap / (LANE_LENGTH * ally.spacing))));
    }

    private boolean hasRoom(double laneX, double laneY, double side, double forward, double across) {
        double distance = across * head(laneX, laneY, side, forward);
        for (int i = 0; i < near.size(); i++) {
            Ally ally = near.get(i);
            if (ally.mustBeWalkedRound()
                    && ally.distanceAlong(heading.x, heading.y, NearBodies.TOUCH * ally.spacing) < 0.5 * distance) {
                return false;
            }
        }
        return body.terrain()
                .canWalk(
                        body.x(),
                        body.y(),
                        body.z(),
                        body.x() + distance * heading.x,
                        body.y() + distance * heading.y,
                        body.z());
    }

    /** Heads one unit to a side of the lane for each {@code forward} along it. Returns the length of that. */
    private double head(double laneX, double laneY, double side, double forward) {
        double length = Vec.length(1, forward);
        heading.set((laneX * forward - laneY * side) / length, (laneY * forward + laneX * side) / length);
        return length;
    }

    private static boolean isInLaneOf(Ally ally, boolean isWide) {
        double x = ally.headingX;
        double y = ally.headingY;
        return ally.dx * x + ally.dy * y < 0
                && Math.abs(ally.dx * y - ally.dy * x) < ally.spacing * (isWide ? WIDE_LANE : NearBodies.TOUCH);
    }

    private boolean outranks(Ally ally) {
        int difference = Stance.rankOf(ally.stance) - request.rank;
        return difference != 0 ? difference > 0 : Stance.hopsOf(ally.stance) > 0 || ally.ref < body.ref();
    }

    /** One that merely follows the agent has to wait, whatever its rank. */
    private boolean conflicts(Ally ally, boolean hasBegun) {
        boolean isAhead = ally.towardX * request.directionX + ally.towardY * request.directionY > 0;
        if (!isAhead && Stance.hopsOf(ally.stance) == 0) {
            return false;
        }
        boolean opposes =
                !ally.goesAlong && ally.headingX * request.directionX + ally.headingY * request.directionY < HEAD_ON;
        return hasBegun || opposes || Stance.heldOf(ally.stance) >= LOOKS_SIDE_BY_SIDE;
    }

    /** Whether bodies that could make room have held it up for long enough that a walker may give way to it. */
    private static boolean insists(Ally ally) {
        return Stance.heldOf(ally.stance) >= LOOKS_HEAD_ON
                && (ally.stance & (Stance.HAMPERED | Stance.BLOCKED)) == Stance.HAMPERED;
    }
}
