package dev.throng.server.feed;

import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.Circle;
import dev.throng.engine.view.WorldQueries;
import dev.throng.engine.world.World;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world between two ticks, which reads each agent and each run of events once for all clients. World's thread only. */
public final class CaptureSource {
    private final World world;
    private final Map<Circle, List<AgentView>> agents = new HashMap<>();
    private final Set<Circle> expected = new HashSet<>();
    private final Map<Long, EventPage> eventsAfter = new HashMap<>();
    private @Nullable List<AgentView> everyone;
    private @Nullable List<Event> openTasks;
    private long unread;
    private boolean isCrowded;

    /** It reads at most {@code mostUncounted} agents in view before they have been counted, and so have their memory. */
    public CaptureSource(World world, long mostUncounted) {
        this.world = world;
        unread = mostUncounted;
    }

    /** Says that a view is about to be captured, so that all of them are read in one pass. */
    public void expect(View view) {
        Circle circle = circleOf(view);
        if (circle != null) {
            expected.add(circle);
        }
    }

    /** How many agents a capture of the view would hold. */
    int count(View view) {
        Circle circle = circleOf(view);
        if (circle == null) {
            return view.isEverything() ? world.agentCount() : 0;
        }
        List<AgentView> seen = readWithOthers(circle);
        return seen != null ? seen.size() : world.query().idsAround(circle.center(), circle.radius()).length;
    }

    public Capture capture(View view, long after, boolean reset) {
        EventPage events =
                eventsAfter.computeIfAbsent(after, seq -> world.events().after(seq, Integer.MAX_VALUE));
        return new Capture(world.tick(), world.gameTick(), world.paused(), reset, view, agentsIn(view), events, null);
    }

    List<Event> openTasks() {
        if (openTasks == null) {
            openTasks = world.query().openTasksAsEvents();
        }
        return openTasks;
    }

    private List<AgentView> agentsIn(View view) {
        WorldQueries query = world.query();
        if (view.isEverything()) {
            if (everyone == null) {
                everyone = Arrays.stream(query.ids()).mapToObj(this::read).toList();
            }
            return everyone;
        }
        Circle circle = circleOf(view);
        if (circle == null) {
            return List.of();
        }
        List<AgentView> seen = readWithOthers(circle);
        return seen != null ? seen : query.briefsIn(List.of(circle), Long.MAX_VALUE).get(0);
    }

    /** Null if the expected views are too large to be read together. */
    private @Nullable List<AgentView> readWithOthers(Circle circle) {
        if (!isCrowded && !agents.containsKey(circle)) {
            expected.add(circle);
            List<Circle> circles = List.copyOf(expected);
            expected.clear();
            List<List<AgentView>> seen = world.query().briefsIn(circles, unread);
            isCrowded = seen.isEmpty();
            for (int i = 0; i < seen.size(); i++) {
                agents.put(circles.get(i), seen.get(i));
                unread -= seen.get(i).size();
            }
        }
        return agents.get(circle);
    }

    private static @Nullable Circle circleOf(View view) {
        Vec center = view.center();
        return center == null ? null : new Circle(center, view.reach());
    }

    private AgentView read(long id) {
        return Objects.requireNonNull(world.query().brief(id));
    }
}
