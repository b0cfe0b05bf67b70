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
    private final Map<Circle, Integer> counts = new HashMap<>();
    private final Set<Circle> expected = new HashSet<>();
    private final Map<Long, EventPage> eventsAfter = new HashMap<>();
    private @Nullable List<AgentView> everyone;
    private @Nullable List<Event> openTasks;
    private long unread;

    /** It reads at most {@code mostInView} agents for all circles together. */
    public CaptureSource(World world, long mostInView) {
        this.world = world;
        unread = mostInView;
    }

    /** Says that a view is about to be captured, so that all of them are read in one pass. */
    public void expect(View view) {
        Circle circle = circleOf(view);
        if (circle != null) {
            expected.add(circle);
        }
    }

    /** How many agents are in the view, even if it cannot be captured. */
    int count(View view) {
        Circle circle = circleOf(view);
        if (circle == null) {
            return view.isEverything() ? world.agentCount() : 0;
        }
        sweep(circle);
        return Objects.requireNonNull(counts.get(circle));
    }

    /** False for a view that was only counted, because the views together were too large. */
    boolean canCapture(View view) {
        Circle circle = circleOf(view);
        return circle == null || agents.containsKey(circle);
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
        sweep(circle);
        return Objects.requireNonNull(agents.get(circle));
    }

    /** Reads the circle with those that are expected, or counts them if they hold too many. */
    private void sweep(Circle circle) {
        if (counts.containsKey(circle)) {
            return;
        }
        expected.add(circle);
        List<Circle> circles = List.copyOf(expected);
        expected.clear();
        List<List<AgentView>> seen = world.query().briefsIn(circles, unread);
        for (int i = 0; i < seen.size(); i++) {
            agents.put(circles.get(i), seen.get(i));
            counts.put(circles.get(i), seen.get(i).size());
            unread -= seen.get(i).size();
        }
        if (seen.isEmpty()) {
            int[] sizes = world.query().countsIn(circles);
            for (int i = 0; i < sizes.length; i++) {
                counts.put(circles.get(i), sizes[i]);
            }
        }
    }

    private static @Nullable Circle circleOf(View view) {
        Vec center = view.center();
        return center == null ? null : new Circle(center, view.reach());
    }

    private AgentView read(long id) {
        return Objects.requireNonNull(world.query().brief(id));
    }
}
