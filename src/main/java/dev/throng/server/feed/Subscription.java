package dev.throng.server.feed;

import dev.throng.engine.event.Event;
import dev.throng.engine.world.World;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.WorldObserver.Cause;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.settings.ServerLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one client is due a frame, and holds its captures until they are sent. The backlog is bounded: while it
 * is full, or there is no memory for more, nothing is captured, so the next frame spans the gap. Thread-safe.
 */
final class Subscription {
    private static final int MOST_BACKLOG = 256;
    private static final int MOST_BACKLOG_ITEMS = 25_000;
    private static final long MOST_LAG_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int LEAST_REQUESTS_BETWEEN_LISTS = 1000;
    private static final double GOLDEN_RATIO = 0.6180339887498949;
    private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Its copy in the mirror, and in one capture. */
    static final long BYTES_PER_AGENT_IN_VIEW = 400;

    private static final long BYTES_PER_CAPTURED_AGENT = 300;
    private static final long BYTES_PER_EVENT = 100;

    private final Deque<Waiting> backlog = new ArrayDeque<>();
    private final int tickRate;
    private final double phase;
    private final long lastHidden;
    private final boolean isGame;
    private final Reservation memory;
    private int backlogItems;

    /** Of the backlog, and of the capture that is being sent. */
    private long captureBytes;

    private @Nullable Waiting sending;
    private View view;
    private double rate;
    private long after;
    private boolean reset = true;
    private boolean owed = true;
    private boolean urgent = true;
    private long listAtRequest;
    private long capturedTick;
    private long capturedAt;
    private int agentsInView;
    private boolean hasEnded;

    /** A capture on its way, and the event number that it starts after. */
    static final class Waiting {
        private final Capture capture;
        private final long after;
        private final long bytes;
        private final long since = System.nanoTime();
        private volatile boolean released;

        private Waiting(Capture capture, long after, long bytes) {
            this.bytes = bytes;
            this.capture = capture;
            this.after = after;
        }

        /** The gate has let this state out. */
        void release() {
            released = true;
        }
    }

    /**
     * @param lastHidden the client gets no event up to this one, and is told if it asked for any
     * @param isGame whether it answers remote tasks, and so is told which are open
     * @param number counts clients, and spreads those of one rate evenly over the ticks
     */
    Subscription(
            View view,
            double rate,
            long after,
            long lastHidden,
            boolean isGame,
            int tickRate,
            long number,
            Reservation memory) {
        this.memory = memory;
        this.view = view;
        this.rate = rate;
        this.after = after;
        this.lastHidden = lastHidden;
        this.isGame = isGame;
        this.tickRate = tickRate;
        this.phase = (number * GOLDEN_RATIO) % 1;
        memory.resize(heldBytes());
    }

    synchronized void watch(View newView, @Nullable Double newRate) {
        view = newView;
        rate = Objects.requireNonNullElse(newRate, rate);
        hurry();
    }

    /** Makes a frame due whatever the rate. */
    private void hurry() {
        owed = true;
        urgent = true;
    }

    /** Notes a tick. Since a manual world may never tick again, each of its ticks leaves a frame owed. */
    synchronized void ticked(long tick, boolean manual) {
        urgent |= frameNumber(tick) != frameNumber(capturedTick);
        owed |= manual || urgent;
    }

    /** Notes why the world is shown, keeps the view on whom it follows, and tells whether a frame is due. */
    synchronized boolean observe(World world, Cause cause, boolean manual, long now) {
        if (cause == Cause.TICK) {
            ticked(world.tick(), manual);
        } else if (cause == Cause.COMMANDS) {
            hurry();
        }
        view = view.tracking(world);
        return isDue(now);
    }

    /** Whether the client should get a frame now. */
    synchronized boolean isDue(long now) {
        return !hasEnded && owed && (urgent || now - capturedAt >= (long) (1e9 / rate)) && backlogIsShort(now);
    }

    /** Tells the scene of the view if a frame is due, unless it lacks memory. World's thread only. */
    synchronized void announce(World world, CaptureSource scene, long now) {
        if (isDue(now) && memory.bytes() >= heldBytes()) {
            scene.expect(view.tracking(world));
        }
    }

