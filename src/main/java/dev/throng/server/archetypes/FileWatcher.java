package dev.throng.server.archetypes;

import dev.throng.config.ConfigFile;
import dev.throng.config.ConfigFolder;
import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Hot reload from the config folder. It polls, because change notices do not cross many container mounts, and reads a
 * file only once it has stopped changing. One thread at a time.
 */
final class FileWatcher {
    static final Duration POLL = Duration.ofMillis(200);

    /** Polls in which a file must look the same after a change. */
    private static final int QUIET_POLLS = 2;

    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    private final ConfigFolder folder;
    private final Archetypes archetypes;
    private final Map<Path, Integer> unread = new TreeMap<>();
    private Map<Path, Stamp> stamps;

    /** Faulty files get another chance with each later save, which may supply the subtree that they lacked. */
    private final Map<String, ConfigFile> faulty = new TreeMap<>();

    /** What is on disk now counts as read. */
    FileWatcher(ConfigFolder folder, Archetypes archetypes) {
        this.folder = folder;
        this.archetypes = archetypes;
        this.stamps = scan();
        archetypes.noteFiles(stamps.keySet());
    }

    /** If the store refuses a change, this throws and the next poll tries again. */
    void poll() {
        Map<Path, Stamp> before = stamps;
        stamps = scan();
        archetypes.noteFiles(stamps.keySet());
        unread.keySet().retainAll(stamps.keySet());
        unread.replaceAll((file, quiet) -> quiet + 1);
        stamps.forEach((file, stamp) -> {
            if (!stamp.equals(before.get(file))) {
                unread.put(file, 0);
            }
        });
        List<Path> settled = unread.entrySet().stream()
                .filter(file -> file.getValue() >= QUIET_POLLS)
                .map(Map.Entry::getKey)
                .filter(this::hasItsNameToItself)
                .toList();
        if (!settled.isEmpty()) {
            reload(settled);
            settled.forEach(unread::remove);
        }
    }

    /** Two files of one name would stop the next start. The saved one stays unread until the other has gone. */
    private boolean hasItsNameToItself(Path file) {
        String name = ConfigFile.nameOf(file);
        Optional<Path> other = stamps.keySet().stream()
                .filter(path -> !path.equals(file) && ConfigFile.nameOf(path).equals(name))
                .min(Comparator.naturalOrder());
        if (other.isPresent() && unread.getOrDefault(file, 0) == QUIET_POLLS) {
            String path = file.toString();
            archetypes.report(faultOf(
                    name,
                    path,
                    ConfigLoader.definedTwice(name, path, other.get().toString())));
        }
        return other.isEmpty();
    }

    private Map<Path, Stamp> scan() {
        Map<Path, Stamp> found = new HashMap<>();
        for (Path file : folder.archetypePaths()) {
            try {
                BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
                found.put(file, new Stamp(facts.lastModifiedTime(), facts.size(), facts.fileKey()));
            } catch (IOException replacedMeanwhile) {
                unread.remove(file); // it counts as new when it is back
            }
        }
        return found;
    }

    private void reload(List<Path> saved) {
        faulty.values()
                .removeIf(
                        file -> archetypes.fileFault(file.name()) == null || !stamps.containsKey(Path.of(file.path())));
        Map<String, ConfigFile> pending = new TreeMap<>(faulty);
        for (Path path : saved) {
            String name = ConfigFile.nameOf(path);
            try {
                pending.put(name, ConfigFile.read(path));
            } catch (InvalidFilesException e) {
                pending.remove(name);
                archetypes.report(faultOf(name, path.toString(), e));
            }
        }
        load(pending);
        faulty.clear();
        faulty.putAll(pending);
    }

    /** Together if they can, as files may need each other, and else singly. Leaves the faulty ones in the map. */
    private void load(Map<String, ConfigFile> pending) {
        Map<String, FileFault> faults = new TreeMap<>();
        int count;
        do {
            count = pending.size();
            if (count > 1 && tryLoad(List.copyOf(pending.values())) == null) {
                pending.clear();
            }
            for (ConfigFile file : List.copyOf(pending.values())) {
                InvalidFilesException refused = tryLoad(List.of(file));
                if (refused == null) {
                    pending.remove(file.name());
                } else {
                    faults.put(file.name(), faultOf(file.name(), file.path(), refused));
                }
            }
        } while (pending.size() < count);
        faults.keySet().retainAll(pending.keySet());
        faults.values().forEach(archetypes::report);
    }

    private @Nullable InvalidFilesException tryLoad(List<ConfigFile> files) {
        try {
            archetypes.load(files);
            return null;
        } catch (InvalidFilesException e) {
            return e;
        }
    }

    private static FileFault faultOf(String name, String path, InvalidFilesException refused) {
        List<Fault> faults = new ArrayList<>(refused.byFile().getOrDefault(path, List.of()));
        if (faults.isEmpty()) {
            refused.byFile().forEach((other, theirs) -> faults.addAll(Archetypes.asBreaking(other, theirs)));
        }
        return new FileFault(name, path, List.copyOf(faults));
    }
}
