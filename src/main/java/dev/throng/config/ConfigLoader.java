package dev.throng.config;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Types;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns files into archetypes and worlds. Every method throws {@link InvalidFilesException} with all the faults. */
public final class ConfigLoader {
    private ConfigLoader() {}

    /** The library with each file as the next revision of its archetype. */
    public static ArchetypeLibrary archetypes(ArchetypeLibrary base, List<ConfigFile> files, Limits limits) {
        Map<String, String> paths = pathsByName(files);
        InvalidFilesException.collecting(files, file -> file.parse(limits));
        List<ArchetypeSource> sources = files.stream()
                .map(file -> nextRevision(base, file.name(), file.format(), file.text()))
                .toList();
        try {
            return base.with(sources, limits);
        } catch (InvalidArchetypesException e) {
            Map<String, List<Fault>> byFile = new LinkedHashMap<>();
            e.byArchetype()
                    .forEach((name, faults) -> byFile.put(paths.getOrDefault(name, "archetype " + name), faults));
            throw new InvalidFilesException(byFile);
        }
    }

    public static ArchetypeSource nextRevision(ArchetypeLibrary library, String name, Format format, String text) {
        Archetype present = library.find(name);
        return new ArchetypeSource(name, present == null ? 1 : present.source().revision() + 1, format, text);
    }

    /** Checks that the files' names can name archetypes, and that no two are the same. */
    public static Map<String, String> pathsByName(List<ConfigFile> files) {
        Map<String, String> paths = new HashMap<>();
        InvalidFilesException.collecting(files, file -> {
            if (!Types.isName(file.name())) {
                throw new InvalidFilesException(
                        file.path(), "the file's name is the archetype's, and must be 1 to 64 of A-Z a-z 0-9 _ -");
            }
            String other = paths.putIfAbsent(file.name(), file.path());
            if (other != null) {
                throw definedTwice(file.name(), file.path(), other);
            }
            return file;
        });
        return paths;
    }

    public static InvalidFilesException definedTwice(String name, String path, String otherPath) {
        return new InvalidFilesException(path, otherPath + " defines '" + name + "' too");
    }

    public static WorldSpec world(ConfigFile file, ArchetypeLibrary library, Limits limits) {
        return file.reading(() -> WorldReader.read(file.parse(limits), file.name(), library.names(), limits));
    }
}
