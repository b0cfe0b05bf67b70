package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Intents;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import java.util.ArrayList;
import java.util.List;

/** Runs one tick of a world. */
final class Tick {
    private static final int AGENTS_PER_CHUNK = 512;
    private static final int PAGES_PER_CHUNK = AGENTS_PER_CHUNK / Page.ROWS;

    /** What one thread works with. */
    private record Worker(Agent cursor, SensePass sensePass) {}

    private final WorldParts world;
    private final Environment environment;
    private final List<Worker> threads = new ArrayList<>();
    private final List<Intents> buffers = new ArrayList<>();
    private final Workers.Job sense = this::sense;
    private final Workers.Job act = this::act;
    private final Workers.Job publish = this::publish;
    private IntentApplier applier;

    Tick(WorldParts world) {
        this.world = world;
        environment = world.environment;
        applier = new IntentApplier(world);
    }

    void run(Workers workers, Supervisor supervisor) {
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

    /** Forgets what a broken tick had yet to do. */
    private void abandon() {
        environment.allowance().allowAll();
        threads.clear();
        buffers.clear();
        applier = new IntentApplier(world);
        world.locator.everybodyMoved();
        world.lifeCycle.finishDepartures();
    }

    private void runPhases(Workers workers, Supervisor supervisor) {
        addWorkers(workers);

        world.locator.prepareTick(workers);
        supervisor.finished(Phase.INDEX);

        workers.share(chunks(environment.living().size(), AGENTS_PER_CHUNK), sense);
        // Only errors can come of looking. They go first, because the agent may act on another thread.
        applier.apply(buffers);
        supervisor.finished(Phase.SENSE);

        int pageChunks = chunks(environment.population().pageCount(), PAGES_PER_CHUNK);
        workers.share(pageChunks, act);
        workers.share(pageChunks, publish);
        world.locator.everybodyMoved();
        supervisor.finished(Phase.ACT);

        applier.apply(buffers);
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
        int end = Math.min(population.pageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int number = chunk * PAGES_PER_CHUNK; number < end; number++) {
            Page page = population.page(number);
            if (page != null) {
                ArchetypeRunner runner = world.runners.of(page.type());
                environment.allowance().checkTime();
                for (long rows = page.occupied(); rows != 0; rows &= rows - 1) {
                    runner.act(cursor.at(page, Long.numberOfTrailingZeros(rows)));
                }
            }
        }
    }

    private void publish(int worker, int chunk) {
        int end = Math.min(environment.population().pageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int number = chunk * PAGES_PER_CHUNK; number < end; number++) {
            environment.population().publishPositions(number);
        }
    }

    private void addWorkers(Workers workers) {
        while (threads.size() < workers.threads()) {
            Agent cursor = new Agent(environment);
            threads.add(new Worker(cursor, new SensePass(world.runners, cursor, AGENTS_PER_CHUNK)));
            buffers.add(cursor.intents());
        }
    }

    private static int chunks(int items, int perChunk) {
        return (items + perChunk - 1) / perChunk;
    }
}
