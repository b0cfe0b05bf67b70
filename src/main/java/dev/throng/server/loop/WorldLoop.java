package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.state.StoppedException;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.debug.Breakpoints;
import dev.throng.server.loop.timing.SerialExecutor;
import dev.throng.server.metrics.WorldMeters;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.StoredWorld;
import java.io.IOException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One world's duty cycle. A turn restores the world if it must, serves the waiting requests and then runs the ticks that
 * are due. Other threads only add to its queues.
 */
final class WorldLoop {
    private static final Logger log = LoggerFactory.getLogger(WorldLoop.class);

    /** Requests may delay a tick by this long, or by as long as a tick takes. */
    private static final long SERVING_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** Ticks wait while the disk is this far behind, which bounds what piles up at the gate. */
    private static final long MOST_UNCOMMITTED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long RECOVERY_RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Less than a stopping server waits for its worlds. */
    private static final long LAST_REPLAY_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** The world while it is in memory. */
    record Loaded(WorldState state, Ticker ticker) {}

    private final WorldIdentity identity;
    private final WorldServices services;
    private final TickSupervisor supervisor;
    private final WorldOutput output;
    private final WorldMeters meters;
    private final Breakpoints breakpoints;
    private final RequestQueue requests = new RequestQueue();
    private final Queue<Runnable> controls = new ConcurrentLinkedQueue<>();
    private final SerialExecutor executor;
    private final CompletableFuture<Boolean> firstRestore = new CompletableFuture<>();

    private @Nullable Loaded loaded;
    private boolean started;

    /** Whether a restore that failed may succeed later. */
    private boolean retries;

    /** What requests get while the world in memory cannot be trusted, or the one in the store cannot be read. */
    private @Nullable Refusal outage;

    private long recoverAt = System.nanoTime();
    private volatile boolean restoring;
    private volatile @Nullable Refusal closed;

    WorldLoop(
            WorldIdentity identity,
            WorldServices services,
            TickSupervisor supervisor,
            WorldOutput output,
            WorldMeters meters,
            Breakpoints breakpoints) {
        this.identity = identity;
        this.services = services;
        this.supervisor = supervisor;
        this.output = output;
        this.meters = meters;
        this.breakpoints = breakpoints;
        executor = new SerialExecutor(services.scheduler(), this::turn);
    }

    /** Before any other thread knows the loop, or on its own. */
    Loaded load(Recovered start) {
        WorldState state = new WorldState(identity, services, supervisor, output, breakpoints, start, executor::wake);
        Loaded world = new Loaded(state, new Ticker(state, supervisor, meters));
        loaded = world;
        retries = true;
        meters.population(start.world().agentCount(), start.world().awakeCount());
        firstRestore.complete(true);
        return world;
    }

    /** Has the world read from the store, on its own thread. */
    void restore() {
        executor.setHeavy(true);
        executor.wake();
    }

    /** Tells whether the world came into memory. */
    CompletableFuture<Boolean> firstRestore() {
        return firstRestore;
    }

    void request(CompletableFuture<?> reply, Consumer<Loaded> action) {
        requests.add(action, reply);
        executor.wake();
        Refusal reason = closed;
        if (reason != null) {
            requests.refuseAll(reason); // the threads may be gone
        }
    }

    /** Lets the realtime clock run. */
    void start() {
        control(() -> started = true);
    }

    void addObserver(WorldObserver observer) {
        control(() -> {
            Refusal reason = closed;
            if (reason != null) {
                observer.closed(reason.kind() == Refusal.Kind.NOT_FOUND);
                return;
            }
            output.observers.add(observer);
            if (loaded != null && outage == null) {
                loaded.state().attach(observer);
            }
        });
    }

    void removeObserver(WorldObserver observer) {
        control(() -> output.observers.remove(observer));
    }

