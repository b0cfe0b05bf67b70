package dev.throng.server.loop;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.WorldObserver.Cause;
import dev.throng.server.loop.debug.Breakpoints;
import dev.throng.server.loop.journal.JournalPersistence;
import dev.throng.server.loop.journal.KeyedReplies;
import dev.throng.server.loop.journal.Persistence;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.Progress;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.StoredWorld;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A world in memory, kept in step with its journal: every change is journalled here, and everything that leaves waits
 * for that. It belongs to the world's thread, and a rollback replaces it.
 */
final class WorldState {
    private static final Logger log = LoggerFactory.getLogger(WorldState.class);

    private final WorldIdentity identity;
    private final WorldServices services;
    private final TickSupervisor supervisor;
    private final WorldOutput output;
    private final Breakpoints breakpoints;
    private final World world;
    private final Persistence persistence;
    private final KeyedReplies replies;

    private Progress progress;

    /** {@code wake} asks for a turn, from any thread. */
    WorldState(
            WorldIdentity identity,
            WorldServices services,
            TickSupervisor supervisor,
            WorldOutput output,
            Breakpoints breakpoints,
            Recovered start,
            Runnable wake) {
        this.identity = identity;
        this.services = services;
        this.supervisor = supervisor;
        this.output = output;
        this.breakpoints = breakpoints;
        StoredWorld stored = identity.stored();
        world = start.world();
        breakpoints.attach(world);
        progress = start.progress();
        persistence = stored == null
                ? Persistence.NONE
                : new JournalPersistence(services.store(), services.memory(), stored, start, output.gate, wake);
        replies = new KeyedReplies(services.limits().idempotencyKeys(), start.replies());
        supervisor.memory().loaded(bytes());
        output.archetypes = world.archetypes();
        output.status = status();
    }

    World world() {
        return world;
    }

    ClockMode clock() {
        return progress.clock();
    }

    long bytes() {
        return world.estimatedBytes() + replies.estimatedBytes();
    }

    /** Why changes cannot be stored just now, or null if they can. */
    @Nullable
    Refusal writeRefusal() {
        return persistence.writeRefusal();
    }

    /** Why the world is ahead of its journal, or null if it is not. */
    @Nullable
    Refusal loss() {
        return persistence.loss();
    }

    WorldStatus status() {
        Refusal writeRefusal = writeRefusal();
        String fault = writeRefusal == null ? progress.fault() : writeRefusal.getMessage();
        return identity.status(world, progress, persistence.historyFrom(), breakpoints.hit(), fault);
    }

    void requireWritable() {
        Refusal writeRefusal = writeRefusal();
        if (writeRefusal != null) {
            throw writeRefusal;
        }
    }

    @Nullable
    KeyedReply earlierReply(@Nullable RequestKey key) {
        return replies.find(key);
    }

    Receipt submit(List<Command> commands, @Nullable RequestKey key) {
        KeyedReply earlier = replies.find(key);
        if (earlier != null) {
            return new Receipt(earlier.tick(), earlier.outcomes(), true);
        }
        requireWritable();
        if (!onlyDespawn(commands)) {
            // Even commands that reserve nothing add events.
            supervisor.memory().requireMargin();
            if (key != null) {
                reserveKey(commands.size());
            }
        }
        long start = System.nanoTime();
        CommandRunner runner = new CommandRunner(world, services.version(), supervisor);
        List<Outcome> outcomes = runner.apply(commands);
        // A request that changed nothing is safe to repeat, and may then succeed.
        KeyedReply reply = key != null && outcomes.stream().anyMatch(Outcome.Done.class::isInstance)
                ? replies.add(key, world.tick(), outcomes)
                : null;
        record(runner, reply, start);
        return new Receipt(world.tick(), outcomes, false);
    }

    private static boolean onlyDespawn(List<Command> commands) {
        for (Command command : commands) {
            if (!(command instanceof DespawnCommand)) {
                return false;
            }
        }
        return true;
    }

    /** Remembers that the step with this key ends at {@code tick}. */
    void rememberStep(RequestKey key, long tick) {
        reserveKey(0);
        persistence.record(progress, List.of(), replies.add(key, tick, List.of()));
    }

