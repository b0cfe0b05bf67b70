package dev.throng.server.loop;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.WorldObserver.Cause;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.loop.journal.JournalPersistence;
import dev.throng.server.loop.journal.KeyedReplies;
import dev.throng.server.loop.journal.OutputGate;
import dev.throng.server.loop.journal.Persistence;
import dev.throng.server.loop.journal.RequestKey;
import dev.throng.server.loop.timing.SerialExecutor;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.Progress;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.StoredWorld;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world with all that must stay in step with it: its clock, journal, remembered replies and observers. Every change
 * is journalled here, and everything that leaves goes through the gate. It belongs to the world's thread.
 */
final class WorldState {
    private static final int TICKS_BETWEEN_WEIGHINGS = 32;

    private final WorldIdentity identity;
    private final WorldServices services;
    private final OutputGate gate;
    private final SerialExecutor executor;
    private final MemoryBudget.Account memory;
    private final Observers observers = new Observers(release -> release(release, null));

    private World world;
    private Progress progress;
    private Persistence persistence;
    private KeyedReplies replies;
    private @Nullable BreakpointHit hit;
    private @Nullable String fault;
    private volatile WorldStatus released;

    WorldState(
            WorldIdentity identity,
            WorldServices services,
            Recovered start,
            MemoryBudget.Account memory,
            OutputGate gate,
            SerialExecutor executor) {
        this.identity = identity;
        this.services = services;
        this.gate = gate;
        this.executor = executor;
        this.memory = memory;
        adopt(start);
    }

    private void adopt(Recovered start) {
        StoredWorld stored = identity.stored();
        world = start.world();
        progress = start.progress();
        persistence =
                stored == null ? Persistence.NONE : new JournalPersistence(services, stored, start, gate, executor);
        replies = new KeyedReplies(services.limits().idempotencyKeys(), start.replies());
        hit = null;
        released = identity.status(world, progress.clock(), persistence.historyFrom(), null, fault);
        weigh();
    }

    World world() {
        return world;
    }

    ClockMode clock() {
        return progress.clock();
    }

    Persistence persistence() {
        return persistence;
    }

    KeyedReplies replies() {
        return replies;
    }

    Observers observers() {
        return observers;
    }

    /** Any thread. */
    WorldStatus releasedStatus() {
        return released;
    }

    WorldStatus status() {
        Refusal obstacle = persistence.obstacle();
        String trouble = obstacle == null ? fault : obstacle.getMessage();
        return identity.status(world, progress.clock(), persistence.historyFrom(), hit, trouble);
    }

    void requireWritable() {
        Refusal obstacle = persistence.obstacle();
        if (obstacle != null) {
            throw obstacle;
        }
    }

    Receipt submit(List<Command> commands, @Nullable RequestKey key) {
        KeyedReply earlier = replies.find(key);
        if (earlier != null) {
            return new Receipt(earlier.tick(), earlier.outcomes(), true);
        }
        requireWritable();
        long start = System.nanoTime();
        CommandRunner changes = new CommandRunner(world, services.version(), memory);
        List<Outcome> outcomes = commands.stream().map(changes::apply).toList();
        // A request that changed nothing is safe to repeat, and may then succeed.
        boolean keyed = outcomes.stream().anyMatch(Outcome.Done.class::isInstance);
        record(changes, key != null && keyed ? replies.add(key, world.tick(), outcomes) : null, start);
        return new Receipt(world.tick(), outcomes, false);
    }

    /** Remembers that the step with this key ends at {@code tick}. */
    void rememberStep(RequestKey key, long tick) {
        persistence.record(progress, List.of(), replies.add(key, tick, List.of()));
    }

    /** Takes in what has changed in the archetype library. */
    void reload() {
        LibraryVersion version = services.version();
        if (version.lastChange() > progress.libraryChange() && persistence.obstacle() == null) {
            long start = System.nanoTime();
            CommandRunner changes = new CommandRunner(world, version, memory);
            changes.reload(identity.name(), progress.libraryChange());
            progress = new Progress(progress.tick(), progress.clock(), version.lastChange());
            record(changes, null, start);
        }
    }

    private void record(CommandRunner changes, @Nullable KeyedReply reply, long start) {
        weigh();
        if (!changes.applied().isEmpty()) {
            persistence.record(progress, changes.applied(), reply);
            persistence.worked(System.nanoTime() - start);
            observers.showAll(world, Cause.COMMANDS, progress.clock());
        }
    }

    void setClock(ClockMode clock) {
        progress = new Progress(progress.tick(), clock, progress.libraryChange());
    }

    /** Notes a finished tick. A breakpoint's hit stops the clock. */
    void ticked(long nanos, @Nullable BreakpointHit newHit) {
        progress = progress.at(world.tick());
        hit = newHit;
        fault = null;
        if (newHit != null) {
            setClock(ClockMode.MANUAL);
        }
        persistence.ticked(progress);
        persistence.worked(nanos);
        if (world.tick() % TICKS_BETWEEN_WEIGHINGS == 0) {
            weigh();
        }
        observers.showAll(world, Cause.TICK, progress.clock());
    }

    /** Stops the clock after a tick that threw, since the same tick would throw again. */
    void tickFailed(String reason) {
        fault = reason;
        setClock(ClockMode.MANUAL);
    }

    private void weigh() {
        memory.settle(world.estimatedBytes() + replies.estimatedBytes());
    }

    /** Completes {@code reply} once the present state is safe, with the answer or with what asking for it throws. */
    <T> void answer(CompletableFuture<T> reply, Supplier<T> answer) {
        Runnable completion;
        try {
            T value = answer.get();
            completion = () -> reply.complete(value);
        } catch (RuntimeException | Error e) {
            completion = () -> reply.completeExceptionally(e);
        }
        publishStatus();
        release(completion, reply);
    }

    private void publishStatus() {
        WorldStatus status = status();
        release(() -> released = status, null);
    }

    private void release(Runnable output, @Nullable CompletableFuture<?> reply) {
        gate.pass(persistence.ticketFor(progress), output, reply);
    }

    void endTurn() {
        publishStatus();
        persistence.checkpoint(world, progress, replies.oldestNumber(), false);
    }

    /** Returns a durable world to its last committed state, and fails what waits at the gate. */
    void rollBack(Refusal reason) throws IOException {
        StoredWorld stored = identity.stored();
        if (stored != null) {
            drain(reason);
            adopt(stored.recover(
                    services.limits().engine(), services.scheduler().workers()));
            observers.rolledBack();
            observers.showAll(world, Cause.ATTACHED, progress.clock());
        }
    }

    private void drain(Refusal reason) {
        persistence.stopAt(progress);
        gate.reset(Objects.requireNonNullElse(persistence.loss(), reason));
    }

    /** Lets out what waits at the gate and, if the world is {@code intact} and stays, saves it. */
    void close(Refusal reason, boolean deleted, boolean intact) {
        try (memory) {
            persistence.stopAt(progress);
            if (intact && !deleted) {
                persistence.checkpoint(world, progress, replies.oldestNumber(), true);
            }
        } finally {
            drain(reason);
            observers.closeAll(deleted);
        }
    }
}
