package dev.throng.server.feed.frame;

import dev.throng.engine.view.AgentView;

/**
 * What a client must be told about one agent. The deltas are in hundredths, and 0 where nothing is sent.
 *
 * @param fields the bits of each {@link AgentField} to send
 * @param place its position among the agents that the client held, by ascending id; -1 if it enters the view
 */
public record Change(
        AgentView agent, int fields, int place, long dx, long dy, long dz, long dvx, long dvy, long dvz, long dFacing) {
    static final double HUNDREDTHS = 100;

    static Change entering(AgentView agent) {
        return new Change(agent, AgentField.onEntering(agent), -1, 0, 0, 0, 0, 0, 0, 0);
    }

    static long hundredths(double value) {
        return Math.round(value * HUNDREDTHS);
    }

    boolean enters() {
        return place < 0;
    }

    boolean isOnlyMotion() {
        return (fields & ~AgentField.MOTION) == 0;
    }

    public boolean has(AgentField field) {
        return (fields & field.bit()) != 0;
    }
}
