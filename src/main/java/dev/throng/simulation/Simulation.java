package dev.throng.simulation;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.world.HeapLimit;
import dev.throng.engine.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;

/** Plays a world over consecutive seeds. The results do not depend on the number of threads. */
public final class Simulation {
    /** How many runs may wait for each thread. Finished ones hold memory until those before them are in. */
    private static final int BACKLOG = 8;

    private final WorldSpec spec;
    private final ArchetypeLibrary library;

    private final HeapLimit heap;
    private final long bytesAtStart;
    private final SortedSet<String> teams;

    /** Throws {@link InvalidDocumentException} if a spawn is refused, the world is too large, or there is nobody to fight. */
    public Simulation(WorldSpec spec, ArchetypeLibrary library, HeapLimit heap) {
        // A run has no players to keep anybody awake.
        this.spec = spec.withDormancy(null);
        this.library = library;

        this.heap = heap;
        World world = heap.create(spec, library, Limits.DEFAULT);
        bytesAtStart = world.estimatedBytes();
        teams = new TreeSet<>(world.query().livingByTeam().keySet());
        if (teams.size() < 2) {
            String found = teams.isEmpty()
                    ? "it spawns no living agent"
                    : "all its agents are on " + Spelling.quote(teams.first());
            throw new InvalidDocumentException(
                    List.of(new Fault("spawns", 0, "a balance run needs at least two teams, but " + found)));
        }
        if (!Match.hasHostiles(world, teams)) {
            throw new InvalidDocumentException(List.of(new Fault(
                    "teams", 0, "a balance run needs two hostile teams, but none of those that it spawns are")));
        }
    }

    public SortedSet<String> teams() {
        return Collections.unmodifiableSortedSet(teams);
    }

    /**
     * Plays from the world's own seed on. {@code progress} hears how many runs are done, on the calling thread.
     *
     * @throws StoppedException if a run outgrows the heap
     */
    public Balance play(int runs, double maxSeconds, int mostThreads, IntConsumer progress) {
        int threads = (int) Math.max(1, Math.min(mostThreads, heap.bytes() / bytesAtStart));
        Semaphore shares = new Semaphore(threads, true);
        long mostTicks = new Clock(spec.tickRate(), 0, 0).ticksIn(maxSeconds);
        long started = System.nanoTime();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Queue<CompletableFuture<Match.Result>> pending = new ArrayDeque<>();
        List<Run> finished = new ArrayList<>();
        Score total = new Score();
        try {
            // Results are added in the order of their seeds, because sums of doubles depend on the order.
            while (finished.size() < runs) {
                while (finished.size() + pending.size() < runs && pending.size() < BACKLOG * threads) {
                    WorldSpec seeded = spec.withSeed(spec.seed() + finished.size() + pending.size());
                    pending.add(CompletableFuture.supplyAsync(() -> play(seeded, mostTicks, shares, threads), pool));
                }
                Match.Result result = pending.remove().join();
                finished.add(result.run());
                total.add(result.score());
                progress.accept(finished.size());
            }
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof StoppedException stopped ? stopped : failed;
        } finally {
            pool.shutdownNow();
        }
        return new Balance(
                Summary.of(spec, maxSeconds, finished, total, library),
                List.copyOf(finished),
                Timeline.of(total, finished, spec.tickRate()),
                (System.nanoTime() - started) / 1e9);
    }

    /** A run has one thread's share of the heap. If it outgrows that, it is played again alone, with all the shares. */
    private Match.Result play(WorldSpec seeded, long mostTicks, Semaphore shares, int threads) {
        for (int taken = 1; ; taken = threads) {
            try {
                shares.acquire(taken);
            } catch (InterruptedException e) {
                throw new CancellationException();
            }
            try {
                HeapLimit limit = new HeapLimit(heap.bytes() * taken / threads);
                return Match.play(World.create(seeded, library, Limits.DEFAULT), mostTicks, limit);
            } catch (StoppedException tooLarge) {
                if (taken == threads) {
                    throw new StoppedException("with seed " + seeded.seed() + ", " + tooLarge.getMessage());
                }
            } finally {
                shares.release(taken);
            }
        }
    }
}
