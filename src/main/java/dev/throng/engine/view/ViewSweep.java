package dev.throng.engine.view;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.state.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the agents in many circles, each agent once, in one pass over the storage on all threads. It needs no spatial
 * index, which the commands before the next tick would outdate.
 */
final class ViewSweep {
    private static final int PAGES_PER_CHUNK = 32;
    private static final int CIRCLES_PER_CHUNK = 16;
    private static final Comparator<AgentView> BY_ID = Comparator.comparingLong(AgentView::id);

    /** What one thread works with, and what it has seen in each circle. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Reader(Agent cursor, Prefetcher prefetcher, long[] refs, List<List<AgentView>> seen) {}

    private final Environment world;
    private final Population population;
    private final List<Circle> circles;
    private final CircleGrid grid;
    private final Function<Agent, AgentView> view;

    /** By page, the only rows worth a look. A world with dormancy is too large to go through. */
    private final long @Nullable [] candidates;

    ViewSweep(Environment world, List<Circle> circles, Function<Agent, AgentView> view) {
        this.world = world;
        this.circles = circles;
        this.view = view;
        population = world.population();
        grid = new CircleGrid(circles);
        candidates = population.dormant() == null ? null : searchIndex();
    }

    /** For each circle, in id order; or no list once more than {@code most} have been seen. */
    List<List<AgentView>> run(Agent cursor, long most) {
        AtomicLong left = new AtomicLong(most);
        Workers workers = world.locator().workers();
        int chunks = (population.pageCount() + PAGES_PER_CHUNK - 1) / PAGES_PER_CHUNK;
        List<Reader> readers = new ArrayList<>(List.of(reader(cursor)));
        while (readers.size() < Math.min(workers.threads(), chunks)) {
            readers.add(reader(Agent.reader(world)));
        }
        workers.share(chunks, (worker, chunk) -> {
            int end = Math.min(population.pageCount(), (chunk + 1) * PAGES_PER_CHUNK);
            long allowed = left.get();
            long count = 0;
            for (int number = chunk * PAGES_PER_CHUNK; number < end && count <= allowed; number++) {
                count += read(number, readers.get(worker));
            }
            left.addAndGet(-count);
        });
        if (left.get() < 0) {
            return List.of();
        }
        List<List<AgentView>> seen = readers.get(0).seen();
        workers.share((seen.size() + CIRCLES_PER_CHUNK - 1) / CIRCLES_PER_CHUNK, (worker, chunk) -> {
            int end = Math.min(seen.size(), (chunk + 1) * CIRCLES_PER_CHUNK);
            for (int circle = chunk * CIRCLES_PER_CHUNK; circle < end; circle++) {
                for (Reader other : readers.subList(1, readers.size())) {
                    seen.get(circle).addAll(other.seen().get(circle));
                }
                seen.get(circle).sort(BY_ID);
            }
        });
        return seen;
    }

    int[] count() {
        int[] counts = new int[circles.size()];
        population.roster().stream().forEach(ref -> {
            double x = population.x(ref);
            double y = population.y(ref);
            for (int circle : grid.near(x, y)) {
                counts[circle] += grid.holds(circle, x, y) ? 1 : 0;
            }
        });
        return counts;
    }

    private Reader reader(Agent cursor) {
        return new Reader(
                cursor,
                new Prefetcher(population),
                new long[Page.ROWS],
                Stream.<List<AgentView>>generate(ArrayList::new)
                        .limit(circles.size())
                        .toList());
    }

    private long[] searchIndex() {
        long[] rows = new long[population.pageCount()];
        for (Circle circle : circles) {
            for (long ref : world.locator().around(circle.center(), circle.radius())) {
                rows[Refs.seat(ref) / Page.ROWS] |= 1L << (Refs.seat(ref) % Page.ROWS);
            }
        }
        return rows;
    }

    /** Returns how many entries it added. */
    private int read(int number, Reader reader) {
        Page page = candidates != null && candidates[number] == 0 ? null : population.page(number);
        if (page == null) {
            return 0;
        }
        int count = 0;
        long inView = candidates == null ? rowsInView(page) : candidates[number];
        int listed = population.listRefs(number, inView, reader.refs(), 0);
        reader.prefetcher().fetchAgents(reader.refs(), listed);
        for (int i = 0; i < listed; i++) {
            Agent agent = reader.cursor().at(reader.refs()[i]);
            AgentView read = view.apply(agent);
            double x = population.x(agent.ref());
            double y = population.y(agent.ref());
            for (int circle : grid.near(x, y)) {
                if (grid.holds(circle, x, y)) {
                    reader.seen().get(circle).add(read);
                    count++;
                }
            }
        }
        return count;
    }

    private long rowsInView(Page page) {
        long inView = 0;
        for (long rows = page.occupied(); rows != 0; rows &= rows - 1) {
            long ref = population.firstRef(page.number(), rows);
            if (grid.anyHolds(population.x(ref), population.y(ref))) {
                inView |= Long.lowestOneBit(rows);
            }
        }
        return inView;
    }
}
