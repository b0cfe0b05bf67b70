package dev.throng.engine.tick;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.memory.ValueChanges;
import dev.throng.engine.navigation.RegionEvents;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.state.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The passes of a tick over all agents. Threads share each in chunks, and each thread has its own cursor. */
final class AgentPasses {
    private static final int AGENTS_PER_CHUNK = 512;
    private static final int PAGES_PER_CHUNK = AGENTS_PER_CHUNK / Page.ROWS;

    private static final int INTENTS_ALWAYS_KEPT = 256;
    private static final int TICKS_BEFORE_SHRINKING = 32;

    /** What one thread works with. {@code lookers} is scratch for one chunk. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Worker(Agent cursor, long[] lookers, Prefetcher prefetcher, ValueChanges changes) {}

    private final Environment environment;
    private final EventLog events;
    private final ArchetypeRunners runners;
    private final RegionEvents regions;
    private final List<Worker> threads = new ArrayList<>();
    private final List<Intents> buffers = new ArrayList<>();
    private final Workers.Job sense = this::senseChunk;
    private final Workers.Job act = this::actChunk;
    private final Workers.Job publish = this::publishChunk;
    private IntentApplier applier;
    private int sparseTicks;
    private long levelRevision;

    AgentPasses(Environment environment, EventLog events) {
        this.environment = environment;
        this.events = events;
        runners = environment.system(ArchetypeRunners.class);
        regions = environment.system(RegionEvents.class);
        applier = new IntentApplier(environment, events);
    }

    /** Brings up to date what the agents will read of each other. */
    void index(Workers workers) {
        addWorkers(workers);
        wakeAllIfLevelChanged();
        environment.locator().prepareTick(workers);
        freezeMotions();
    }

    void sense(Workers workers) {
        workers.share(chunks(environment.living().size(), AGENTS_PER_CHUNK), sense);
        countValues();
        // Only errors can come of looking. They go first, because the agent may act on another thread.
        applier.apply(buffers);
    }

    void act(Workers workers) {
        int pageChunks = chunks(environment.population().activePageCount(), PAGES_PER_CHUNK);
        workers.share(pageChunks, act);
        environment.population().motions().thaw();
        workers.share(pageChunks, publish);
        countValues();
        environment.locator().everybodyMoved();
    }

    void applyIntents() {
        int intents = sum(Intents::size);
        applier.apply(buffers);
        shrinkAfterBurst(intents);
    }

    /** How many intents its buffers keep between ticks. */
    int intentsKept() {
        return sum(Intents::capacity);
    }

    /** Forgets what a broken tick had yet to do. */
    void abandon() {
        environment.allowance().allowAll();
        environment.population().sleepers().wakeAll();
        environment.population().motions().thaw();
        countValues();
        dropBuffers();
        environment.locator().everybodyMoved();
    }

    /** Goes in cell order, so that one agent's neighbours are still in the cache for the next. */
    private void senseChunk(int worker, int chunk) {
        environment.allowance().checkTime();
        SpatialIndex living = environment.living();
        Agent cursor = threads.get(worker).cursor();
        long[] lookers = threads.get(worker).lookers();
        int end = Math.min(living.size(), (chunk + 1) * AGENTS_PER_CHUNK);
        int looking = 0;
        // Whose turn it is cannot be predicted, so the list fills without a branch on it.
        for (int entry = chunk * AGENTS_PER_CHUNK; entry < end; entry++) {
            long ref = living.key(entry);
            lookers[looking] = ref;
            looking += runners.of(ref).looksNow(ref, cursor.clock()) ? 1 : 0;
        }
        threads.get(worker).prefetcher().fetchSenses(lookers, looking);
        for (int i = 0; i < looking; i++) {
            runners.of(lookers[i]).look(cursor.at(lookers[i]));
        }
    }

