package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.Workers;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.loop.debug.Breakpoints;
import dev.throng.server.loop.journal.RequestKey;
import dev.throng.server.loop.timing.Pacer;
import dev.throng.server.loop.timing.SerialExecutor;
import dev.throng.server.loop.timing.TickTimer;
import dev.throng.server.metrics.WorldMeters;
import dev.throng.server.store.KeyedReply;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Drives a world's ticks, by the wall clock or by steps. It belongs to the world's thread. */
final class Ticker {
    /** How long a step runs before other worlds get their turn. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(3);

    /** A tick that takes longer, or a world with more agents, belongs in the heavy lane. */
    private static final long HEAVY_NANOS = TimeUnit.MILLISECONDS.toNanos(3);

    private static final int HEAVY_AGENTS = 10_000;

    private record Step(long target, List<CompletableFuture<WorldStatus>> replies) {}

    private final WorldState state;
    private final Workers workers;
    private final WorldMeters meters;
    private final TickTimer timer;
    private final Pacer pacer;
    private final Breakpoints breakpoints = new Breakpoints();
    private @Nullable Step step;
    private boolean paced;

    Ticker(WorldState state, Workers workers, WorldMeters meters) {
        this.state = state;
        this.workers = workers;
        this.meters = meters;
        this.timer = new TickTimer(meters, state.world().tickRate());
        this.pacer = new Pacer(state.world().tickRate());
    }

    Breakpoints breakpoints() {
        return breakpoints;
    }

    TickTimer timer() {
        return timer;
    }

    /** A retried step goes on to the tick that the first attempt aimed at. */
    void startStep(int ticks, @Nullable RequestKey key, CompletableFuture<WorldStatus> reply) {
        KeyedReply earlier = state.replies().find(key);
        long target = earlier == null ? state.world().tick() + ticks : earlier.tick();
        if (target <= state.world().tick()) {
            state.answer(reply, state::status);
        } else if (earlier != null && step != null && step.target() == target) {
            step.replies().add(reply);
        } else if (state.clock() != ClockMode.MANUAL) {
            throw new Refusal(Refusal.Kind.CONFLICT, "only a world on the manual clock can be stepped");
        } else if (step != null) {
            throw new Refusal(Refusal.Kind.CONFLICT, "another step is running, up to tick " + step.target());
        } else {
            state.requireWritable();
            if (key != null && earlier == null) {
                state.rememberStep(key, target);
            }
            step = new Step(target, new ArrayList<>(List.of(reply)));
        }
    }

    void setClock(ClockMode clock) {
        if (clock != state.clock()) {
            state.setClock(clock);
            paced = false;
            finishStep();
        }
    }

    /** Runs the tick that is due, or a slice of the step, which {@code interrupted} may cut short. */
    void run(BooleanSupplier interrupted) {
        long start = System.nanoTime();
        if (state.clock() == ClockMode.REALTIME) {
            runPaced(start);
            return;
        }
        while (step != null) {
            if (tickHitsBreakpoint() || state.world().tick() >= step.target()) {
                finishStep();
            } else if (System.nanoTime() - start > SLICE_NANOS || interrupted.getAsBoolean()) {
                return;
            }
        }
    }

    private void runPaced(long now) {
        if (!paced) {
            pacer.restart(now);
            paced = true;
        } else if (pacer.isDue(now)) {
            paced = !tickHitsBreakpoint();
            long end = System.nanoTime();
            long dropped = pacer.advance(end);
            if (pacer.isDue(end)) {
                meters.overran(dropped);
            }
        }
    }

    private boolean tickHitsBreakpoint() {
        long nanos = timer.tick(state.world(), workers);
        BreakpointHit hit = breakpoints.hit(state.world());
        state.ticked(nanos, hit);
        return hit != null;
    }

    private void finishStep() {
        if (step != null) {
            step.replies().forEach(reply -> state.answer(reply, state::status));
            step = null;
        }
    }

    /** Fails the running step, and owes no ticks for the time until the next {@link #run}. */
    void halt(Refusal reason) {
        paced = false;
        if (step != null) {
            step.replies().forEach(reply -> reply.completeExceptionally(reason));
            step = null;
        }
    }

    /** Asks for the turn in which the next tick runs, if one is coming. */
    void schedule(SerialExecutor executor) {
        executor.setHeavy(step != null
                || timer.usualNanos() > HEAVY_NANOS
                || state.world().agentCount() > HEAVY_AGENTS);
        if (step != null) {
            executor.wake();
        } else if (paced) {
            executor.wakeAt(pacer.deadline());
        }
    }
}
