package dev.throng.engine.crowd;

import dev.throng.engine.agent.Bodies;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.state.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * The phase in which the bodies of a world walk. A step reads other bodies only from the index of the living, which
 * holds them as they were when the tick began. So steps may be taken in any order, and on any thread.
 */
public final class Walking {
    /** Hears of each step that moves a body, on any thread. */
    public interface Listener {
        void walked(long ref, double fromX, double fromY, double fromZ);
    }

    /** What one thread works with. {@code refs} is scratch for one chunk. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Worker(BodyStep step, long[] refs, Prefetcher prefetcher) {}

    private final Environment environment;
    private final Population population;
    private final Listener listener;
    private final List<Worker> threads = new ArrayList<>();
    private final Workers.Job step = this::step;
    private final Workers.Job passOnNudges = (worker, chunk) -> passOnNudges(chunk);

    // By page, a bit for each row.
    private long[] underWay = {};
    private long[] gaitChanged = {};

    public Walking(Environment environment, Listener listener) {
        this.environment = environment;
        this.listener = listener;
        population = environment.population();
    }

    /** Call before the trees run. */
    public void prepare(int threadCount) {
        if (underWay.length * Page.ROWS != population.capacity()) {
            // A change of the capacity wakes everybody, and so all bodies will step.
            underWay = new long[population.capacity() / Page.ROWS];
            gaitChanged = new long[underWay.length];
        }
        while (threads.size() < threadCount) {
            threads.add(new Worker(
                    new BodyStep(environment), new long[Population.AGENTS_PER_CHUNK], new Prefetcher(population)));
        }
    }

    /**
     * Turns the orders of some sleeping rows of a page to where the agents that they follow are now.
     *
     * @return the rows that are nearly there, and so have to think
     */
    public long followGoals(int worker, int page, long rows) {
        Walker body = threads.get(worker).step().body();
        long nearlyDone = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            body.at(population.firstRef(page, left));
            nearlyDone |= Order.followGoal(body) ? 0 : Long.lowestOneBit(left);
        }
        return nearlyDone;
    }

    /** Some rows of a page have been given new orders. */
    public void ordered(int page, long rows) {
        underWay[page] |= rows;
    }

    public void run(Workers workers) {
        workers.share(population.activeChunks(), step);
        workers.share(population.activeChunks(), passOnNudges);
        environment.locator().everybodyMoved();
    }

    /** The rows of a page that have just started or stopped walking. */
    public long gaitChanged(int page) {
        return gaitChanged[page];
    }

    /** Goes in storage order, so that no two threads write to one cache line. */
    private void step(int worker, int chunk) {
        environment.allowance().checkTime();
        Worker thread = threads.get(worker);
        int count = 0;
        for (int position = population.chunkStart(chunk); position < population.chunkStart(chunk + 1); position++) {
            int page = population.activePage(position);
            underWay[page] &= population.activeRows(page);
            count = population.listRefs(page, underWay[page], thread.refs(), count);
        }
        thread.prefetcher().fetchBodies(thread.refs(), count);

        for (int position = population.chunkStart(chunk); position < population.chunkStart(chunk + 1); position++) {
            stepPage(thread.step(), population.activePage(position));
        }
    }

    private void stepPage(BodyStep step, int page) {
        long moved = 0;
        long changed = 0;
        long goesOn = 0;
        for (long rows = underWay[page]; rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            long outcome = step.of(population.firstRef(page, rows)).take();
            if ((outcome & BodyStep.MOVED) != 0) {
                Walker body = step.body();
                listener.walked(body.ref(), body.x(), body.y(), body.z());
                moved |= 1L << row;
            }
            changed |= (outcome / BodyStep.GAIT_CHANGED & 1) << row;
            goesOn |= (outcome / BodyStep.UNDER_WAY & 1) << row;
        }
        population.sleepers().walked(page, moved);
        gaitChanged[page] = changed;
        underWay[page] = goesOn;
    }

    private void passOnNudges(int chunk) {
        Bodies bodies = population.bodies();
        for (int position = population.chunkStart(chunk); position < population.chunkStart(chunk + 1); position++) {
            int page = population.activePage(position);
            for (long rows = bodies.takeNudges(page); rows != 0; rows &= rows - 1) {
                long ref = population.firstRef(page, rows);
                bodies.setStance(ref, bodies.stance(ref) | Stance.NUDGED);
                population.sleepers().wake(ref);
            }
        }
    }
}
