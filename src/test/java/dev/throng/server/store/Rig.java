package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.archetypes.Precondition;
import dev.throng.server.archetypes.Saved;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import dev.throng.server.worlds.Peers;
import dev.throng.server.worlds.Reloads;
import dev.throng.server.worlds.SnapshotFile;
import dev.throng.server.worlds.WorldCopier;
import dev.throng.server.worlds.WorldFactory;
import dev.throng.server.worlds.Worlds;
import dev.throng.server.worlds.WorldsLifecycle;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.awaitility.Awaitility;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.util.FileSystemUtils;

/** The server below its web layer, on a real database. */
public final class Rig implements AutoCloseable {
    public static final Precondition ALWAYS = new Precondition(List.of(), List.of());

    /** Uses timers, randomness, animation and perception, so that any slip in a replay shows in the checksum. */
    public static final String BRAWLER = """
            blackboard: {mood: 0}
            modules: {perception: {view_distance: 8, use_fov: false}}
            tree:
              selector:
                - sequence:
                    - condition: ai_can_see
                    - cooldown: {duration: 0.4, child: {deal_damage: {amount: 0.5, range: 8}}}
                - sequence:
                    - set_var: {variable: mood, value: "random(0, 1)"}
                    - time_limit: {time_limit: 0.5, child: wander}
            """;

    public final Settings settings;
    public final MeterRegistry meters;
    public final Database database;
    public final Worlds worlds;
    public final WorldFactory factory;
    public final WorldCopier copier;
    public final WorldServices services;
    public final Archetypes archetypes;
    public final WorldStore store;
    public final WorldsLifecycle lifecycle;
    private boolean closed;

    /** Each setting is written {@code name=value}, without the {@code throng.} prefix. */
    public Rig(Path data, String... settings) {
        this(data, new SimpleMeterRegistry(), settings);
    }

    public Rig(Path data, MeterRegistry meters, String... overrides) {
        Map<String, String> properties =
                new HashMap<>(Map.of("throng.data-dir", data.toString(), "throng.threads", "2"));
        for (String override : overrides) {
            String[] parts = override.split("=", 2);
            properties.put("throng." + parts[0], parts[1]);
        }
        Binder binder = new Binder(new MapConfigurationPropertySource(properties));
        ServerLimits limits = binder.bindOrCreate("throng.limits", ServerLimits.class);
        this.settings = binder.bindOrCreate("throng", Settings.class);
        this.meters = meters;
        StoreSettings remote = binder.bindOrCreate("throng.store", StoreSettings.class);
        database = StoreOpener.open(settings, remote, false);
        store = new WorldStore(database, settings, null);
        MemoryBudget memory =
                new MemoryBudget(ServerLimits.budget(), limits.memory().toBytes());
        services = WorldServices.start(settings, limits, store, memory, meters);
        worlds = new Worlds(limits, store);
        copier = new WorldCopier(services);
        factory = new WorldFactory(worlds, services, copier, Peers.none());
        lifecycle = new WorldsLifecycle(worlds, services);
        archetypes = new Archetypes(
                new ArchetypeStore(database), new Reloads(services, worlds, Peers.none()), limits.engine());
        factory.restoreStored();
        worlds.list().forEach(world -> worlds.find(world.name()).firstRestore().join());
        lifecycle.start();
    }

    public LiveWorld create(String yaml) {
        Value document = Format.YAML.parse(yaml, Limits.DEFAULT);
        WorldSpec spec =
                WorldReader.read(document, "arena", archetypes.library().names(), Limits.DEFAULT);
        return worlds.get(factory.create(spec, null).name());
    }

    /** Two teams of five brawlers, with ids 1 to 10, in a world with these further keys. */
    public LiveWorld brawl(String keys) {
        if (archetypes.library().find("brawler") == null) {
            putArchetype("brawler", BRAWLER);
        }
        return create("""
                {%s, spawns: [{archetype: brawler, count: 5, spread: 6, team: red},
                              {archetype: brawler, count: 5, spread: 6, team: blue}]}
                """.formatted(keys));
    }

    public byte[] export(String world) throws IOException {
        try (SnapshotFile file = copier.export(worlds.get(world))) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            file.writeTo(bytes);
            return bytes.toByteArray();
        }
    }

    public static WorldStatus step(LiveWorld world, int ticks) {
        return LiveWorld.await(world.step(ticks, null));
    }

    public static Outcome apply(LiveWorld world, Command command) {
        return LiveWorld.await(world.submit(List.of(command), null)).outcomes().get(0);
    }

    public static <T> T read(LiveWorld world, Function<World, T> reader) {
        return LiveWorld.await(world.read(reader));
    }

    public static String checksum(LiveWorld world) {
        return read(world, World::snapshot).checksum();
    }

    public static SpawnCommand spawn(String archetype, int count) {
        return SpawnCommand.of(archetype, count, Vec.ZERO, 3, null);
    }

    public static void assertRefused(Refusal.Kind kind, String message, Runnable request) {
        assertThatThrownBy(request::run)
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(kind));
    }

    public static void eventually(BooleanSupplier condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(30))
                .until(condition::getAsBoolean);
    }

    public void sql(String statement) {
        database.write(sql -> sql.update(statement));
    }

    public long number(String query) {
        return database.read(sql -> sql.queryForObject(query, Long.class));
    }

    /** Copies the files as they are now, which is what a crash would leave. */
    public Path crashInto(Path folder) {
        database.exclusively(() -> {
            try {
                FileSystemUtils.copyRecursively(settings.dataDir(), folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return folder;
    }

    /** Runs {@code action} while no commit can happen. */
    public void withDiskStalled(Runnable action) {
        database.exclusively(action);
    }

    /** A clean stop. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (database;
                store;
                services) {
            lifecycle.close();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public Saved putArchetype(String name, String yaml) {
        return archetypes.put(name, Format.YAML, yaml, ALWAYS);
    }

    public void deleteArchetype(String name) {
        archetypes.delete(name, ALWAYS);
    }
}
