package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.task.RemoteTask;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.OpenTask;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The requests that wait for the game's answer. While one is open, its node's slot holds its number. */
final class RemoteTasks {
    /** {@code slot} is the key of the slot that the answer goes to. */
    record Open(OpenTask task, String slot) {}

    static final SectionType SECTION = SectionType.original("tasks");

    private final EventLog events;
    private final NavigableMap<Long, Open> open = new TreeMap<>();
    private long lastRequest;

    RemoteTasks(EventLog events) {
        this.events = events;
    }

    void request(Agent agent, int slot, String task, Datum.Entries args) {
        long request = ++lastRequest;
        agent.setLong(slot, request);
        events.values().hold(args);
        open.put(
                request,
                new Open(
                        new OpenTask(request, agent.id(), agent.clock().tick(), task, args),
                        agent.type().layout().keyAt(slot)));
        events.add(EventType.TASK_REQUESTED, agent, 0, request, details(task, args));
    }

    private static Datum.Entries details(String task, Datum.Entries args) {
        return EventType.TASK_REQUESTED.details(new Datum.Text(task), args);
    }

    List<Event> asEvents() {
        return open.values().stream()
                .map(Open::task)
                .map(task -> new Event(
                        events.lastSeq(),
                        task.tick(),
                        EventType.TASK_REQUESTED,
                        task.agent(),
                        0,
                        0,
                        0,
                        0,
                        task.request(),
                        details(task.task(), task.args())))
                .toList();
    }

    long lastRequest() {
        return lastRequest;
    }

    void skip(long requests) {
        lastRequest += requests;
    }

    void cancel(Agent agent, int slot) {
        long request = agent.getLong(slot);
        agent.setLong(slot, 0);
        if (request > 0 && close(request) != null) {
            events.add(EventType.TASK_CANCELLED, agent, 0, request, Datum.Entries.EMPTY);
        }
    }

    @Nullable
    OpenTask find(long request) {
        Open found = open.get(request);
        return found == null ? null : found.task();
    }

    /** The node reports the result when its tree next runs. */
    void answer(Agent agent, long request, boolean success) {
        Slot slot = agent.type()
                .layout()
                .find(Objects.requireNonNull(close(request)).slot());
        agent.setLong(Objects.requireNonNull(slot).offset(), success ? RemoteTask.SUCCEEDED : RemoteTask.FAILED);
    }

    /** Oldest first. */
    List<Open> all() {
        return List.copyOf(open.values());
    }

    int size() {
        return open.size();
    }

    /** Without their arguments. */
    long estimatedBytes() {
        return (long) Intents.BYTES_PER_TASK * open.size();
    }

    private @Nullable Open close(long request) {
        Open closed = open.remove(request);
        if (closed != null) {
            events.values().release(closed.task().args());
        }
        return closed;
    }

    SavedSection save() {
        long last = lastRequest;
        List<Open> saved = all();
        return new SavedSection(SECTION, out -> {
            out.putLong(last);
            out.putList(saved, each -> {
                out.putLong(each.task().request());
                out.putLong(each.task().agent());
                out.putLong(each.task().tick());
                out.putWord(each.task().task());
                out.putObject(each.task().args());
                out.putWord(each.slot());
            });
        });
    }

    void restore(Decoder in) throws IOException {
        lastRequest = in.getLong();
        for (int left = in.getInt(); left > 0; left--) {
            in.reserve(Intents.BYTES_PER_TASK);
            OpenTask task = new OpenTask(in.getLong(), in.getLong(), in.getLong(), in.getWord(), in.getEntries());
            events.values().hold(task.args());
            open.put(task.request(), new Open(task, in.getWord()));
        }
    }
}
