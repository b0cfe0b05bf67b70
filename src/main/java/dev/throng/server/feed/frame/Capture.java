package dev.throng.server.feed.frame;

import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.view.AgentView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One client's view of one moment, taken on the world's thread. Its lists are shared between clients and never change.
 *
 * @param agents those within the view's {@link View#reach}, by ascending id
 * @param events all since the client's last capture, in view or not
 * @param openTasks all that are open after those events, or null if this frame does not list them
 */
public record Capture(
        long tick,
        long gameTick,
        boolean paused,
        boolean reset,
        View view,
        List<AgentView> agents,
        EventPage events,
        @Nullable List<Event> openTasks) {

    public int size() {
        return agents.size() + events.events().size() + listedTasks().size();
    }

    List<Event> listedTasks() {
        return openTasks == null ? List.of() : openTasks;
    }

    public Capture withMissedEvents() {
        return new Capture(
                tick,
                gameTick,
                paused,
                reset,
                view,
                agents,
                new EventPage(events.events(), events.next(), true),
                openTasks);
    }

    public Capture withOpenTasks(List<Event> tasks) {
        return new Capture(tick, gameTick, paused, reset, view, agents, events, tasks);
    }
}
