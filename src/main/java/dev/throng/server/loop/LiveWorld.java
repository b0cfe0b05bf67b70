package dev.throng.server.loop;

import dev.throng.engine.command.Command;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.debug.BreakpointList;
import dev.throng.server.loop.debug.Breakpoints;
import dev.throng.server.loop.timing.TickStats;
import dev.throng.server.loop.timing.TickTimer;
import dev.throng.server.memory.WorldMemory;
import dev.throng.server.metrics.FeedMeters;
import dev.throng.server.metrics.WorldMeters;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.store.Codec;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.StoredWorld;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The handle through which other threads reach a running world.
 *
 * <p>No public method blocks. Functions run on the world's thread between two ticks, and must return immutable data. Futures
 * complete in order once the state that they show is on disk, or fail with a {@link Refusal}. Their callbacks run on a
 * loop or store thread and must not block. A malformed idempotency key is thrown at once.
 */
public final class LiveWorld {
    /** So many commands hold about as much memory as a request does. */
    private static final int COMMANDS_PER_PLACE = 64;

    /** A slow world's batches wait within a fifth of the budget, or they would leave none for other worlds' requests. */
    private static final int BATCH_PLACES = (int) (ServerLimits.budget() / 5 / ServerLimits.BYTES_PER_REQUEST);

    private final WorldIdentity identity;
    private final WorldMeters meters;
    private final TickSupervisor supervisor;
    private final WorldOutput output;
    private final Breakpoints breakpoints = new Breakpoints();
    private final WorldLoop loop;
    private final int mostRequests;
    private final Semaphore queuePlaces;
    private final Semaphore batchPlaces = new Semaphore(BATCH_PLACES);
    private final Lock copying = new ReentrantLock(true);
    private volatile long lastUsed = System.nanoTime();
    private volatile boolean ended;

    private LiveWorld(WorldIdentity identity, WorldServices services, WorldMemory memory) {
        this.identity = identity;
        this.output = new WorldOutput(identity.unreadStatus(null));
        this.meters = new WorldMeters(services.meters(), identity.name(), () -> status().fault() != null);
        this.supervisor = new TickSupervisor(services, memory, new TickTimer(meters));
        this.loop = new WorldLoop(identity, services, supervisor, output, meters, breakpoints);
        this.mostRequests = services.limits().queuedRequests();
        this.queuePlaces = new Semaphore(mostRequests);
    }

    public static LiveWorld of(WorldIdentity identity, WorldServices services, Recovered start, WorldMemory memory) {
        LiveWorld world = new LiveWorld(identity, services, memory);
        world.loop.load(start);
        return world;
    }

