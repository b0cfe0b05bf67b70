package dev.throng.server.loop;

import dev.throng.engine.command.Command;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.debug.Breakpoint;
import dev.throng.server.loop.journal.RequestKey;
import dev.throng.server.loop.timing.TickStats;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.Codec;
import dev.throng.server.store.Recovered;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The handle through which other threads reach a running world.
 *
 * <p>No public method blocks. Functions run on the world's thread between two ticks, and must return immutable data. Futures
 * complete in order once the state that they show is on disk, or fail with a {@link Refusal}. Their callbacks run on a
 * loop or store thread and must not block.
 */
public final class LiveWorld {
    private final WorldIdentity identity;
    private final WorldLoop loop;
    private final WorldState state;
    private final int mostRequests;
    private final Semaphore room;
    private final Lock copying = new ReentrantLock(true);
    private volatile long lastUsed = System.nanoTime();

    public LiveWorld(WorldIdentity identity, WorldServices services, Recovered start, MemoryBudget.Account memory) {
        this.identity = identity;
        this.loop = new WorldLoop(identity, services, start, memory);
        this.state = loop.state();
        this.mostRequests = services.limits().queuedRequests();
        this.room = new Semaphore(mostRequests);
    }

    /** Waits for a future, and throws what it failed with. */
    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public String name() {
        return identity.name();
    }

    public int tickRate() {
        return status().tickRate();
    }

    /** As last released, so at least as new as any reply. */
    public WorldStatus status() {
        return state.releasedStatus();
    }

    public TickStats stats() {
        return loop.ticker().timer().stats();
    }

    /** {@code reader} must not change the world. */
    public <T> CompletableFuture<T> read(Function<World, T> reader) {
        return ask(reply -> state.answer(reply, () -> reader.apply(state.world())));
    }

    public CompletableFuture<Receipt> submit(List<Command> commands, @Nullable String idempotencyKey) {
        return submit(commands, idempotencyKey, (world, receipt) -> receipt);
    }

    /** Applies the commands, and then reads the world with {@code then}, between the same two ticks. */
    public <T> CompletableFuture<T> submit(
            List<Command> commands, @Nullable String idempotencyKey, BiFunction<World, Receipt, T> then) {
        return askOnce(idempotencyKey, () -> Codec.COMMANDS.encodeSorted(commands), (key, reply) -> {
            Receipt receipt = state.submit(commands, key);
            loop.meters().received(receipt.replayed() ? 0 : commands.size());
            state.answer(reply, () -> then.apply(state.world(), receipt));
        });
    }

    /** Runs a manual world for this many ticks. A breakpoint, or a switch to the realtime clock, ends it early. */
    public CompletableFuture<WorldStatus> step(int ticks, @Nullable String idempotencyKey) {
        return askOnce(
                idempotencyKey,
                () -> ("step " + ticks).getBytes(StandardCharsets.UTF_8),
                (key, reply) -> loop.ticker().startStep(ticks, key, reply));
    }

    /** Null leaves a setting as it is. */
    public CompletableFuture<WorldStatus> configure(@Nullable ClockMode clock, @Nullable Boolean paused) {
        return ask(reply -> {
            state.requireWritable();
            if (paused != null && paused != state.world().paused()) {
                state.submit(List.of(new Command.SetPaused(paused)), null);
            }
            if (clock != null) {
                loop.ticker().setClock(clock);
            }
            state.answer(reply, state::status);
        });
    }

    public CompletableFuture<List<Breakpoint>> breakpoints() {
        return read(loop.ticker().breakpoints()::list);
    }

    /** Gives all of the world's breakpoints. */
    public CompletableFuture<List<Breakpoint>> addBreakpoint(Breakpoint breakpoint) {
        return read(world -> loop.ticker().breakpoints().add(world, breakpoint));
    }

    /** Gives the remaining breakpoints. */
    public CompletableFuture<List<Breakpoint>> removeBreakpoint(Breakpoint breakpoint) {
        return read(world -> loop.ticker().breakpoints().remove(world, breakpoint));
    }

    public void addObserver(WorldObserver observer) {
        loop.addObserver(observer);
    }

    public void removeObserver(WorldObserver observer) {
        touch();
        loop.removeObserver(observer);
    }

    /** A read for the server itself, which a full queue does not refuse. It sees the latest archetypes. */
    public <T> CompletableFuture<T> inspect(Function<World, T> reader) {
        CompletableFuture<T> reply = new CompletableFuture<>();
        loop.request(reply, () -> {
            state.reload();
            state.answer(reply, () -> reader.apply(state.world()));
        });
        return reply;
    }

    /** Runs {@code work} once this world's earlier copies are done. While it waits it counts as a queued request. */
    public <T> T copyInTurn(Supplier<T> work) {
        if (!room.tryAcquire()) {
            throw queueIsFull();
        }
        copying.lock();
        try {
            room.release();
            return work.get();
        } finally {
            copying.unlock();
        }
    }

    private Refusal queueIsFull() {
        return new Refusal(
                Refusal.Kind.BUSY,
                "the world's queue is full: " + Limits.past(mostRequests, "waiting requests", "queued-requests"));
    }

    public WorldIdentity identity() {
        return identity;
    }

    public WorldLoop loop() {
        return loop;
    }

    public void touch() {
        lastUsed = System.nanoTime();
    }

    public boolean isIdleFor(Duration time) {
        return state.observers().isEmpty()
                && room.availablePermits() == mostRequests
                && System.nanoTime() - lastUsed > time.toNanos();
    }

    /** The request's fingerprint is taken here, off the world's thread. */
    private <T> CompletableFuture<T> askOnce(
            @Nullable String keyText,
            Supplier<byte[]> request,
            BiConsumer<@Nullable RequestKey, CompletableFuture<T>> action) {
        try {
            RequestKey key = RequestKey.of(keyText, request);
            return ask(reply -> action.accept(key, reply));
        } catch (Refusal badKey) {
            return CompletableFuture.failedFuture(badKey);
        }
    }

    /** A request holds its place until it is answered, so the bound covers the gate and the journal too. */
    @SuppressWarnings("FutureReturnValueIgnored") // the callback passes both outcomes on
    private <T> CompletableFuture<T> ask(Consumer<CompletableFuture<T>> action) {
        touch();
        if (!room.tryAcquire()) {
            return CompletableFuture.failedFuture(queueIsFull());
        }
        CompletableFuture<T> reply = new CompletableFuture<>();
        CompletableFuture<T> result = new CompletableFuture<>();
        reply.whenComplete((value, failure) -> {
            room.release();
            if (failure == null) {
                result.complete(value);
            } else {
                result.completeExceptionally(failure);
            }
        });
        loop.request(reply, () -> action.accept(reply));
        return result;
    }
}
