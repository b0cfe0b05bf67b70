package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Effects;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs one tick of a world. */
final class Tick {
    private static final int AGENTS_PER_CHUNK = 512;
    private static final int PAGES_PER_CHUNK = AGENTS_PER_CHUNK / Page.ROWS;

    /** What one thread works with. */
    private record Hand(Agent cursor, Survey survey) {}

    private final Parts world;
    private final Stage stage;
    private final Aftermath aftermath;
    private final List<Hand> hands = new ArrayList<>();
    private final List<Effects> buffers = new ArrayList<>();
    private final Crew.Job sense = this::sense;
    private final Crew.Job act = this::act;
    private final Crew.Job publish = this::publish;

    Tick(Parts world) {
        this.world = world;
        stage = world.stage;
        aftermath = new Aftermath(world);
    }

    void run(Crew crew, Consumer<Phase> finished) {
        stage.clock().advance(world.paused);
        if (world.paused) {
            return;
        }
        equip(crew);

        world.locator.prepareTick(crew);
        finished.accept(Phase.INDEX);

        crew.share(chunks(stage.living().size(), AGENTS_PER_CHUNK), sense);
        // Only errors can come of looking. They go first, because the agent may act on another thread.
        aftermath.apply(buffers);
        finished.accept(Phase.SENSE);

        int pageChunks = chunks(stage.population().pageCount(), PAGES_PER_CHUNK);
        crew.share(pageChunks, act);
        crew.share(pageChunks, publish);
        world.locator.everybodyMoved();
        finished.accept(Phase.ACT);

        aftermath.apply(buffers);
        finished.accept(Phase.EFFECTS);

        world.paths.serve();
        finished.accept(Phase.PATHS);
    }

    /** Goes in cell order, so that one agent's neighbours are still in the cache for the next. */
    private void sense(int hand, int chunk) {
        int end = Math.min(stage.living().size(), (chunk + 1) * AGENTS_PER_CHUNK);
        hands.get(hand).survey().run(chunk * AGENTS_PER_CHUNK, end);
    }

    /** Goes in storage order. */
    private void act(int hand, int chunk) {
        Agent cursor = hands.get(hand).cursor();
        Population population = stage.population();
        int end = Math.min(population.pageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int number = chunk * PAGES_PER_CHUNK; number < end; number++) {
            Page page = population.page(number);
            if (page != null) {
                Breed breed = world.breeds.of(page.kind());

                for (long rows = page.occupied(); rows != 0; rows &= rows - 1) {
                    breed.act(cursor.at(page, Long.numberOfTrailingZeros(rows)));
                }
            }
        }
    }

    private void publish(int hand, int chunk) {
        int end = Math.min(stage.population().pageCount(), (chunk + 1) * PAGES_PER_CHUNK);
        for (int number = chunk * PAGES_PER_CHUNK; number < end; number++) {
            stage.population().publishPositions(number);
        }
    }

    private void equip(Crew crew) {
        while (hands.size() < crew.hands()) {
            Agent cursor = new Agent(stage);
            hands.add(new Hand(cursor, new Survey(world.breeds, cursor, AGENTS_PER_CHUNK)));
            buffers.add(cursor.effects());
        }
    }

    private static int chunks(int items, int perChunk) {
        return (items + perChunk - 1) / perChunk;
    }
}
