package dev.throng.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.error.Refusal;
import dev.throng.server.feed.FeedClients;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.store.Rig;
import dev.throng.server.worlds.Worlds;
import io.micrometer.core.instrument.LongTaskTimer;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.util.FileSystemUtils;

/**
 * Empties every {@link TestServer} that outlives a test, so that no test can depend on another. It applies to all tests,
 * through junit-platform.properties. Only counters that belong to no world, such as those of requests, keep their values.
 */
public final class ServerCleanup implements BeforeEachCallback {
    @Override
    public void beforeEach(ExtensionContext context) {
        // JUnit closes the store last, after the test's own clean-up and its @AutoClose fields.
        AutoCloseable cleanup = ServerCleanup::emptyAll;
        context.getStore(ExtensionContext.Namespace.GLOBAL).put(ServerCleanup.class, cleanup);
    }

    /** If that fails, so does the test that has just run, and the servers are closed to spare the later ones. */
    static void emptyAll() {
        List<TestServer> servers = TestServer.running();
        if (servers.stream().allMatch(ServerCleanup::isEmpty)) {
            return;
        }
        try {
            // It repeats because a request that was under way, or a file that was being read, can still add something.
            await("the servers to be emptied after the test")
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(10))
                    .atMost(Duration.ofMinutes(1))
                    .ignoreException(Refusal.class)
                    .untilAsserted(() -> {
                        // All worlds go first, since one member of a cluster may use another's archetypes.
                        servers.forEach(ServerCleanup::deleteWorlds);
                        servers.forEach(ServerCleanup::deleteArchetypes);
                        servers.forEach(
                                server -> assertThat(Contents.of(server)).isEqualTo(Contents.NONE));
                    });
        } catch (RuntimeException | Error e) {
            servers.forEach(TestServer::close);
            throw e;
        }
    }

    private static boolean isEmpty(TestServer server) {
        return Contents.of(server).equals(Contents.NONE);
    }

    private static void deleteWorlds(TestServer server) {
        Worlds worlds = server.bean(Worlds.class);
        worlds.all().forEach(world -> worlds.delete(world.name()));
    }

    /** One that another extends or includes has to wait for a later round. */
    private static void deleteArchetypes(TestServer server) {
        server.configFiles().forEach(FileSystemUtils::deleteRecursively);
        Archetypes archetypes = server.bean(Archetypes.class);
        archetypes.catchUp();
        ArchetypeLibrary library = archetypes.library();
        library.names().stream()
                .filter(name -> library.usersOf(name).isEmpty())
                .forEach(name -> archetypes.delete(name, Rig.ALWAYS));
    }

    /** Requests are counted first, so that whatever an ended one has made is seen. */
    private record Contents(
            int requests, int worlds, int archetypes, int files, int fileFaults, int feedClients, long memory) {
        static final Contents NONE = new Contents(0, 0, 0, 0, 0, 0, 0);

        static Contents of(TestServer server) {
            Archetypes archetypes = server.bean(Archetypes.class);
            return new Contents(
                    server.bean(MeterRegistry.class).find("http.server.requests.active").longTaskTimers().stream()
                            .mapToInt(LongTaskTimer::activeTasks)
                            .sum(),
                    server.bean(Worlds.class).all().size(),
                    archetypes.library().names().size(),
                    server.configFiles().size(),
                    archetypes.fileFaults().size(),
                    FeedClients.count(server),
                    server.bean(WorldServices.class).memory().reserved());
        }
    }
}