    /** Captures the view if a frame is due. World's thread only. */
    synchronized @Nullable Waiting capture(World world, CaptureSource scene, long now) {
        view = view.tracking(world);
        if (!isDue(now)) {
            return null;
        }
        long first = Math.max(after, lastHidden);
        long events = Math.max(
                0, world.events().lastSeq() - Math.max(first, world.events().lastDropped()));
        // Counting takes time, so it waits until the view fits as it last was.
        if (!memory.tryResize(heldBytes() + bytesFor(events))) {
            return null;
        }
        agentsInView = scene.count(view);
        if (!scene.canCapture(view) || !memory.tryResize(heldBytes() + bytesFor(events))) {
            return null;
        }
        Capture capture = scene.capture(view, first, reset);
        if (isGame) {
            capture = listTasksIfDue(capture, world, scene);
        }
        Waiting waiting = new Waiting(
                after < lastHidden ? capture.withMissedEvents() : capture,
                after,
                bytesFor(capture.size() - agentsInView));
        backlog.add(waiting);
        captureBytes += waiting.bytes;
        memory.resize(heldBytes());
        backlogItems += waiting.capture.size();
        after = waiting.capture.events().next();
        capturedTick = world.tick();
        capturedAt = now;
        reset = false;
        owed = false;
        urgent = false;
        return waiting;
    }

    private long heldBytes() {
        return ServerLimits.BYTES_PER_SOCKET + BYTES_PER_AGENT_IN_VIEW * agentsInView + captureBytes;
    }

    /** What one more capture adds. */
    private long bytesFor(long events) {
        boolean isOnlyOne = sending == null && backlog.isEmpty();
        return BYTES_PER_EVENT * events + (isOnlyOne ? 0 : BYTES_PER_CAPTURED_AGENT * agentsInView);
    }

    private void free(Waiting done) {
        captureBytes -= done.bytes;
        memory.resize(Math.min(memory.bytes(), heldBytes()));
    }

    /**
     * A list is due when events alone do not tell which tasks are open. An answer is no event, so one also comes now and
     * then, by which a client forgets the tasks that others answered. The longer it is, the later the next one.
     */
    private Capture listTasksIfDue(Capture capture, World world, CaptureSource scene) {
        long lastRequest = world.query().lastRequest();
        if (!capture.reset() && !capture.events().missed() && lastRequest < listAtRequest) {
            return capture;
        }
        List<Event> open = scene.openTasks();
        listAtRequest = lastRequest + Math.max(LEAST_REQUESTS_BETWEEN_LISTS, open.size());
        return capture.withOpenTasks(open);
    }

    /** Forgets the captures that the gate will now never release, and starts the client afresh. */
    synchronized void rollBack() {
        while (!backlog.isEmpty() && !backlog.getLast().released) {
            Waiting dropped = backlog.removeLast();
            backlogItems -= dropped.capture.size();
            after = dropped.after;
            free(dropped);
        }
        reset = true;
        hurry();
    }

    /** The memory that it needs for longer than a moment: for its view, and for its captures if the client is slow. */
    synchronized long lastingBytes(long now) {
        boolean isSlow = sending != null && now - sending.since > SLOW_NANOS;
        return isSlow ? heldBytes() : heldBytes() - captureBytes;
    }

    synchronized boolean hasReleased() {
        return !backlog.isEmpty() && backlog.getFirst().released;
    }

    /** Takes the oldest capture, if the gate has released it. */
    synchronized @Nullable Capture poll() {
        if (!hasReleased()) {
            return null;
        }
        sent();
        sending = backlog.removeFirst();
        backlogItems -= sending.capture.size();
        return sending.capture;
    }

    /** The capture that was taken last has left. */
    synchronized void sent() {
        if (sending != null) {
            free(sending);
            sending = null;
        }
    }

    /** Captures no more, since the client is being closed. */
    synchronized void end() {
        hasEnded = true;
    }

    void close() {
        memory.close();
    }

    private boolean backlogIsShort(long now) {
        return backlog.isEmpty()
                || (backlog.size() < MOST_BACKLOG
                        && backlogItems < MOST_BACKLOG_ITEMS
                        && now - backlog.getFirst().since < MOST_LAG_NANOS);
    }

    private long frameNumber(long tick) {
        return (long) (tick * Math.min(1, rate / tickRate) + phase);
    }
}
