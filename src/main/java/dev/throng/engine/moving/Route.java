package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.animation.ActionPlayer;
import dev.throng.engine.animation.Clip;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import java.util.List;
import java.util.Map;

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

    /** On a path that holds for now, and waiting to hear whether a change of the level has made another better. */
    private static final int AWAITING_BETTER_PATH = 5;

    // The bits of its options. A detour leads round bodies, so a line that is clear of walls is no shortcut.
    private static final int OR_NEAREST = 1;
    private static final int DETOUR = 2;

    /** After a change of the level, a path can wait to be replaced if so many of its next legs are free. */
    private static final int LEGS_CHECKED = 3;

    /** Ticks between looks at whether the plan still holds. A power of two. */
    private static final int REVIEW_PERIOD = 8;

    /** A plan is redone when its goal has moved by this share of the distance left. */
    private static final double TOLERATED_DRIFT = 0.25;

    private final int plan;
    private final int options;
    private final int lastFollowed;
    private final int goalX;
    private final int goalY;
    private final int path;
    private final int corner;
    private final int revision;
    private final LinkCrossing crossing;

    /** All movers of an archetype share one route. */
    public Route(Layout layout, ActionPlayer player, Map<String, Clip> clips) {
        plan = layout.reserve("route/plan", Slot.Content.BYTE);
        options = layout.reserve("route/options", Slot.Content.BYTE);
        lastFollowed = layout.reserve("route/last_followed", Slot.Content.INT);
        goalX = layout.reserveX("route/goal_x");
        goalY = layout.reserve("route/goal_y", Slot.Content.DOUBLE);
        path = layout.reserve("route/path", Slot.Content.OBJECT);
        corner = layout.reserve("route/corner", Slot.Content.INT);
        revision = layout.reserve("route/revision", Slot.Content.INT);
        crossing = new LinkCrossing(layout, player, clips);
    }

    public LinkCrossing crossing() {
        return crossing;
    }

    /** Whether it was on its way to about this goal in the last tick, in the level as it is. */
    public boolean leadsTo(Agent agent, double x, double y, double z) {
        double drift = drift(agent, x, y, z);
        return (int) agent.now() - agent.getInt(lastFollowed) <= 1
                && agent.getByte(plan) != UNPLANNED
                && agent.getInt(revision) == revisionOfLevel(agent)
                && drift <= agent.type().radius();
    }

    /**
     * Steers toward a goal for this tick.
     *
     * @param orNearest if there is no way, it goes as near as it can
     */
    public Progress follow(Agent agent, double x, double y, double z, boolean orNearest, double speed, double easing) {
        if (orNearest != has(agent, OR_NEAREST)) {
            agent.setByte(options, orNearest ? OR_NEAREST : 0);
            forget(agent);
        }
        double distance = agent.distanceTo(x, y, z);
        double drift = drift(agent, x, y, z);
        boolean resumed = (int) agent.now() - agent.getInt(lastFollowed) > 1;
        agent.setInt(lastFollowed, (int) agent.now());
        if (resumed) {
            agent.setObject(path, null);
        }
        if (crossing.isUnderWay(agent)) {
            if (resumed) {
                forget(agent);
            }
            Steering.of(agent).halt();
            return Progress.UNDER_WAY;
        }
        boolean isReviewTick = ((agent.now() + agent.id()) & (REVIEW_PERIOD - 1)) == 0;
        int current = agent.getByte(plan);
        if (current == AWAITING_PATH) {
            setGoal(agent, x, y, z);
        } else if (resumed
                || current == UNPLANNED
                || drift > Math.max(agent.type().radius(), TOLERATED_DRIFT * distance)) {
            plan(agent, x, y, z);
        } else if (agent.getInt(revision) != revisionOfLevel(agent)
                && (isReviewTick || current == BLOCKED || isAtEndOfPath(agent))) {
            reviewAfterChange(agent, x, y, z);
        } else if (isReviewTick && (drift > 0 || agent.getFlag(Slots.BUMPED))) {
            review(agent, x, y, z);
        }
        limitSleep(agent, drift);
        if (agent.getByte(plan) == BLOCKED) {
            return Progress.NO_WAY;
        }
        if (agent.getObject(path) instanceof Path corners) {
            int next = nextCorner(agent, corners, speed, isReviewTick);
            if (crossing.isUnderWay(agent)) {
                Steering.of(agent).halt();
                return Progress.UNDER_WAY;
            }
            if (next < corners.size()) {
                Steering.of(agent).aim(corners.x(next), corners.y(next), speed, easing);
                return Progress.UNDER_WAY;
            }
            agent.sleep().forgo();
            if (drift == 0) {
                return Progress.AS_NEAR_AS_POSSIBLE;
            }
            if (agent.getByte(plan) != AWAITING_PATH) {
                plan(agent, x, y, z);
            }
        }
        Steering.of(agent).aim(x, y, speed, easing);
        return Progress.UNDER_WAY;
    }

    /** Stands in for {@link #follow} in a sleep. */
    public void glide(Agent agent) {
        agent.setInt(lastFollowed, (int) agent.now());
    }

    /** Asks for a way round the allies that will not move. If there is none, the agent keeps to its plan. */
    public void askForDetour(Agent agent) {
        if (agent.getByte(plan) == STRAIGHT || agent.getByte(plan) == ON_PATH) {
            agent.setByte(options, agent.getByte(options) | DETOUR);
            request(agent, AWAITING_BETTER_PATH);
        }
    }

    /** How far it has yet to go, by its path if it has one. */
    public double lengthLeft(Agent agent, double x, double y, double z) {
        double length = 0;
        double fromX = agent.x();
        double fromY = agent.y();
        double fromZ = agent.z();
        if (agent.getObject(path) instanceof Path corners) {
            for (int i = agent.getInt(corner); i < corners.size(); i++) {
                length += Vec.length(corners.x(i) - fromX, corners.y(i) - fromY, corners.z(i) - fromZ);
                fromX = corners.x(i);
                fromY = corners.y(i);
                fromZ = corners.z(i);
            }
        }
        return length + Vec.length(x - fromX, y - fromY, z - fromZ);
    }

    /** Whether the agent has a path to go on with, so that others may be served first. */
    public boolean canWait(Agent agent) {
        return agent.getByte(plan) == AWAITING_BETTER_PATH;
    }

    /** Answers the agent's request, between ticks. */
    public void serve(Agent agent, PathFinder finder) {
        if (crossing.isUnderWay(agent)) {
            forget(agent);
        } else if (agent.getByte(plan) == AWAITING_PATH || canWait(agent)) {
            agent.setInt(revision, revisionOfLevel(agent));
            PathRequest request = finder.request()
                    .between(
                            agent.x(),
                            agent.y(),
                            agent.z(),
                            agent.getDouble(goalX),
                            agent.getDouble(goalY),
                            agent.getZ(goalX));
            if (has(agent, DETOUR)) {
                FirmBodies.avoid(agent, request);
            }
            Path found = finder.find(agent.type().terrain(), has(agent, OR_NEAREST) ? request.orNearest() : request);
            if (has(agent, DETOUR)) {
                if (found == null) {
                    forget(agent);
                    return;
                }
                Steering.of(agent).measureFromHere();
            }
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

    private boolean isAtEndOfPath(Agent agent) {
        return agent.getObject(path) instanceof Path corners && agent.getInt(corner) >= corners.size();
    }

    /** A sleeper wakes for each review. */
    private void limitSleep(Agent agent, double drift) {
        boolean isSet = agent.getByte(plan) == STRAIGHT || agent.getByte(plan) == ON_PATH;
        agent.sleep().glideUntilTurn(isSet && drift <= agent.type().radius() ? REVIEW_PERIOD : 1);
    }

    private void plan(Agent agent, double x, double y, double z) {
        setGoal(agent, x, y, z);
        agent.sleep().forgo();
        agent.setByte(options, agent.getByte(options) & ~DETOUR);
        agent.setInt(revision, revisionOfLevel(agent));
        if (Legs.isDirect(agent, x, y, z)) {
            agent.setByte(plan, STRAIGHT);
            agent.setObject(path, null);
        } else if (!has(agent, OR_NEAREST)
                && agent.type().terrain().isCutOff(agent.x(), agent.y(), agent.z(), x, y, z)) {
            agent.setByte(plan, BLOCKED);
            agent.setObject(path, null);
        } else {
            request(agent, AWAITING_PATH);
        }
    }

    private void request(Agent agent, int awaiting) {
        if (!canWait(agent)) {
            agent.intents().findPath();
        }
        agent.setByte(plan, awaiting);
    }

    private void reviewAfterChange(Agent agent, double x, double y, double z) {
        if (agent.getObject(path) instanceof Path corners
                && nextLegsHold(agent, corners)
                && !Legs.isDirect(agent, x, y, z)
                && !agent.type().terrain().isCutOff(agent.x(), agent.y(), agent.z(), x, y, z)) {
            agent.setInt(revision, revisionOfLevel(agent));
            request(agent, AWAITING_BETTER_PATH);
        } else {
            plan(agent, x, y, z);
        }
    }

    private boolean nextLegsHold(Agent agent, Path corners) {
        int next = agent.getInt(corner);
        boolean hold = next < corners.size() && Legs.canWalkTo(agent, corners, next);
        for (int from = next; hold && from + 1 < Math.min(corners.size(), next + LEGS_CHECKED); from++) {
            hold = Legs.linkAfter(agent, corners, from) != null
                    || agent.type()
                            .terrain()
                            .canWalk(
                                    corners.x(from),
                                    corners.y(from),
                                    corners.z(from),
                                    corners.x(from + 1),
                                    corners.y(from + 1),
                                    corners.z(from + 1));
        }
        return hold;
    }

    /** Keeps a path unless the agent has been forced off it, or the goal has come into plain reach. */
    private void review(Agent agent, double x, double y, double z) {
        int next = agent.getInt(corner);
        boolean pathHolds = agent.getObject(path) instanceof Path corners
                && next < corners.size()
                && (!agent.getFlag(Slots.BUMPED) || Legs.canWalkTo(agent, corners, next))
                && (has(agent, DETOUR) || !Legs.isDirect(agent, x, y, z));
        if (!pathHolds) {
            plan(agent, x, y, z);
        }
    }

    private int nextCorner(Agent agent, Path corners, double speed, boolean isReviewTick) {
        int next = agent.getInt(corner);
        double near = Math.max(agent.type().radius(), 2 * speed * agent.clock().step());
        while (next < corners.size()) {
            double distance = agent.distanceAcross(corners.x(next), corners.y(next));
            boolean looksAhead =
                    ((isReviewTick && !has(agent, DETOUR)) || distance <= near) && next + 1 < corners.size();
            Link link = looksAhead ? Legs.linkAfter(agent, corners, next) : null;
            if (link != null) {
                agent.sleep().forgo();
                if (distance <= near && !Steering.of(agent).isRooted() && Legs.canWalkTo(agent, corners, next)) {
                    next++;
                    crossing.begin(agent, link, corners.x(next), corners.y(next), corners.z(next));
                }
                break;
            }
            boolean canSkip = looksAhead
                    && Legs.canWalkTo(agent, corners, next + 1)
                    && !Legs.isCheaperBy(agent, corners, next, distance <= near ? near : 0);
            if (distance > 1e-6 && !canSkip) {
                agent.sleep().within(distance - near);
                break;
            }
            next++;
        }
        agent.setInt(corner, next);
        return next;
    }

    private static int revisionOfLevel(Agent agent) {
        return (int) agent.environment().level().revision();
    }

    private boolean has(Agent agent, int option) {
        return (agent.getByte(options) & option) != 0;
    }

    private void setGoal(Agent agent, double x, double y, double z) {
        agent.setDouble(goalX, x);
        agent.setDouble(goalY, y);
        agent.setZ(goalX, z);
    }

    private double drift(Agent agent, double x, double y, double z) {
        return Vec.length(x - agent.getDouble(goalX), y - agent.getDouble(goalY), z - agent.getZ(goalX));
    }
}
