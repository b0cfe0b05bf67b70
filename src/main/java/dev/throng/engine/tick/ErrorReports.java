package dev.throng.engine.tick;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Turns failures into {@code agent_error} events: in each game second, one an agent and ten in all. */
public final class ErrorReports implements WorldSystem {
    public static final SystemType TYPE =
            SystemType.of((environment, events) -> new ErrorReports(events)).savedAs(SectionType.original("errors"));

    private static final int MOST_PER_SECOND = 10;

    private final EventLog events;
    private final List<Long> reported = new ArrayList<>();
    private long second;

    private ErrorReports(EventLog events) {
        this.events = events;
    }

    void report(Agent agent, String message) {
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

    @Override
    public SavedSection.Body save(CopyBuffers buffers) {
        long savedSecond = second;
        long[] ids = reported.stream().mapToLong(Long::longValue).toArray();
        return out -> {
            out.putLong(savedSecond);
            out.putLongs(ids);
        };
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        second = in.getLong();
        LongStream.of(in.getLongs()).forEach(reported::add);
    }
}
