package dev.throng.engine.remote;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.state.Slot;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.tree.task.RemoteTask;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The requests that wait for the game's answer. While one is open, its node's slot holds its number. */
public final class RemoteTasks implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new RemoteTasks(events))
            .savedAs(SectionType.original("tasks"))
            .withOps(CompleteTaskCommand.OP);

    /** {@code slot} is the key of the slot that the answer goes to. */
    private record Open(OpenTask task, String slot) {}

    private final EventLog events;
    private final NavigableMap<Long, Open> open = new TreeMap<>();
    /** How many are open for each agent id. */
    private final Map<Long, Integer> counts = new HashMap<>();

    private long lastRequest;

    private RemoteTasks(EventLog events) {
        this.events = events;
    }

    public void request(Agent agent, int slot, String task, Datum.Entries args) {
        long request = ++lastRequest;
        agent.setLong(slot, request);
        open(new Open(
                new OpenTask(request, agent.id(), agent.clock().tick(), task, args),
                agent.type().layout().keyAt(slot)));
        events.add(EventType.TASK_REQUESTED, agent, 0, request, details(task, args));
    }

    private static Datum.Entries details(String task, Datum.Entries args) {
        return EventType.TASK_REQUESTED.details(new Datum.Text(task), args);
    }

    public List<Event> asEvents() {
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

    public long lastRequest() {
        return lastRequest;
    }

    @Override
    public boolean isBusyWith(long ref) {
        return !counts.isEmpty() && counts.containsKey(Refs.id(ref));
    }

    @Override
    public void skipNumbers(long requests) {
        lastRequest += requests;
    }

    public void cancel(Agent agent, int slot) {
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
    public List<OpenTask> all() {
        return open.values().stream().map(Open::task).toList();
    }

    @Override
    public long entries() {
        return open.size();
    }

    private void open(Open request) {
        events.values().hold(request.task().args());
        open.put(request.task().request(), request);
        counts.merge(request.task().agent(), 1, Integer::sum);
    }

    private @Nullable Open close(long request) {
        Open closed = open.remove(request);
        if (closed != null) {
            events.values().release(closed.task().args());
            counts.computeIfPresent(closed.task().agent(), (agent, count) -> count > 1 ? count - 1 : null);
        }
        return closed;
    }

    @Override
    public SavedSection.Body save(CopyBuffers buffers) {
        long last = lastRequest;
        List<Open> saved = List.copyOf(open.values());
        return out -> {
            out.putLong(last);
            out.putList(saved, each -> {
                out.putLong(each.task().request());
                out.putLong(each.task().agent());
                out.putLong(each.task().tick());
                out.putWord(each.task().task());
                out.putObject(each.task().args());
                out.putWord(each.slot());
            });
        };
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        lastRequest = in.getLong();
        for (int left = in.getInt(); left > 0; left--) {
            OpenTask task = new OpenTask(in.getLong(), in.getLong(), in.getLong(), in.getWord(), in.getEntries());
            open(new Open(task, in.getWord()));
        }
    }
}
