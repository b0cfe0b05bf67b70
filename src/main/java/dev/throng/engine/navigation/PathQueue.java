package dev.throng.engine.navigation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.moving.Route;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import java.io.IOException;

/**
 * The agents that wait for a path. They are served oldest first, within a budget of search steps for each tick. Those
 * that only ask again because the level has changed get what the others leave of it.
 */
public final class PathQueue implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new PathQueue(environment))
            .tickingIn(Phase.PATHS)
            .savedAs(SectionType.original("paths"));

    private final ArchetypeRunners runners;
    private final Agent cursor;
    private final ScratchLongs waiting = new ScratchLongs();
    private final ScratchLongs passedOver = new ScratchLongs();
    private final PathFinder finder = new PathFinder();

    private PathQueue(Environment environment) {
        runners = environment.system(ArchetypeRunners.class);
        cursor = new Agent(environment);
    }

    public void add(long ref) {
        waiting.add(ref);
    }

    @Override
    public void tick(Workers workers) {
        finder.beginTick();
        serveFrom(waiting, true);
        if (passedOver.size() > 0) {
            serveFrom(passedOver, false);
            waiting.stream().forEach(passedOver::add);
            waiting.clear();
            passedOver.stream().forEach(waiting::add);
            passedOver.clear();
        }
    }

    /** A stopped tick loses its intents, and with them requests that their routes count as made. */
    @Override
    public void abandonTick() {
        waiting.clear();
        passedOver.clear();
        cursor.population().roster().stream().forEach(ref -> {
            Route route = runners.of(ref).compiled.route();
            if (route != null && route.isWaiting(cursor.at(ref))) {
                waiting.add(ref);
            }
        });
    }

    private void serveFrom(ScratchLongs queue, boolean onlyUrgent) {
        int served = 0;
        while (served < queue.size() && finder.steps() < PathFinder.STEPS_PER_TICK) {
            long ref = cursor.population().current(queue.get(served++));
            Route route = ref == Refs.NONE ? null : runners.of(ref).compiled.route();
            if (route != null && onlyUrgent && route.canWait(cursor.at(ref))) {
                passedOver.add(ref);
            } else if (route != null) {
                route.serve(cursor.at(ref), finder);
            }
        }
        queue.dropFirst(served);
    }

    /** Those that still exist, oldest request first. */
    @Override
    public SavedSection.Body save(CopyBuffers buffers) {
        long[] ids = waiting.stream()
                .filter(ref -> cursor.population().current(ref) != Refs.NONE)
                .map(Refs::id)
                .toArray();
        return out -> out.putLongs(ids);
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        for (long id : in.getLongs()) {
            add(cursor.population().roster().find(id));
        }
    }
}