    /** Goes in storage order. */
    private void actChunk(int worker, int chunk) {
        Agent cursor = threads.get(worker).cursor();
        Population population = environment.population();
        int end = Math.min(population.activePageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int position = chunk * PAGES_PER_CHUNK; position < end; position++) {
            int number = population.activePage(position);
            Page page = population.page(number);
            if (page != null && page.hasDormant()) {
                actAmongDormant(cursor, page);
            } else if (page != null) {
                ArchetypeRunner runner = runners.of(page.type());
                environment.allowance().checkTime();
                long awake = page.occupied() & ~population.sleepers().passTick(number);
                long gliders = population.sleepers().gliders(number);
                threads.get(worker).prefetcher().fetch(page, awake | gliders);
                for (long rows = gliders; rows != 0; rows &= rows - 1) {
                    runner.glide(cursor.at(page, Long.numberOfTrailingZeros(rows)));
                }
                for (long rows = awake; rows != 0; rows &= rows - 1) {
                    runner.act(cursor.at(page, Long.numberOfTrailingZeros(rows)));
                }
            }
        }
    }

    /** Does nothing that goes through the whole page, of which most rows may be dormant. */
    private void actAmongDormant(Agent cursor, Page page) {
        ArchetypeRunner runner = runners.of(page.type());
        Population population = environment.population();
        environment.allowance().checkTime();
        for (long rows = page.active(); rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            long ref = population.refAt(page, row);
            if (!population.sleepers().sleepsThroughTick(ref)) {
                runner.act(cursor.at(page, row));
            } else if (population.sleepers().glides(ref)) {
                runner.glide(cursor.at(page, row));
            }
        }
    }

    private void publishChunk(int worker, int chunk) {
        Population population = environment.population();
        int end = Math.min(population.activePageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int position = chunk * PAGES_PER_CHUNK; position < end; position++) {
            regions.publishPositions(
                    population.activePage(position), threads.get(worker).cursor());
        }
    }

    private void wakeAllIfLevelChanged() {
        if (levelRevision != environment.level().revision()) {
            levelRevision = environment.level().revision();
            environment.population().sleepers().wakeAll();
        }
    }

    private void freezeMotions() {
        if (runners.anyInUse(runner -> runner.compiled.readsMotion())) {
            environment.population().motions().freeze();
        } else {
            environment.population().motions().release();
        }
    }

    private void countValues() {
        for (int i = 0; i < threads.size(); i++) {
            threads.get(i).changes().apply();
        }
    }

    private void shrinkAfterBurst(int intents) {
        boolean isSparse = sum(Intents::capacity) > 2L * buffers.size() * Math.max(intents, INTENTS_ALWAYS_KEPT);
        sparseTicks = isSparse ? sparseTicks + 1 : 0;
        if (sparseTicks == TICKS_BEFORE_SHRINKING) {
            dropBuffers();
        }
    }

    private void dropBuffers() {
        threads.clear();
        buffers.clear();
        applier = new IntentApplier(environment, events);
        sparseTicks = 0;
    }

    private int sum(ToIntFunction<Intents> measure) {
        int sum = 0;
        for (int i = 0; i < buffers.size(); i++) {
            sum += measure.applyAsInt(buffers.get(i));
        }
        return sum;
    }

    private void addWorkers(Workers workers) {
        // A small world gets no buffers for threads that it has no chunks for.
        int needed = Math.max(1, chunks(environment.population().pageCount(), PAGES_PER_CHUNK));
        while (threads.size() < Math.min(needed, workers.threads())) {
            ValueChanges changes =
                    new ValueChanges(environment.population().values(), environment.allowance()::checkMemory);
            Agent cursor = new Agent(environment, changes);
            Prefetcher prefetcher = new Prefetcher(environment.population());
            threads.add(new Worker(cursor, new long[AGENTS_PER_CHUNK], prefetcher, changes));
            buffers.add(cursor.intents());
        }
    }

    private static int chunks(int items, int perChunk) {
        return (items + perChunk - 1) / perChunk;
    }
}