    /** To make room by forgetting an older key would let its retry apply twice. */
    private void reserveKey(int commands) {
        if (!supervisor.memory().tryReserve(replies.bytesToAdd(commands))) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "the worlds' memory (throng.limits.memory) has no room for another idempotency key. Send this without"
                            + " one, delete worlds, lower throng.limits.idempotency-keys, or raise the heap (-Xmx)");
        }
    }

    /** Takes in what has changed in the archetype library. */
    void reload() {
        LibraryVersion version = services.version();
        if (version.lastChange() > progress.libraryChange() && progress.hotReload() && writeRefusal() == null) {
            long start = System.nanoTime();
            CommandRunner runner = new CommandRunner(world, version, supervisor);
            runner.reload(identity.name(), progress.libraryChange());
            progress = progress.reloaded(version.lastChange());
            record(runner, null, start);
        }
    }

    private void record(CommandRunner runner, @Nullable KeyedReply reply, long start) {
        List<Command> applied = runner.applied();
        supervisor.memory().settle(bytes());
        if (!applied.isEmpty()) {
            supervisor.memory().changedByCommands();
            if (runner.changedArchetypes()) {
                archetypesChanged();
            }
            persistence.record(progress, applied, reply);
            persistence.worked(System.nanoTime() - start);
            showAll(Cause.COMMANDS);
        }
    }

    private void archetypesChanged() {
        output.archetypes = world.archetypes();
        breakpoints.followReload(world);
    }

    void setClock(ClockMode clock) {
        progress = progress.on(clock);
    }

    void setHotReload(boolean takesReloads) {
        progress = progress.withHotReload(takesReloads);
        reload();
    }

    /** Notes a finished tick, and tells whether it hit a breakpoint, which stops the clock. */
    boolean ticked(long nanos) {
        progress = progress.ticked(world.tick());
        boolean hitBreakpoint = breakpoints.checkTick(world);
        if (hitBreakpoint) {
            setClock(ClockMode.MANUAL);
        }
        persistence.ticked(progress);
        persistence.worked(nanos);
        showAll(Cause.TICK);
        return hitBreakpoint;
    }

    void stopClock(String fault) {
        log.warn("World '{}' stands at tick {}: {}", identity.name(), progress.tick(), fault);
        progress = progress.stoppedBy(fault);
    }

    /** Carries on with what a tick or a command left when it was cut short, for want of a store to return to. */
    void keepAsItIs() {
        progress = progress.at(world.tick());
        supervisor.memory().settle(bytes());
        archetypesChanged();
    }

    void showAll(Cause cause) {
        output.observers.showAll(world, cause, clock(), this::release);
    }

    void attach(WorldObserver observer) {
        output.observers.show(observer, world, Cause.ATTACHED, clock(), this::release);
    }

    /** Completes {@code reply} once the present state is safe, with the answer or with what asking for it throws. */
    <T> void answer(CompletableFuture<T> reply, Function<World, T> answer) {
        Runnable completion;
        try {
            T value = answer.apply(world);
            completion = () -> reply.complete(value);
        } catch (RuntimeException | Error e) {
            completion = () -> reply.completeExceptionally(e);
        }
        publishStatus();
        output.gate.pass(persistence.entryFor(progress), completion, reply::completeExceptionally);
    }

    void answerWithStatus(CompletableFuture<WorldStatus> reply) {
        answer(reply, unused -> status());
    }

    /** A refusal shows the state too, so it waits as an answer does. */
    void refuse(CompletableFuture<?> reply, Refusal refusal) {
        answer(reply, unused -> {
            throw refusal;
        });
    }

    private void publishStatus() {
        WorldStatus status = status();
        release(() -> output.status = status);
    }

    private void release(Runnable shown) {
        output.gate.pass(persistence.entryFor(progress), shown, null);
    }

    /** Returns false if a snapshot waits for memory, and so needs another turn. */
    boolean endTurn() {
        publishStatus();
        return persistence.checkpoint(world, progress, replies.oldestNumber(), false);
    }

    /** Ends the journal, lets out what it has made safe, and fails the rest. With {@code saves}, stores a last snapshot. */
    void close(Refusal reason, boolean saves) {
        try {
            persistence.stopAt(progress);
            if (saves) {
                persistence.checkpoint(world, progress, replies.oldestNumber(), true);
            }
        } finally {
            output.gate.reset(Objects.requireNonNullElse(loss(), reason));
        }
    }
}
