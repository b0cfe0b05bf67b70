package dev.throng.engine.event;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import java.io.IOException;

/** A world's latest events. The checksum takes only how many there have been. */
public final class EventsSection {
    public static final SectionType TYPE = SectionType.original("events");

    private EventsSection() {}

    public static SavedSection save(EventLog live, CopyBuffers buffers) {
        EventLog events = new EventLog(live, buffers);
        return new SavedSection(TYPE, out -> write(events, out), out -> out.putLong(events.lastSeq()));
    }

    public static EventLog read(Decoder in) throws IOException {
        EventLog events = new EventLog(in.getLong());
        for (int left = in.getInt(); left > 0; left--) {
            events.add(
                    in.getLong(),
                    EventType.valueOf(in.getWord()),
                    in.getLong(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getLong(),
                    in.getDetails());
        }
        return events;
    }

    private static void write(EventLog events, Encoder out) throws IOException {
        out.putLong(events.lastDropped());
        out.putInt((int) (events.lastSeq() - events.lastDropped()));
        for (long seq = events.lastDropped() + 1; seq <= events.lastSeq(); seq++) {
            Event event = events.get(seq);
            out.putLong(event.tick());
            out.putWord(event.type().name());
            out.putLong(event.agent());
            out.putDouble(event.x());
            out.putDouble(event.y());
            out.putDouble(event.amount());
            out.putDouble(event.hp());
            out.putLong(event.other());
            out.putDetails(event.details());
        }
    }
}