    /** Refuses all requests at once. The world's thread does the rest, and saves a world that stays. */
    synchronized CompletableFuture<Void> close(Refusal reason) {
        boolean deleted = reason.kind() == Refusal.Kind.NOT_FOUND;
        if (closed != null) {
            return CompletableFuture.allOf();
        }
        closed = reason;
        if (deleted || restoring) {
            supervisor.cancel();
        }
        requests.refuseAll(reason);
        firstRestore.complete(false);
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        boolean wasCutShort = outage != null && loaded != null;
                        unload(reason, !deleted && outage == null);
                        if (wasCutShort && !deleted) {
                            saveFromStore(reason);
                        }
                    } finally {
                        supervisor.memory().close();
                        output.observers.closeAll(deleted);
                    }
                },
                this::control);
    }

    /** Saves the state before a tick that was cut short, so that a later release finds nothing to replay. */
    private void saveFromStore(Refusal reason) {
        StoredWorld stored = identity.stored();
        if (stored == null) {
            return;
        }
        long deadline = System.nanoTime() + LAST_REPLAY_NANOS;
        try {
            load(stored.recover(
                    services.forReplay(supervisor.memory(), false, () -> System.nanoTime() - deadline > 0)));
            unload(reason, true);
        } catch (IOException | StoppedException | Refusal e) {
            log.warn("World '{}' stops without a last snapshot: {}", identity.name(), e.getMessage());
        }
    }

    /** How long the loop, or its output, has made no progress. A replay takes as long as it takes. */
    long stalledNanos() {
        return restoring ? 0 : Math.max(executor.lateNanos(), output.gate.longestWaitNanos());
    }

    private void control(Runnable action) {
        controls.add(action);
        executor.wake();
    }

    private void turn() {
        try {
            for (Runnable control = controls.poll(); control != null; control = controls.poll()) {
                control.run();
            }
            Loaded world = closed == null ? recover() : null;
            if (world == null) {
                requests.refuseAll(Objects.requireNonNull(closed != null ? closed : outage));
                return;
            }
            world.state().reload();
            serveRequests(world);
            runTicks(world);
            if (!world.state().endTurn()) {
                executor.wakeAt(System.nanoTime() + RETRY_NANOS);
            }
            meters.population(
                    world.state().world().agentCount(), world.state().world().awakeCount());
        } catch (RuntimeException | Error e) {
            if (!(e instanceof StoppedException)) {
                log.error("World '{}' failed", identity.name(), e);
            }
            outage = outage != null ? outage : refusalFor(e);
            recoverAt = System.nanoTime() + RETRY_NANOS;
            executor.wakeAt(recoverAt);
        }
    }

    private Refusal refusalFor(Throwable failure) {
        Refusal reason = closed;
        return reason != null ? reason : new Refusal(Refusal.Kind.UNAVAILABLE, "the world failed: " + failure);
    }

    private void serveRequests(Loaded world) {
        long end =
                System.nanoTime() + Math.max(SERVING_NANOS, supervisor.timer().usualNanos());
        while (!requests.isEmpty()) {
            // Controls go first, so that an observer sees every command that was sent after it was added.
            if (!controls.isEmpty() || System.nanoTime() - end > 0) {
                executor.wake();
                return;
            }
            requests.serveNext(world, this::refusalFor);
        }
    }

    private void runTicks(Loaded world) {
        Refusal writeRefusal = world.state().writeRefusal();
        if (writeRefusal != null) {
            world.ticker().halt(writeRefusal);
        }
        if (writeRefusal != null || output.gate.longestWaitNanos() > MOST_UNCOMMITTED_NANOS) {
            executor.wakeAt(System.nanoTime() + RETRY_NANOS);
        } else if (closed == null && (started || world.state().clock() == ClockMode.MANUAL)) {
            try {
                world.ticker().run(() -> !requests.isEmpty());
            } catch (RuntimeException | Error e) {
                stopClock(world.state(), e);
                throw e;
            }
            world.ticker().schedule(executor);
        }
    }

    /** The same tick would only fail again. One that the server's own stop cut short is no fault of the world's. */
    private void stopClock(WorldState state, Throwable failure) {
        if (supervisor.isCancelled()) {
            return;
        }
        boolean isLimit = failure instanceof StoppedException;
        String fault =
                "the clock was stopped, because " + (isLimit ? failure.getMessage() : "a tick failed: " + failure);
        state.stopClock(fault);
        outage = new Refusal(isLimit ? Refusal.Kind.CONFLICT : Refusal.Kind.UNAVAILABLE, fault);
    }

    /** The world, read from the store again if the one in memory cannot be trusted. Null if it cannot serve. */
    private @Nullable Loaded recover() {
        StoredWorld stored = identity.stored();
        if (loaded != null) {
            Refusal reason = outage != null ? outage : loaded.state().loss();
            if (reason == null) {
                return loaded;
            }
            if (stored == null) {
                loaded.state().keepAsItIs();
                loaded.state().endTurn();
                loaded.ticker().halt(reason);
                outage = null;
                return loaded;
            }
            // Two of it might not fit.
            unload(reason, false);
            outage = null;
        }
        if (outage != null && (!retries || System.nanoTime() - recoverAt < 0)) {
            if (retries) {
                executor.wakeAt(recoverAt);
            }
            return null;
        }
        return read(Objects.requireNonNull(stored));
    }

    private @Nullable Loaded read(StoredWorld stored) {
        restoring = true;
        try {
            Loaded world = load(stored.recover(services.forReplay(supervisor.memory(), false, () -> closed != null)));
            outage = null;
            output.observers.rolledBack();
            world.state().showAll(WorldObserver.Cause.ATTACHED);
            return world;
        } catch (Refusal storeIsAway) {
            supervisor.memory().settle(0);
            outage = storeIsAway;
            WorldStatus last = output.status;
            output.status = last.heldBy(storeIsAway.getMessage());
            retries = true;
            recoverAt = System.nanoTime() + RETRY_NANOS;
            executor.wakeAt(recoverAt);
            return null;
        } catch (IOException | RuntimeException | Error e) {
            boolean isPlain = e instanceof IOException || e instanceof StoppedException;
            String fault = "the world could not be restored: " + (isPlain ? e.getMessage() : e);
            if (closed == null) {
                log.error("World '{}' is kept in the store but does not run: {}", identity.name(), fault);
            }
            supervisor.memory().settle(0);
            outage = new Refusal(Refusal.Kind.UNAVAILABLE, fault);
            output.status = identity.unreadStatus(fault);
            firstRestore.complete(false);
            recoverAt = System.nanoTime() + RECOVERY_RETRY_NANOS;
            executor.wake();
            return null;
        } finally {
            executor.madeProgress();
            restoring = false;
        }
    }

    private void unload(Refusal reason, boolean saves) {
        Loaded world = loaded;
        loaded = null;
        if (world != null) {
            try {
                world.state().close(reason, saves);
            } finally {
                world.ticker().halt(reason);
            }
        }
    }
}
