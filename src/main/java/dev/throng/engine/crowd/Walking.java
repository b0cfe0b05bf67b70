package dev.throng.engine.crowd;

import dev.throng.engine.agent.Bodies;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.index.SpatialIndex;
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
    private final Workers.Job stepAlone = this::stepAlone;
    private final Workers.Job stepInCrowd = this::stepInCrowd;
    private final Workers.Job conclude = this::conclude;

    // By page, a bit for each row.
    private long[] underWay = {};
    private long[] inCrowd = {};
    private long[] gaitChanged = {};

    /** By seat, what came of its step. */
    private byte[] outcomes = {};

    public Walking(Environment environment, Listener listener) {
        this.environment = environment;
        this.listener = listener;
        population = environment.population();
    }

    /** Call before the trees run. */
    public void prepare(int threadCount) {
        if (outcomes.length != population.capacity()) {
            // A change of the capacity wakes everybody, and so all bodies will step.
            outcomes = new byte[population.capacity()];
            underWay = new long[outcomes.length / Page.ROWS];
            inCrowd = new long[underWay.length];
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
        workers.share(population.activeChunks(), stepAlone);
        workers.share(Workers.chunks(environment.living().size(), Population.AGENTS_PER_CHUNK), stepInCrowd);
        workers.share(population.activeChunks(), conclude);
        environment.locator().everybodyMoved();
    }

    /** The rows of a page that have just started or stopped walking. */
    public long gaitChanged(int page) {
        return gaitChanged[page];
    }

    /** Steps the bodies that need not look round, in the order in which they lie in memory, and notes the others. */
    private void stepAlone(int worker, int chunk) {
        environment.allowance().checkTime();
        long[] refs = threads.get(worker).refs();
        int count = 0;
        for (int position = population.chunkStart(chunk); position < population.chunkStart(chunk + 1); position++) {
            int page = population.activePage(position);
            underWay[page] &= population.activeRows(page);
            inCrowd[page] = 0;
            count = population.listRefs(page, underWay[page], refs, count);
        }
        threads.get(worker).prefetcher().fetchBodies(refs, count);
        BodyStep step = threads.get(worker).step();
        for (int i = 0; i < count; i++) {
            int seat = Refs.seat(refs[i]);
            if (step.of(refs[i]).looksRound()) {
                inCrowd[seat / Page.ROWS] |= 1L << seat;
            } else {
                take(step);
            }
        }
    }

    /** Steps the others in cell order, so that one body's neighbours are still in the cache for the next. */
    private void stepInCrowd(int worker, int chunk) {
        environment.allowance().checkTime();
        SpatialIndex living = environment.living();
        long[] refs = threads.get(worker).refs();
        int count = 0;
        int end = Math.min(living.size(), (chunk + 1) * Population.AGENTS_PER_CHUNK);
        // Who looks round cannot be predicted, so the list fills without a branch on it.
        for (int entry = chunk * Population.AGENTS_PER_CHUNK; entry < end; entry++) {
            refs[count] = living.key(entry);
            int seat = Refs.seat(refs[count]);
            count += (int) (inCrowd[seat / Page.ROWS] >>> seat) & 1;
        }
        threads.get(worker).prefetcher().fetchBodies(refs, count);
        BodyStep step = threads.get(worker).step();
        for (int i = 0; i < count; i++) {
            take(step.of(refs[i]));
        }
    }

    /** Gathers what came of the steps, and passes on the nudges. */
    private void conclude(int worker, int chunk) {
        for (int position = population.chunkStart(chunk); position < population.chunkStart(chunk + 1); position++) {
            int page = population.activePage(position);
            long moved = 0;
            long changed = 0;
            long goesOn = 0;
            for (long rows = underWay[page]; rows != 0; rows &= rows - 1) {
                int row = Long.numberOfTrailingZeros(rows);
                long outcome = outcomes[page * Page.ROWS + row];
                moved |= (outcome / BodyStep.MOVED & 1) << row;
                changed |= (outcome / BodyStep.GAIT_CHANGED & 1) << row;
                goesOn |= (outcome / BodyStep.UNDER_WAY & 1) << row;
            }
            population.sleepers().walked(page, moved);
            gaitChanged[page] = changed;
            underWay[page] = goesOn;
            passOnNudges(page);
        }
    }

    private void passOnNudges(int page) {
        Bodies bodies = population.bodies();
        for (long rows = bodies.takeNudges(page); rows != 0; rows &= rows - 1) {
            long ref = population.firstRef(page, rows);
            bodies.setStance(ref, bodies.stance(ref) | Stance.NUDGED);
            population.sleepers().wake(ref);
        }
    }

    private void take(BodyStep step) {
        int outcome = step.take();
        Walker body = step.body();
        outcomes[Refs.seat(body.ref())] = (byte) outcome;
        if ((outcome & BodyStep.MOVED) != 0) {
            listener.walked(body.ref(), body.x(), body.y(), body.z());
        }
    }
}
