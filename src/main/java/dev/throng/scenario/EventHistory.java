package dev.throng.scenario;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Place;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.event.EventType;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world's events as a scenario's expectations see them: from where each one looks, and which are spent. */
final class EventHistory {
    private final EventLog log;
    private final Set<Long> consumed = new HashSet<>();
    private long read;
    private long lastSpawned;
    private long beforeTick;

    /** The last event before the latest step that ran the world or sent commands. */
    private long beforeAction;

    /** The last event that lies in the past. Later ones come from commands, or follow a match within its tick. */
    private long past;

    EventHistory(EventLog log) {
        this.log = log;
        catchUp();
    }

    void beginAction() {
        beforeAction = read;
    }

    void catchUp() {
        for (Event event : log.after(read, EventLog.CAPACITY).events()) {
            if (event.type() == EventType.SPAWNED) {
                lastSpawned = Math.max(lastSpawned, event.agent());
            }
        }
        read = log.lastSeq();
    }

    void catchUpWithTick() {
        beforeTick = read;
        catchUp();
        past = read;
    }

    long lastSpawned() {
        return lastSpawned;
    }

    /** One event meets one expectation. */
    void consume(Event event) {
        consumed.add(event.seq());
        if (event.seq() > beforeTick) {
            past = Math.min(past, event.seq());
        }
    }

    Search search(JsonPattern pattern, boolean looksBack, Place place) {
        return new Search(pattern, looksBack ? beforeAction : past, place);
    }

    /** A look for the first match, which goes on from where it stopped. */
    final class Search {
        private final JsonPattern pattern;
        private final Place place;
        private long after;
        private @Nullable Event found;

        private Search(JsonPattern pattern, long after, Place place) {
            this.pattern = pattern;
            this.after = after;
            this.place = place;
        }

        @Nullable
        Event find() {
            if (found == null) {
                EventPage page = log.after(after, EventLog.CAPACITY);
                if (page.missed()) {
                    throw new InvalidDocumentException(
                            place,
                            "there are more events to look back on than the " + EventLog.CAPACITY
                                    + " that a world keeps; use 'within' or 'for'");
                }
                after = page.next();
                found = page.events().stream()
                        .filter(event -> !consumed.contains(event.seq()) && pattern.matches(event.toJson()))
                        .findFirst()
                        .orElse(null);
            }
            return found;
        }
    }
}
