package dev.throng.engine.event;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Turns failures into {@code agent_error} events: in each game second, one an agent and ten in all. */
public final class ErrorReports {
    private static final int MOST_PER_SECOND = 10;

    private final EventLog events;
    private final List<Long> reported = new ArrayList<>();
    private long second;

    public ErrorReports(EventLog events) {
        this.events = events;
    }

    public void report(Agent agent, String message) {
        long now = agent.now() / agent.clock().rate();
        if (now != second) {
            second = now;
            reported.clear();
        }
        if (reported.size() < MOST_PER_SECOND && !reported.contains(agent.id())) {
            reported.add(agent.id());
            events.add(EventType.AGENT_ERROR, agent, EventType.AGENT_ERROR.details(new Datum.Text(message)));
        }
    }

    public long second() {
        return second;
    }

    /** The ids of the agents that were reported in that {@link #second}. */
    public long[] reported() {
        return reported.stream().mapToLong(Long::longValue).toArray();
    }

    public void restore(long savedSecond, long[] savedIds) {
        second = savedSecond;
        LongStream.of(savedIds).forEach(reported::add);
    }
}
