package dev.throng.server.archetypes;

import dev.throng.config.ConfigFile;
import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LibraryVersion;
import dev.throng.server.store.ArchetypeStore;
import dev.throng.server.worlds.Reloads;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;

/**
 * The server's archetypes. Changes take turns, whether they come by request or from a file, so the last one wins. Each
 * returns once it is stored and has reached the worlds. Reads never wait for one.
 */
@Component
public final class Archetypes {
    private static final Logger log = LoggerFactory.getLogger(Archetypes.class);

    private final ArchetypeStore store;
    private final Reloads reloads;
    private final Limits limits;

    /** Of each archetype's file as it was last read without a fault. Guarded by {@code this}. */
    private final Map<String, String> fileDigests = new HashMap<>();

    private final Map<String, FileFault> fileFaults = new ConcurrentSkipListMap<>();

    private volatile Set<Path> filesOnDisk = Set.of();

    public Archetypes(ArchetypeStore store, Reloads reloads, Limits limits) {
        this.store = store;
        this.reloads = reloads;
        this.limits = limits;
        readStore();
    }

    /** Takes in what other servers have saved, or what this one saved without hearing that it had. */
    public void catchUp() {
        catchUpTo(store.lastChange());
    }

    public void catchUpTo(long change) {
        if (change > reloads.version().lastChange()) {
            synchronized (this) {
                if (change > reloads.version().lastChange()) {
                    readStore();
                }
            }
        }
    }

    private void readStore() {
        Map<String, Long> changes = new HashMap<>();
        List<ArchetypeSource> sources = new ArrayList<>();
        for (ArchetypeStore.Entry entry : store.entries()) {
            changes.put(entry.name(), entry.change());
            if (entry.source() != null) {
                sources.add(entry.source());
            }
            if (entry.fileDigest() != null) {
                fileDigests.put(entry.name(), entry.fileDigest());
            }
        }
        long lastChange = changes.values().stream().max(Long::compare).orElse(0L);
        reloads.publish(new LibraryVersion(compileStored(sources), Map.copyOf(changes), lastChange));
    }

