package dev.throng.server.feed;

import dev.throng.engine.event.EventPage;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.World;
import dev.throng.engine.world.WorldQueries;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world between two ticks, which reads each agent and each run of events once for all clients. World's thread only. */
public final class CaptureSource {
    private final World world;
    private final Map<Long, AgentView> agents = new HashMap<>();
    private final Map<Long, EventPage> eventsAfter = new HashMap<>();
    private @Nullable List<AgentView> everyone;

    public CaptureSource(World world) {
        this.world = world;
    }

    public Capture capture(View view, long after, boolean reset) {
        EventPage events =
                eventsAfter.computeIfAbsent(after, seq -> world.events().after(seq, Integer.MAX_VALUE));
        return new Capture(world.tick(), world.gameTick(), world.paused(), reset, view, agentsIn(view), events);
    }

    private List<AgentView> agentsIn(View view) {
        WorldQueries query = world.query();
        if (view.isEverything()) {
            if (everyone == null) {
                everyone = Arrays.stream(query.ids()).mapToObj(this::read).toList();
            }
            return everyone;
        }
        Vec center = view.center();
        long[] ids = center == null ? new long[0] : query.idsAround(center, view.radius());
        List<AgentView> seen = new ArrayList<>(ids.length);
        for (long id : ids) {
            seen.add(agents.computeIfAbsent(id, this::read));
        }
        return seen;
    }

    private AgentView read(long id) {
        return Objects.requireNonNull(world.query().brief(id));
    }
}
