package dev.throng.server.worlds;

import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.Settings;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Deletes each temporary fork once nobody has read or watched it for a while. */
@Component
public final class TemporaryForks implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(TemporaryForks.class);

    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("throng-forks-"));
    private final Worlds worlds;
    private final Duration idle;

    @SuppressWarnings("FutureReturnValueIgnored") // the sweep reports its own failures
    public TemporaryForks(Worlds worlds, Settings settings) {
        this.worlds = worlds;
        this.idle = settings.temporaryIdle();
        long period = Math.max(10, idle.toMillis() / 10);
        sweeper.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.MILLISECONDS);
    }

    private void sweep() {
        for (LiveWorld world : worlds.all()) {
            try {
                if (world.identity().temporary() && world.isIdleFor(idle)) {
                    worlds.delete(world);
                }
            } catch (RuntimeException | Error e) {
                log.warn("The temporary fork '{}' could not be deleted: {}", world.name(), e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        sweeper.shutdown();
    }
}
