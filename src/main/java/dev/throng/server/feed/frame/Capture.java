package dev.throng.server.feed.frame;

import dev.throng.engine.event.EventPage;
import dev.throng.engine.view.AgentView;
import java.util.List;

/**
 * One client's view of one moment, taken on the world's thread. Its lists are shared between clients and never change.
 *
 * @param agents those within the view's {@link View#reach}, by ascending id
 * @param events all since the client's last capture, in view or not
 */
public record Capture(
        long tick, long gameTick, boolean paused, boolean reset, View view, List<AgentView> agents, EventPage events) {

    public int size() {
        return agents.size() + events.events().size();
    }

    public Capture withMissedEvents() {
        return new Capture(
                tick, gameTick, paused, reset, view, agents, new EventPage(events.events(), events.next(), true));
    }
}
