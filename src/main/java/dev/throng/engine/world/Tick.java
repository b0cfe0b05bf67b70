package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.combat.SharedWork;
import dev.throng.engine.tree.TokenGrants;
import dev.throng.engine.value.ValueChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Runs one tick of a world. */
final class Tick {
    private static final int AGENTS_PER_CHUNK = 512;
    private static final int PAGES_PER_CHUNK = AGENTS_PER_CHUNK / Page.ROWS;

    private static final int BYTES_PER_THREAD = 8000;
    private static final int INTENTS_ALWAYS_KEPT = 256;
    private static final int TICKS_BEFORE_SHRINKING = 32;

    /** What one thread works with. */
    private record Worker(Agent cursor, SensePass sensePass, Prefetcher prefetcher, ValueChanges changes) {}

    private final WorldParts world;
    private final Environment environment;
    private final List<Worker> threads = new ArrayList<>();
    private final List<Intents> buffers = new ArrayList<>();
    private final SharedWork.Job sense = this::sense;
    private final SharedWork.Job act = this::act;
    private final SharedWork.Job publish = this::publish;
    private IntentApplier applier;
    private int sparseTicks;
    private long levelRevision;

    Tick(WorldParts world) {
        this.world = world;
        environment = world.environment;
        applier = new IntentApplier(world);
    }

    void run(Workers workers, Supervisor supervisor) {
        if (environment.population().trim()) {
            world.locator.release();
        }
        environment.clock().advance(world.paused);
        if (world.paused) {
            return;
        }
        try {
            runPhases(workers, supervisor);
        } catch (RuntimeException | Error e) {
            abandon();
            throw e;
        }
    }

    /** The heap that its buffers keep between ticks. */
    long estimatedBytes() {
        return (long) BYTES_PER_THREAD * threads.size() + (long) Intents.BYTES_EACH * sum(Intents::capacity);
    }

    /** Forgets what a broken tick had yet to do. */
    private void abandon() {
        environment.allowance().allowAll();
        environment.population().sleepers().wakeAll();
        environment.population().motions().thaw();
        countValues();
        dropBuffers();
        world.regionEvents.forgetCrossings();
        world.levelChanges.forgetSwitches();
        world.locator.everybodyMoved();
        world.lifeCycle.finishDepartures();
    }

    private void runPhases(Workers workers, Supervisor supervisor) {
        addWorkers(workers);
        wakeAllIfLevelChanged();

        if (world.dormancy != null) {
            world.dormancy.update();
        }
        world.locator.prepareTick(workers);
        freezeMotions();
        supervisor.finished(Phase.INDEX);

        workers.share(chunks(environment.living().size(), AGENTS_PER_CHUNK), sense);
        countValues();
        // Only errors can come of looking. They go first, because the agent may act on another thread.
        applier.apply(buffers);
        supervisor.finished(Phase.SENSE);

        int pageChunks = chunks(environment.population().activePageCount(), PAGES_PER_CHUNK);
        workers.share(pageChunks, act);
        environment.population().motions().thaw();
        workers.share(pageChunks, publish);
        countValues();
        world.locator.everybodyMoved();
        supervisor.finished(Phase.ACT);

        int intents = sum(Intents::size);
        long bytesBefore = logAndFightingBytes();
        world.regionEvents.reportCrossings();
        world.fighting.move(workers);
        supervisor.finished(Phase.PROJECTILES);

        applier.apply(buffers);
        world.fighting.landEffects();
        world.lifeCycle.finishDepartures();
        world.levelChanges.applySwitches();
        // Only afterwards, because a stop must not come between a blow and its death. Their sizes are bounded.
        if (logAndFightingBytes() > bytesBefore) {
            environment.allowance().reserve(logAndFightingBytes() - bytesBefore);
        }
        grantTokens();
        shrinkAfterBurst(intents);
        supervisor.finished(Phase.EFFECTS);

        world.paths.serve();
        supervisor.finished(Phase.PATHS);
    }

    /** Goes in cell order, so that one agent's neighbours are still in the cache for the next. */
    private void sense(int worker, int chunk) {
        environment.allowance().checkTime();
        int end = Math.min(environment.living().size(), (chunk + 1) * AGENTS_PER_CHUNK);
        threads.get(worker).sensePass().run(chunk * AGENTS_PER_CHUNK, end);
    }

    /** Goes in storage order. */
    private void act(int worker, int chunk) {
        Agent cursor = threads.get(worker).cursor();
        Population population = environment.population();
        int end = Math.min(population.activePageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int position = chunk * PAGES_PER_CHUNK; position < end; position++) {
            int number = population.activePage(position);
            Page page = population.page(number);
            if (page != null && page.hasDormant()) {
                actAmongDormant(cursor, page);
            } else if (page != null) {
                ArchetypeRunner runner = world.runners.of(page.type());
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
        ArchetypeRunner runner = world.runners.of(page.type());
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

    private void publish(int worker, int chunk) {
        Population population = environment.population();
        int end = Math.min(population.activePageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int position = chunk * PAGES_PER_CHUNK; position < end; position++) {
            world.regionEvents.publishPositions(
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
        if (world.runners.anyInUse(runner -> runner.compiled.readsMotion())) {
            environment.population().motions().freeze();
        } else {
            environment.population().motions().release();
        }
    }

    private void grantTokens() {
        if (world.runners.anyInUse(runner -> !runner.compiled.tokenClaims().isEmpty())) {
            TokenGrants.run(
                    threads.get(0).cursor(),
                    type -> world.runners.of(type).compiled.tokenClaims());
        }
    }

    private long logAndFightingBytes() {
        return world.events.estimatedBytes() + world.fighting.estimatedBytes();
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
        applier = new IntentApplier(world);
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
        while (threads.size() < workers.threads()) {
            ValueChanges changes =
                    new ValueChanges(environment.population().values(), environment.allowance()::reserve);
            Agent cursor = new Agent(environment, changes);
            Prefetcher prefetcher = new Prefetcher(environment.population());
            threads.add(new Worker(
                    cursor, new SensePass(world.runners, cursor, prefetcher, AGENTS_PER_CHUNK), prefetcher, changes));
            buffers.add(cursor.intents());
        }
    }

    private static int chunks(int items, int perChunk) {
        return (items + perChunk - 1) / perChunk;
    }
}
