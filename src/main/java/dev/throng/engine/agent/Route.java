package dev.throng.engine.agent;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import java.util.List;

/** An agent's way to its goal: straight where it can be, else along a path that it asks the world for. */
public final class Route {
    /** What {@link #follow} found. */
    public enum Progress {
        UNDER_WAY,
        /** The goal is no place to stand, and the agent is as near as it can get. */
        AS_NEAR_AS_POSSIBLE,
        NO_WAY
    }

    private static final int UNPLANNED = 0;
    private static final int STRAIGHT = 1;
    private static final int AWAITING_PATH = 2;
    private static final int ON_PATH = 3;
    private static final int BLOCKED = 4;

    /** Ticks between looks at whether the plan still holds. A power of two. */
    private static final int REVIEW_PERIOD = 8;

    /** A plan is redone when its goal has moved by this share of the distance left. */
    private static final double TOLERATED_DRIFT = 0.25;

    private final int plan;
    private final int lastFollowed;
    private final int goalX;
    private final int goalY;
    private final int path;
    private final int corner;

    /** All movers of an archetype share one route. */
    public Route(Layout layout) {
        plan = layout.reserve("route/plan", Slot.Content.BYTE);
        lastFollowed = layout.reserve("route/last_followed", Slot.Content.INT);
        goalX = layout.reserve("route/goal_x", Slot.Content.DOUBLE);
        goalY = layout.reserve("route/goal_y", Slot.Content.DOUBLE);
        path = layout.reserve("route/path", Slot.Content.OBJECT);
        corner = layout.reserve("route/corner", Slot.Content.INT);
    }

    /**
     * Steers toward a goal for this tick.
     *
     * @param goalRadius the size of what stands at the goal, which must not push the agent away
     */
    public Progress follow(Agent agent, double x, double y, double goalRadius, double speed, double easing) {
        double distance = agent.distanceTo(x, y);
        double drift = Vec.length(x - agent.getDouble(goalX), y - agent.getDouble(goalY));
        boolean resumed = (int) agent.now() - agent.getInt(lastFollowed) > 1;
        agent.setInt(lastFollowed, (int) agent.now());
        if (resumed) {
            agent.setObject(path, null);
        }
        boolean isReviewTick = ((agent.now() + agent.id()) & (REVIEW_PERIOD - 1)) == 0;
        int current = agent.getByte(plan);
        if (current == AWAITING_PATH) {
            setGoal(agent, x, y);
        } else if (resumed
                || current == UNPLANNED
                || drift > Math.max(agent.type().radius(), TOLERATED_DRIFT * distance)) {
            plan(agent, x, y);
        } else if (isReviewTick && (drift > 0 || agent.getFlag(Slots.BUMPED))) {
            review(agent, x, y);
        }
        if (agent.getByte(plan) == BLOCKED) {
            return Progress.NO_WAY;
        }
        boolean mindsOthers = distance > agent.type().radius() + goalRadius;
        if (agent.getObject(path) instanceof Path corners) {
            int next = nextCorner(agent, corners, speed, isReviewTick);
            if (next < corners.size()) {
                agent.steering().aim(corners.x(next), corners.y(next), speed, easing, mindsOthers);
                return Progress.UNDER_WAY;
            }
            if (drift == 0) {
                return Progress.AS_NEAR_AS_POSSIBLE;
            }
            if (agent.getByte(plan) == ON_PATH) {
                plan(agent, x, y);
            }
        }
        agent.steering().aim(x, y, speed, easing, mindsOthers);
        return Progress.UNDER_WAY;
    }

    /** Answers the agent's request, between ticks. */
    public void serve(Agent agent, PathFinder finder) {
        if (agent.getByte(plan) == AWAITING_PATH) {
            Path found = finder.find(
                    agent.type().terrain(), agent.x(), agent.y(), agent.getDouble(goalX), agent.getDouble(goalY));
            agent.setByte(plan, found == null ? BLOCKED : ON_PATH);
            agent.setObject(path, found);
            agent.setInt(corner, 0);
        }
    }

    /** Drops the plan of an agent that was moved or resized from outside. */
    public void forget(Agent agent) {
        agent.setByte(plan, UNPLANNED);
        agent.setObject(path, null);
    }

    /** The corners still ahead, for a debugger. */
    public List<Vec> ahead(Agent agent) {
        return agent.getInt(lastFollowed) == (int) agent.now() && agent.getObject(path) instanceof Path corners
                ? corners.points().subList(agent.getInt(corner), corners.size())
                : List.of();
    }

    private void plan(Agent agent, double x, double y) {
        setGoal(agent, x, y);
        Terrain terrain = agent.type().terrain();
        if (terrain.canWalk(agent.x(), agent.y(), x, y)) {
            agent.setByte(plan, STRAIGHT);
            agent.setObject(path, null);
        } else if (terrain.isCutOff(agent.x(), agent.y(), x, y)) {
            agent.setByte(plan, BLOCKED);
            agent.setObject(path, null);
        } else {
            agent.setByte(plan, AWAITING_PATH);
            agent.intents().findPath();
        }
    }

    /** Keeps a path unless the agent has been forced off it, or the goal has come into plain reach. */
    private void review(Agent agent, double x, double y) {
        int next = agent.getInt(corner);
        boolean pathHolds = agent.getObject(path) instanceof Path corners
                && next < corners.size()
                && (!agent.getFlag(Slots.BUMPED) || canWalkTo(agent, corners, next))
                && !agent.type().terrain().canWalk(agent.x(), agent.y(), x, y);
        if (!pathHolds) {
            plan(agent, x, y);
        }
    }

    private int nextCorner(Agent agent, Path corners, double speed, boolean isReviewTick) {
        int next = agent.getInt(corner);
        double near = Math.max(agent.type().radius(), 2 * speed * agent.clock().step());
        while (next < corners.size()) {
            double distance = agent.distanceTo(corners.x(next), corners.y(next));
            boolean canSkip = (isReviewTick || distance <= near)
                    && next + 1 < corners.size()
                    && canWalkTo(agent, corners, next + 1);
            if (distance > 1e-6 && !canSkip) {
                break;
            }
            next++;
        }
        agent.setInt(corner, next);
        return next;
    }

    private static boolean canWalkTo(Agent agent, Path corners, int index) {
        return agent.type().terrain().canWalk(agent.x(), agent.y(), corners.x(index), corners.y(index));
    }

    private void setGoal(Agent agent, double x, double y) {
        agent.setDouble(goalX, x);
        agent.setDouble(goalY, y);
    }
}
