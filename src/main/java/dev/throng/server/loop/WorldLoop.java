package dev.throng.server.loop;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.ClockMode;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.journal.OutputGate;
import dev.throng.server.loop.timing.SerialExecutor;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.metrics.WorldMeters;
import dev.throng.server.store.Recovered;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One world's duty cycle. A turn serves the waiting requests and then runs the ticks that are due. Other threads only
 * add to its queues.
 */
public final class WorldLoop {
    private static final Logger log = LoggerFactory.getLogger(WorldLoop.class);

    /** Requests may delay a tick by this long, or by as long as a tick takes. */
    private static final long SERVING_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** Ticks wait while the disk is this far behind, which bounds what piles up at the gate. */
    private static final long MOST_UNCOMMITTED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long RECOVERY_RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** {@code action} sees to it that {@code reply} completes, or throws a {@link Refusal} having changed nothing. */
    private record Request(Runnable action, CompletableFuture<?> reply) {}

    private final String name;
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> controls = new ConcurrentLinkedQueue<>();
    private final OutputGate gate = new OutputGate();
    private final SerialExecutor executor;
    private final WorldMeters meters;
    private final WorldState state;
    private final Ticker ticker;

    private boolean started;

    /** Set while the world in memory cannot be trusted and must be read from the store again. */
    private @Nullable Refusal damage;

    private long recoverAt = System.nanoTime();
    private volatile @Nullable Refusal closed;

    WorldLoop(WorldIdentity identity, WorldServices services, Recovered start, MemoryBudget.Account memory) {
        name = identity.name();
        executor = new SerialExecutor(services.scheduler(), this::turn);
        meters = new WorldMeters(services.meters(), name);
        state = new WorldState(identity, services, start, memory, gate, executor);
        ticker = new Ticker(state, services.scheduler().workers(), meters);
        meters.population(start.world().agentCount());
    }

    WorldState state() {
        return state;
    }

    Ticker ticker() {
        return ticker;
    }

    WorldMeters meters() {
        return meters;
    }

    void request(CompletableFuture<?> reply, Runnable action) {
        requests.add(new Request(action, reply));
        executor.wake();
        Refusal reason = closed;
        if (reason != null) {
            refuseAll(reason); // the threads may be gone
        }
    }

    /** Lets the realtime clock run. */
    public void start() {
        control(() -> started = true);
    }

    void addObserver(WorldObserver observer) {
        control(() -> {
            Refusal reason = closed;
            if (reason != null) {
                observer.closed(reason.kind() == Refusal.Kind.NOT_FOUND);
                return;
            }
            state.observers().add(observer);
            if (damage == null) {
                state.observers().show(observer, state.world(), WorldObserver.Cause.ATTACHED, state.clock());
            }
        });
    }

    void removeObserver(WorldObserver observer) {
        control(() -> state.observers().remove(observer));
    }

    public CompletableFuture<Void> close(boolean deleted) {
        Refusal reason = deleted
                ? new Refusal(Refusal.Kind.NOT_FOUND, "world " + Spelling.quote(name) + " was deleted")
                : new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
        return CompletableFuture.runAsync(
                () -> {
                    if (closed == null) {
                        closed = reason;
                        ticker.halt(reason);
                        try (meters) {
                            state.close(reason, deleted, damage == null);
                        }
                    }
                },
                this::control);
    }

    /** How long the loop, or its output, has made no progress. */
    public long stalledNanos() {
        return Math.max(executor.lateNanos(), gate.longestWaitNanos());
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
            Refusal obstacle = closed != null ? closed : recover();
            if (obstacle != null) {
                refuseAll(obstacle);
                return;
            }
            state.reload();
            serveRequests();
            runTicks();
            state.endTurn();
            meters.population(state.world().agentCount());
        } catch (RuntimeException | Error e) {
            fail("the world failed: " + e, e);
            recoverAt = System.nanoTime() + RETRY_NANOS;
            executor.wakeAt(recoverAt);
        }
    }

    private void serveRequests() {
        long end = System.nanoTime() + Math.max(SERVING_NANOS, ticker.timer().usualNanos());
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            try {
                request.action().run();
            } catch (Refusal refusal) {
                state.answer(request.reply(), () -> {
                    throw refusal;
                });
            } catch (RuntimeException | Error e) {
                request.reply().completeExceptionally(new Refusal(Refusal.Kind.UNAVAILABLE, "the world failed: " + e));
                throw e;
            }
            if (System.nanoTime() - end > 0) {
                executor.wake();
                return;
            }
        }
    }

    private void runTicks() {
        Refusal obstacle = state.persistence().obstacle();
        if (obstacle != null) {
            ticker.halt(obstacle);
        }
        if (obstacle != null || gate.longestWaitNanos() > MOST_UNCOMMITTED_NANOS) {
            executor.wakeAt(System.nanoTime() + RETRY_NANOS);
        } else if (started || state.clock() == ClockMode.MANUAL) {
            long tick = state.world().tick();
            try {
                ticker.run(() -> !requests.isEmpty());
            } catch (RuntimeException | Error e) {
                state.tickFailed("a tick failed, so the clock was stopped: " + e);
                log.error("World '{}' stops its clock, because a tick after {} failed", name, tick);
                throw e;
            }
            ticker.schedule(executor);
        }
    }

    private void fail(String reason, Throwable cause) {
        log.error("World '{}' failed", name, cause);
        damage = new Refusal(Refusal.Kind.UNAVAILABLE, reason);
        ticker.halt(damage);
    }

    /** Rolls the world back if it must be. Returns why it cannot serve, or null if it can. */
    private @Nullable Refusal recover() {
        Refusal reason = damage != null ? damage : state.persistence().loss();
        if (reason == null) {
            return null;
        }
        damage = reason;
        ticker.halt(reason);
        if (System.nanoTime() - recoverAt >= 0) {
            try {
                state.rollBack(reason);
                damage = null;
                return null;
            } catch (IOException | RuntimeException | Error e) {
                fail("the world could not be restored: " + e, e);
                recoverAt = System.nanoTime() + RECOVERY_RETRY_NANOS;
            }
        }
        executor.wakeAt(recoverAt);
        return damage;
    }

    private void refuseAll(Refusal reason) {
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            request.reply().completeExceptionally(reason);
        }
    }
}
