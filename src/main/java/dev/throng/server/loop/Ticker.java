package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.timing.Pacer;
import dev.throng.server.loop.timing.SerialExecutor;
import dev.throng.server.metrics.WorldMeters;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.RequestKey;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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
    private final TickSupervisor supervisor;
    private final WorldMeters meters;
    private final Pacer pacer;
    private @Nullable Step step;
    private boolean paced;

    Ticker(WorldState state, TickSupervisor supervisor, WorldMeters meters) {
        this.state = state;
        this.supervisor = supervisor;
        this.meters = meters;
        this.pacer = new Pacer(state.world().tickRate());
    }

    /** A retried step goes on to the tick that the first attempt aimed at. */
    void startStep(int ticks, @Nullable RequestKey key, CompletableFuture<WorldStatus> reply) {
        KeyedReply earlier = state.earlierReply(key);
        long target = earlier == null ? state.world().tick() + ticks : earlier.tick();
        if (target <= state.world().tick()) {
            state.answerWithStatus(reply);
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
            endStep(state::answerWithStatus);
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
            if (tickStopsTheClock() || state.world().tick() >= step.target()) {
                endStep(state::answerWithStatus);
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
            paced = !tickStopsTheClock();
            long end = System.nanoTime();
            long dropped = pacer.advance(end);
            if (pacer.isDue(end)) {
                meters.overran(dropped);
            }
        }
    }

    private boolean tickStopsTheClock() {
        long nanos = supervisor.tick(state.world());
        boolean hitBreakpoint = state.ticked(nanos);
        if (!supervisor.memory().settle(state.bytes())) {
            String fault =
                    "the clock was stopped, because " + supervisor.memory().outgrown();
            state.stopClock(fault);
            endStep(reply -> state.refuse(reply, new Refusal(Refusal.Kind.CONFLICT, fault)));
            return true;
        }
        return hitBreakpoint;
    }

    /** Fails the running step, and owes no ticks for the time until the next {@link #run}. */
    void halt(Refusal reason) {
        paced = false;
        endStep(reply -> reply.completeExceptionally(reason));
    }

    private void endStep(Consumer<CompletableFuture<WorldStatus>> answer) {
        if (step != null) {
            step.replies().forEach(answer);
            step = null;
        }
    }

    /** Asks for the turn in which the next tick runs, if one is coming. */
    void schedule(SerialExecutor executor) {
        executor.setHeavy(step != null
                || supervisor.timer().usualNanos() > HEAVY_NANOS
                || state.world().agentCount() > HEAVY_AGENTS);
        if (step != null) {
            executor.wake();
        } else if (paced) {
            executor.wakeAt(pacer.deadline());
        }
    }
}