    /** One that this release cannot compile is left out, so that the server starts and it can be put again. */
    private static ArchetypeLibrary compileStored(List<ArchetypeSource> sources) {
        try {
            return ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT);
        } catch (InvalidArchetypesException e) {
            e.byArchetype().forEach((name, faults) -> log.error("Stored archetype '{}' is left out: {}", name, faults));
            if (!sources.removeIf(source -> e.byArchetype().containsKey(source.name()))) {
                throw e;
            }
            return compileStored(sources);
        }
    }

    public ArchetypeLibrary library() {
        return reloads.version().library();
    }

    public Archetype get(String name) {
        return in(library(), name);
    }

    /** The archetype with its tag, both of one moment. */
    public Tagged tagged(String name) {
        return tagged(reloads.version(), name);
    }

    private static Tagged tagged(LibraryVersion version, String name) {
        return new Tagged(in(version.library(), name), version.changes().getOrDefault(name, 0L));
    }

    /** By name. */
    public List<Tagged> list() {
        LibraryVersion version = reloads.version();
        return version.library().names().stream()
                .map(name -> tagged(version, name))
                .toList();
    }

    /** The latest revisions, newest first. */
    public List<ArchetypeStore.StoredRevision> revisions(String name) {
        return store.revisions(get(name).name());
    }

    /** Checks as {@link #put} does, and changes nothing. */
    public Saved dryRun(String name, Format format, String text, Precondition precondition) {
        ArchetypeLibrary present = libraryIf(name, precondition);
        return Saved.of(name, present, with(present, name, format, text), null);
    }

    /** Makes this the next revision, or throws {@link InvalidDocumentException}. */
    public synchronized Saved put(String name, Format format, String text, Precondition precondition) {
        ArchetypeLibrary present = libraryIf(name, precondition);
        ArchetypeLibrary changed = with(present, name, format, text);
        return commit(changed, List.of(name), Map.of())
                ? Saved.of(name, present, changed, tagged(name).tag())
                : put(name, format, text, precondition);
    }

    public synchronized void delete(String name, Precondition precondition) {
        precondition.check(name, tagged(name));
        List<String> users = library().usersOf(name);
        if (!users.isEmpty()) {
            throw inUse(name, "by the archetypes", users);
        }
        List<String> populated = reloads.populatedBy(name);
        if (!populated.isEmpty()) {
            throw inUse(name, "by agents in the worlds", populated);
        }
        if (!commit(library().without(name), List.of(name), Map.of())) {
            delete(name, precondition);
        }
    }

    private ArchetypeLibrary libraryIf(String name, Precondition precondition) {
        LibraryVersion version = reloads.version();
        precondition.check(name, version.library().find(name) == null ? null : tagged(version, name));
        return version.library();
    }

    /** Its file in the config folder, if it has one. */
    public @Nullable String file(String name) {
        return filesOnDisk.stream()
                .filter(path -> ConfigFile.nameOf(path).equals(name))
                .map(Path::toString)
                .findAny()
                .orElse(null);
    }

    public @Nullable FileFault fileFault(String name) {
        return fileFaults.get(name);
    }

    public List<FileFault> fileFaults() {
        return List.copyOf(fileFaults.values());
    }

    /**
     * Takes in the files that changed since they were last read, and those whose archetype does not exist.
     *
     * @param check sees the library that would result, and may throw to prevent it
     */
    synchronized void loadAtStart(List<ConfigFile> files, Consumer<ArchetypeLibrary> check) {
        ConfigLoader.pathsByName(files);
        List<ConfigFile> changed = changedAmong(files);
        ArchetypeLibrary library = ConfigLoader.archetypes(library(), changed, limits);
        check.accept(library);
        if (!commitFiles(library, changed)) {
            loadAtStart(files, check);
        }
    }

    /** Whether its present revision came by request, and not from a file. */
    synchronized boolean wasPut(String name) {
        Archetype present = library().find(name);
        return present != null && !digestOf(present.source().text()).equals(fileDigests.get(name));
    }

    /** Takes in saved files together, or throws {@link InvalidFilesException} and changes nothing. */
    synchronized void load(List<ConfigFile> files) {
        List<ConfigFile> changed = changedAmong(files);
        ArchetypeLibrary library = ConfigLoader.archetypes(library(), changed, limits);
        try {
            reloads.requireMemoryFor(library);
        } catch (Refusal noMemory) {
            throw new InvalidFilesException(changed.get(0).path(), String.valueOf(noMemory.getMessage()));
        }
        if (!commitFiles(library, changed)) {
            load(files);
            return;
        }
        changed.forEach(file -> log.info("Reloaded {}", file.path()));
        files.forEach(file -> fileFaults.remove(file.name()));
    }

    /** A file is compared with its own last text, so that a mere touch does not undo a later {@link #put}. */
    private List<ConfigFile> changedAmong(List<ConfigFile> files) {
        return files.stream()
                .filter(file -> library().find(file.name()) == null
                        || !digestOf(file.text()).equals(fileDigests.get(file.name())))
                .toList();
    }

    void report(FileFault fault) {
        if (!fault.equals(fileFaults.put(fault.archetype(), fault))) {
            log.warn(
                    "A faulty edit changed nothing:\n{}",
                    new InvalidFilesException(Map.of(fault.file(), fault.faults())).getMessage());
        }
    }

    /** Takes note of the files that exist. One that was deleted or renamed has nothing left to mend. */
    void noteFiles(Set<Path> files) {
        filesOnDisk = Set.copyOf(files);
        fileFaults.values().removeIf(fault -> !files.contains(Path.of(fault.file())));
    }

    private boolean commitFiles(ArchetypeLibrary changed, List<ConfigFile> files) {
        if (files.isEmpty()) {
            return true;
        }
        Map<String, String> digests =
                files.stream().collect(Collectors.toMap(ConfigFile::name, file -> digestOf(file.text())));
        ArchetypeLibrary before = library();
        if (!commit(changed, digests.keySet(), digests)) {
            return false;
        }
        for (ConfigFile file : files) {
            Saved.of(file.name(), before, changed, null)
                    .warnings()
                    .forEach(warning -> log.warn("{}", InvalidFilesException.describe(file.path(), warning)));
        }
        return true;
    }

    /** Gives false if another server came first. The library then has that change, and the caller must start again. */
    private boolean commit(ArchetypeLibrary changed, Collection<String> names, Map<String, String> newDigests) {
        LibraryVersion next = reloads.version().next(changed, names);
        List<ArchetypeStore.Entry> entries = new ArrayList<>();
        for (String name : names) {
            Archetype archetype = changed.find(name);
            String digest = newDigests.containsKey(name) ? newDigests.get(name) : fileDigests.get(name);
            entries.add(new ArchetypeStore.Entry(
                    name, archetype == null ? null : archetype.source(), next.lastChange(), digest));
        }
        if (!store.save(entries, next.lastChange())) {
            readStore();
            return false;
        }
        fileDigests.putAll(newDigests);
        names.forEach(fileFaults::remove);
        reloads.publish(next);
        return true;
    }

    private ArchetypeLibrary with(ArchetypeLibrary present, String name, Format format, String text) {
        try {
            ArchetypeLibrary changed =
                    present.with(List.of(ConfigLoader.nextRevision(present, name, format, text)), limits);
            reloads.requireMemoryFor(changed);
            return changed;
        } catch (InvalidArchetypesException e) {
            List<Fault> own = e.byArchetype().get(name);
            if (own != null) {
                throw new InvalidDocumentException(own);
            }
            List<Fault> faults = new ArrayList<>();
            e.byArchetype().forEach((user, theirs) -> faults.addAll(asBreaking("archetype " + user, theirs)));
            throw new InvalidDocumentException(faults);
        }
    }

    /** Faults of another document, whose paths and lines would mislead in the one that caused them. */
    static List<Fault> asBreaking(String other, List<Fault> faults) {
        return faults.stream()
                .map(fault -> new Fault("", 1, "this would break " + other + ", at its " + fault))
                .toList();
    }

    private static Archetype in(ArchetypeLibrary library, String name) {
        Archetype archetype = library.find(name);
        if (archetype == null) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, Spelling.unknown("archetype", name, library.names()));
        }
        return archetype;
    }

    private static Refusal inUse(String name, String how, List<String> users) {
        return new Refusal(
                Refusal.Kind.CONFLICT,
                "archetype " + Spelling.quote(name) + " is in use " + how + ": " + String.join(", ", users));
    }

    static String digestOf(String text) {
        return DigestUtils.md5DigestAsHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
