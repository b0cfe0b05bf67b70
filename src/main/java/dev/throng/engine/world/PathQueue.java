package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.moving.Route;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.space.path.PathFinder;
import java.io.IOException;

/**
 * The agents that wait for a path. They are served oldest first, within a budget of search steps for each tick. Those
 * that only ask again because the level has changed get what the others leave of it.
 */
final class PathQueue {
    static final SectionType SECTION = SectionType.original("paths");

    private final ArchetypeRunners runners;
    private final Agent cursor;
    private final ScratchLongs waiting = new ScratchLongs();
    private final ScratchLongs passedOver = new ScratchLongs();
    private final PathFinder finder = new PathFinder();

    PathQueue(Environment environment, ArchetypeRunners runners) {
        this.runners = runners;
        cursor = new Agent(environment);
    }

    void add(long ref) {
        waiting.add(ref);
    }

    void serve() {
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

    private void serveFrom(ScratchLongs queue, boolean onlyUrgent) {
        int served = 0;
        while (served < queue.size() && finder.steps() < PathFinder.STEPS_PER_TICK) {
            long ref = cursor.others().current(queue.get(served++));
            Route route = ref == Refs.NONE ? null : runners.of(ref).compiled.route();
            if (route != null && onlyUrgent && route.canWait(cursor.at(ref))) {
                passedOver.add(ref);
            } else if (route != null) {
                route.serve(cursor.at(ref), finder);
            }
        }
        queue.dropFirst(served);
    }

    long estimatedBytes() {
        return waiting.estimatedBytes() + passedOver.estimatedBytes() + finder.estimatedBytes();
    }

    /** Those that still exist, oldest request first. */
    SavedSection save() {
        long[] ids = waiting.stream()
                .filter(ref -> cursor.others().current(ref) != Refs.NONE)
                .map(Refs::id)
                .toArray();
        return new SavedSection(SECTION, out -> out.putLongs(ids));
    }

    void restore(Decoder in) throws IOException {
        for (long id : in.getLongs()) {
            add(cursor.others().roster().find(id));
        }
    }
}
