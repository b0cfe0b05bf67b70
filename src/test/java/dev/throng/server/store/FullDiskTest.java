package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldObserver;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.health.contributor.Status;

/** SQLite's own cap on the file's size gives the very error that a full disk does. */
@Timeout(60)
class FullDiskTest {
    private static final List<Command> LARGE_BATCH = Collections.nCopies(2000, new DamageCommand(1, 0.01, null));

    @TempDir
    Path data;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = new Rig(data);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private void fillDisk() {
        rig.number("PRAGMA max_page_count = 1");
    }

    private void makeRoom() {
        rig.number("PRAGMA max_page_count = 1000000");
        eventually(() -> health().equals(Status.UP));
    }

    private Status health() {
        return new StoreConfiguration().storeHealthIndicator(rig.store).health().getStatus();
    }

    @Test
    void aChangeThatCannotBeStoredIsUndone() {
        LiveWorld world = rig.brawl("clock: manual");
        LiveWorld undurable = rig.brawl("name: undurable, clock: manual, durable: false");
        step(world, 12);
        String before = checksum(world);
        fillDisk();

        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> LiveWorld.await(world.submit(LARGE_BATCH, "key")));

        assertThat(health()).isEqualTo(Status.DOWN);
        assertThat(checksum(world)).isEqualTo(before);
        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> apply(world, new DespawnCommand(1)));
        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> step(world, 1));
        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> rig.create("name: more"));
        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> rig.putArchetype("more", "{}"));
        assertThat(step(undurable, 1).tick()).isEqualTo(1);

        makeRoom();

        assertThat(LiveWorld.await(world.submit(LARGE_BATCH, "key")).replayed()).isFalse();
        assertThat(rig.archetypes.library().names()).containsExactly("brawler");
        String after = checksum(world);
        rig.close();
        rig = new Rig(data);
        assertThat(checksum(rig.worlds.get("arena"))).isEqualTo(after);
    }

    @Test
    void aRealtimeWorldHoldsAndThenGoesOn() {
        LiveWorld world = rig.brawl("tick_rate: 240");
        Queue<String> seen = new ConcurrentLinkedQueue<>();
        world.addObserver(new WorldObserver() {
            @Override
            public Runnable observe(World state, Cause cause, boolean manual) {
                return cause == Cause.TICK ? null : () -> seen.add(cause.name());
            }

            @Override
            public void rolledBack() {
                seen.add("rolled back");
            }

            @Override
            public void closed(boolean deleted) {}
        });
        // A rollback would drop a report that still waits for the journal.
        eventually(() -> !seen.isEmpty());
        fillDisk();

        assertRefused(Refusal.Kind.UNAVAILABLE, "full", () -> LiveWorld.await(world.submit(LARGE_BATCH, null)));

        long held = read(world, World::tick);
        LiveWorld clock = rig.create("{name: clock, tick_rate: 240, durable: false}");
        eventually(() -> clock.status().tick() > 30);
        assertThat(read(world, World::snapshot).tick()).isEqualTo(held);
        assertThat(world.status().fault()).contains("full");
        assertThat(seen).containsExactly("ATTACHED", "rolled back", "ATTACHED");

        makeRoom();

        eventually(() -> world.status().tick() > held && world.status().fault() == null);
    }
}
