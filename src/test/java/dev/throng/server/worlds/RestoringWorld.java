package dev.throng.server.worlds;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import dev.throng.server.TestServer;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.store.Progress;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldLabel;
import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.springframework.test.util.ReflectionTestUtils;

/** A stored world of 10 ticks a second, whose restore waits until the thread that made it lets it finish. */
public final class RestoringWorld implements AutoCloseable {
    private final TestServer server;
    private final String name;
    private final ReentrantReadWriteLock history;

    public RestoringWorld(TestServer server, String name) {
        this.server = server;
        this.name = name;
        WorldServices services = server.bean(WorldServices.class);
        Value document = Format.YAML.parse("tick_rate: 10", Limits.DEFAULT);
        WorldSpec spec = WorldReader.read(document, name, List.of(), Limits.DEFAULT);
        World world = World.create(spec, services.version().library(), Limits.DEFAULT);
        Progress progress = new Progress(0, ClockMode.MANUAL, 0, true, null);
        StoredWorld stored = services.store().create(WorldLabel.ofNew(name, "", null), world.snapshot(), progress, 0);
        history = (ReentrantReadWriteLock) ReflectionTestUtils.getField(stored, "history");
        history.writeLock().lock();
        server.bean(Worlds.class).addStored(LiveWorld.restore(stored, services));
    }

    public void finish() {
        if (history.isWriteLockedByCurrentThread()) {
            history.writeLock().unlock();
        }
    }

    @Override
    public void close() {
        finish();
        server.api().delete("/worlds/" + name);
    }
}
