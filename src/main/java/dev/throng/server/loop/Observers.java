package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A world's observers. The world's thread calls them, and one that throws is closed without harming the rest. */
final class Observers {
    private static final Logger log = LoggerFactory.getLogger(Observers.class);

    private final List<WorldObserver> all = new CopyOnWriteArrayList<>();

    /** Any thread. */
    boolean isEmpty() {
        return all.isEmpty();
    }

    void add(WorldObserver observer) {
        all.add(observer);
    }

    void remove(WorldObserver observer) {
        all.remove(observer);
    }

    void showAll(World world, WorldObserver.Cause cause, ClockMode clock, Consumer<Runnable> gate) {
        for (WorldObserver observer : all) {
            show(observer, world, cause, clock, gate);
        }
    }

    void show(
            WorldObserver observer, World world, WorldObserver.Cause cause, ClockMode clock, Consumer<Runnable> gate) {
        try {
            Runnable release = observer.observe(world, cause, clock == ClockMode.MANUAL);
            if (release != null) {
                gate.accept(release);
            }
        } catch (RuntimeException | Error e) {
            log.error("An observer failed and is closed", e);
            all.remove(observer);
            guarded(() -> observer.closed(false));
        }
    }

    void rolledBack() {
        all.forEach(observer -> guarded(observer::rolledBack));
    }

    void closeAll(boolean deleted) {
        all.forEach(observer -> guarded(() -> observer.closed(deleted)));
        all.clear();
    }

    private static void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            log.error("An observer failed", e);
        }
    }
}
