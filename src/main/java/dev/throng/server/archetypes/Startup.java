package dev.throng.server.archetypes;

import dev.throng.config.ConfigFile;
import dev.throng.config.ConfigFolder;
import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.LevelWarnings;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.server.error.Refusal;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.worlds.WorldFactory;
import dev.throng.server.worlds.Worlds;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Loads the config folder and starts to restore the stored worlds before the web server opens. Then it watches the folder. */
@Component
final class Startup implements InitializingBean, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Startup.class);

    private record WorldFile(ConfigFile file, WorldSpec spec) {}

    private final ConfigFolder folder;
    private final Archetypes archetypes;
    private final Worlds worlds;
    private final WorldFactory factory;
    private final Limits limits;
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("throng-files-"));
    private @Nullable String pollFailure;

    Startup(Settings settings, Archetypes archetypes, Worlds worlds, WorldFactory factory, Limits limits) {
        this.folder = new ConfigFolder(settings.configDir());
        if (!Files.isDirectory(settings.configDir()) && !settings.configDir().endsWith("config")) {
            log.warn(
                    "There is no folder {}, so the packed samples stand in",
                    settings.configDir().toAbsolutePath());
        }
        this.archetypes = archetypes;
        this.worlds = worlds;
        this.factory = factory;
        this.limits = limits;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // the poll reports its own failures
    public void afterPropertiesSet() {
        try {
            FileWatcher watcher = new FileWatcher(folder, archetypes);
            List<WorldFile> worldFiles = folder.isPacked() ? loadSamples() : load(folder.archetypes());
            factory.restoreStored();
            worldFiles.forEach(this::createUnlessStored);
            long period = FileWatcher.POLL.toMillis();
            poller.scheduleWithFixedDelay(() -> poll(watcher), period, period, TimeUnit.MILLISECONDS);
        } catch (InvalidFilesException e) {
            throw new StartupException(
                    "The config folder has faults:\n\n" + e.getMessage(), "Correct them, and start again.", e);
        } catch (Refusal e) {
            throw new StartupException(
                    "The config folder could not be loaded: " + e.getMessage(), "Make room, and start again.", e);
        }
    }

    private List<WorldFile> load(List<ConfigFile> files) {
        List<WorldFile> worldFiles = new ArrayList<>();
        archetypes.loadAtStart(files, library -> worldFiles.addAll(readWorlds(library)));
        return worldFiles;
    }

    /** A later release's samples must neither replace what a user has saved, nor keep the server from starting. */
    private List<WorldFile> loadSamples() {
        try {
            return load(folder.archetypes().stream()
                    .filter(file -> !archetypes.wasPut(file.name()))
                    .toList());
        } catch (InvalidFilesException e) {
            log.warn(
                    "The packed samples are left out, because they do not fit the saved archetypes:\n{}",
                    e.getMessage());
            return List.of();
        }
    }

    private List<WorldFile> readWorlds(ArchetypeLibrary library) {
        Map<String, String> paths = new HashMap<>();
        return InvalidFilesException.collecting(folder.worlds(), file -> {
            WorldSpec spec = ConfigLoader.world(file, library, limits);
            String other = paths.putIfAbsent(spec.name(), file.path());
            if (other != null) {
                throw ConfigLoader.definedTwice(spec.name(), file.path(), other);
            }
            for (Fault warning : LevelWarnings.of(spec, library)) {
                log.warn("{}: {}: {}", file.path(), warning.path(), warning.message());
            }
            return new WorldFile(file, spec);
        });
    }

    private void createUnlessStored(WorldFile world) {
        if (worlds.exists(world.spec().name())) {
            log.info(
                    "World '{}' goes on from the store. To start it anew from {}, delete the world and restart.",
                    world.spec().name(),
                    world.file().path());
            return;
        }
        try {
            factory.create(world.spec(), null);
        } catch (InvalidDocumentException e) {
            throw world.file().locate(e, limits);
        } catch (Refusal refusal) {
            if (!folder.isPacked() && !worlds.isStored(world.spec().name())) {
                throw refusal;
            }
            log.info(
                    "World '{}' is not made from {}: {}",
                    world.spec().name(),
                    world.file().path(),
                    refusal.getMessage());
        }
    }

    private void poll(FileWatcher watcher) {
        try {
            watcher.poll();
            pollFailure = null;
        } catch (RuntimeException | Error e) {
            if (!e.toString().equals(pollFailure)) {
                log.warn("Saved archetype files are not loaded yet: {}", e.toString());
            }
            pollFailure = e.toString();
        }
    }

    @Override
    public void close() throws InterruptedException {
        poller.shutdown();
        poller.awaitTermination(1, TimeUnit.MINUTES);
    }
}