    /** Returns at once, while the world is read on its own thread. */
    public static LiveWorld restore(StoredWorld stored, WorldServices services) {
        LiveWorld world = new LiveWorld(
                new WorldIdentity(
                        stored.label(), stored, false, services.store().memberName()),
                services,
                new WorldMemory(services.memory()));
        world.loop.restore();
        return world;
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

    /** As last released, so at least as new as any reply. */
    public WorldStatus status() {
        return output.status;
    }

    public TickStats stats() {
        return supervisor.timer().stats(status().tickRate());
    }

    public FeedMeters feedMeters() {
        return meters.feed();
    }

    /** The names of the archetypes that it holds. */
    public List<String> archetypes() {
        return output.archetypes;
    }

    /** {@code reader} must not change the world. */
    public <T> CompletableFuture<T> read(Function<World, T> reader) {
        return ask((world, reply) -> world.state().answer(reply, reader));
    }

    public CompletableFuture<Receipt> submit(List<Command> commands, @Nullable String idempotencyKey) {
        return submit(commands, idempotencyKey, (world, receipt) -> receipt);
    }

    /** Applies the commands, and then reads the world with {@code then}, between the same two ticks. */
    public <T> CompletableFuture<T> submit(
            List<Command> commands, @Nullable String idempotencyKey, BiFunction<World, Receipt, T> then) {
        RequestKey key = RequestKey.of(idempotencyKey, () -> Codec.COMMANDS.encodeSorted(commands));
        int places = Math.min(BATCH_PLACES, commands.size() / COMMANDS_PER_PLACE);
        if (!batchPlaces.tryAcquire(places)) {
            return CompletableFuture.failedFuture(new Refusal(
                    Refusal.Kind.BUSY,
                    "too many commands wait for this world; try again, or give the server more memory with -Xmx"));
        }
        CompletableFuture<T> answer = ask((world, reply) -> {
            Receipt receipt = world.state().submit(commands, key);
            meters.received(receipt.replayed() ? 0 : commands.size());
            world.state().answer(reply, changed -> then.apply(changed, receipt));
        });
        return places == 0 ? answer : answer.whenComplete((value, failure) -> batchPlaces.release(places));
    }

    /** Runs a manual world for this many ticks. A breakpoint, or a switch to the realtime clock, ends it early. */
    public CompletableFuture<WorldStatus> step(int ticks, @Nullable String idempotencyKey) {
        RequestKey key = RequestKey.of(idempotencyKey, () -> ("step " + ticks).getBytes(StandardCharsets.UTF_8));
        return ask((world, reply) -> world.ticker().startStep(ticks, key, reply));
    }

    /** Null leaves a setting as it is. */
    public CompletableFuture<WorldStatus> configure(
            @Nullable ClockMode clock, @Nullable Boolean paused, @Nullable Boolean hotReload) {
        return ask((world, reply) -> {
            WorldState state = world.state();
            state.requireWritable();
            if (paused != null && paused != state.world().paused()) {
                state.submit(List.of(new SetPausedCommand(paused)), null);
            }
            if (clock != null && clock != state.clock()) {
                world.ticker().setClock(clock);
                // No tick may follow to bring a client with a low rate its last frame.
                state.showAll(WorldObserver.Cause.COMMANDS);
            }
            if (hotReload != null) {
                state.setHotReload(hotReload);
            }
            state.answerWithStatus(reply);
        });
    }

    /** Reads or changes the world's breakpoints. */
    public CompletableFuture<BreakpointList> debug(BiFunction<Breakpoints, World, BreakpointList> action) {
        return read(world -> action.apply(breakpoints, world));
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
        loop.request(reply, world -> world.state().answer(reply, reader));
        return reply;
    }

    /** Runs {@code work} once this world's earlier copies are done. While it waits it counts as a queued request. */
    public <T> T copyInTurn(Supplier<T> work) {
        if (!queuePlaces.tryAcquire()) {
            throw queueIsFull();
        }
        copying.lock();
        try {
            queuePlaces.release();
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

    /** Tells whether the world came into memory when the server started, or when it was made. */
    public CompletableFuture<Boolean> firstRestore() {
        return loop.firstRestore();
    }

    /** Throws a {@link Refusal} if the world is known to be unreadable. */
    public void requireRestorable() {
        String fault = status().fault();
        if (fault != null && !loop.firstRestore().getNow(true)) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, fault);
        }
    }

    /** Other threads may use only its methods for any thread. */
    public WorldMemory memory() {
        return supervisor.memory();
    }

    public void startClock() {
        loop.start();
    }

    /** Completes once a durable world has handed the store its last snapshot. */
    public CompletableFuture<Void> stop(Refusal reason) {
        ended = true;
        meters.close();
        return loop.close(reason);
    }

    /** Cuts short whatever the world is doing. Its name and its series are free at once. */
    public CompletableFuture<Void> delete() {
        return stop(new Refusal(Refusal.Kind.NOT_FOUND, "world " + Spelling.quote(name()) + " was deleted"));
    }

    public boolean hasEnded() {
        return ended;
    }

    /** For a world that does not {@link #stop} by itself. A tick that this cuts short is run again at the next start. */
    public void cancelWork() {
        supervisor.cancel();
    }

    /** How long it has made no progress. */
    public long stalledNanos() {
        return loop.stalledNanos();
    }

    public void touch() {
        lastUsed = System.nanoTime();
    }

    public boolean isIdleFor(Duration time) {
        return output.observers.isEmpty()
                && queuePlaces.availablePermits() == mostRequests
                && System.nanoTime() - lastUsed > time.toNanos();
    }

    /** Runs on the world's thread, and sees to it that {@code reply} completes. */
    private interface Action<T> {
        void run(WorldLoop.Loaded world, CompletableFuture<T> reply);
    }

    /** A request holds its place until it is answered, so the bound covers the gate and the journal too. */
    private <T> CompletableFuture<T> ask(Action<T> action) {
        touch();
        if (!queuePlaces.tryAcquire()) {
            return CompletableFuture.failedFuture(queueIsFull());
        }
        CompletableFuture<T> reply = new CompletableFuture<>();
        CompletableFuture<T> result = reply.whenComplete((value, failure) -> queuePlaces.release());
        loop.request(reply, world -> action.run(world, reply));
        return result;
    }
}
