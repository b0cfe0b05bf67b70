package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.crowd.Order;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The path that an agent holds, and how far along it the agent has come. */
final class PathProgress {
    /** After a change of the level, a path can wait to be replaced if so many of its next legs are free. */
    private static final int LEGS_CHECKED = 3;

    private final int path;
    private final int corner;

    PathProgress(Layout layout) {
        path = layout.reserve("route/path", Slot.Content.OBJECT);
        corner = layout.reserve("route/corner", Slot.Content.INT);
    }

    @Nullable
    Path path(Agent agent) {
        return agent.getObject(path) instanceof Path corners ? corners : null;
    }

    void start(Agent agent, Path corners) {
        agent.setObject(path, corners);
        turnTo(agent, corners, 0);
    }

    void drop(Agent agent) {
        agent.setObject(path, null);
    }

    /** Whether a corner is left, and no wall has forced the agent out of its reach. */
    boolean isOnCourse(Agent agent) {
        int next = agent.getInt(corner);
        return agent.getObject(path) instanceof Path corners
                && next < corners.size()
                && (!agent.body().isBumped() || StraightLines.canWalkTo(agent, corners, next));
    }

    List<Vec> ahead(Agent agent) {
        return agent.getObject(path) instanceof Path corners
                ? corners.points().subList(agent.getInt(corner), corners.size())
                : List.of();
    }

    boolean isAtEnd(Agent agent) {
        return agent.getObject(path) instanceof Path corners && agent.getInt(corner) >= corners.size();
    }

    boolean nextLegsHold(Agent agent) {
        if (!(agent.getObject(path) instanceof Path corners)) {
            return false;
        }
        int next = agent.getInt(corner);
        boolean hold = next < corners.size() && StraightLines.canWalkTo(agent, corners, next);
        for (int from = next; hold && from + 1 < Math.min(corners.size(), next + LEGS_CHECKED); from++) {
            hold = StraightLines.linkAfter(agent, corners, from) != null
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

    /**
     * Passes the corners that the agent has reached, begins a link that it has come to, and returns the next corner.
     *
     * @param cutsCorners whether it also passes those that it can do without from where it is
     */
    int advance(Agent agent, Path corners, double speed, boolean cutsCorners, LinkCrossing crossing) {
        int next = agent.getInt(corner);
        double near = Order.cornerReach(agent.type().radius(), speed, agent.clock());
        while (next < corners.size()) {
            double distance = agent.distanceAcross(corners.x(next), corners.y(next));
            boolean looksAhead = (cutsCorners || distance <= near) && next + 1 < corners.size();
            Link link = looksAhead ? StraightLines.linkAfter(agent, corners, next) : null;
            if (link != null) {
                agent.sleep().forgo();
                if (distance <= near
                        && !Steering.of(agent).isRooted()
                        && StraightLines.canWalkTo(agent, corners, next)) {
                    next++;
                    crossing.begin(agent, link, corners.x(next), corners.y(next), corners.z(next));
                }
                break;
            }
            boolean canSkip = looksAhead
                    && StraightLines.canWalkTo(agent, corners, next + 1)
                    && !StraightLines.isCheaperBy(agent, corners, next, distance <= near ? near : 0);
            if (distance > 1e-6 && !canSkip) {
                break;
            }
            next++;
        }
        if (next != agent.getInt(corner)) {
            turnTo(agent, corners, next);
        }
        return next;
    }

    /** Makes a corner the next one, and tells the body how far the path goes on from there. */
    private void turnTo(Agent agent, Path corners, int next) {
        double length = 0;
        for (int i = next + 1; i < corners.size(); i++) {
            length += Vec.length(corners.x(i) - corners.x(i - 1), corners.y(i) - corners.y(i - 1));
        }
        agent.setInt(corner, next);
        agent.body().setFloat(BodySlots.LENGTH_AFTER_AIM, length);
    }
}
