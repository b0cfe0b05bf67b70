package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.config.ConfigFolder;
import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.Reference;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Loads a file together with the archetypes it names, and no others. They are looked for among the files given, beside
 * the file, in an archetypes folder beside it or its folder, and then in the config folder. Methods throw {@link
 * InvalidFilesException}.
 */
final class Definitions {
    private static final Set<String> KEYS_THAT_NAME_AN_ARCHETYPE = Set.of("archetype", "subtree", "spawn");

    private final List<Path> given;
    private final Path configDir;
    private final Limits limits;

    /** A world's file, read and checked, with all that it needs to be built. */
    record LoadedWorld(ConfigFile file, WorldSpec spec, ArchetypeLibrary library) {}

    Definitions(List<Path> given, Path configDir, Limits limits) {
        this.given = List.copyOf(given);
        this.configDir = configDir;
        this.limits = limits;
    }

    Archetype archetype(Path path) {
        ConfigFile file = ConfigFile.read(path);
        Map<String, ConfigFile> candidates = candidates(path);
        candidates.put(file.name(), file);
        return Objects.requireNonNull(library(Set.of(file.name()), candidates).find(file.name()));
    }

    LoadedWorld world(Path path) {
        ConfigFile file = ConfigFile.read(path);
        ConfigLoader.requireAsWritten(List.of(file), limits);
        ArchetypeLibrary library = library(namedBy(file), candidates(path));
        return new LoadedWorld(file, ConfigLoader.world(file, library, limits), library);
    }

    /** Its folder's name tells a world from an archetype. Elsewhere, its keys do. */
    boolean isWorld(Path path) {
        String folder = String.valueOf(folderOf(path).getFileName());
        if (folder.equals("worlds") || folder.equals("archetypes")) {
            return folder.equals("worlds");
        }
        return parse(ConfigFile.read(path)) instanceof Value.Entries map
                && keysIn(WorldReader.schema(), map) > keysIn(Reference.archetypeSchema(), map);
    }

    /** The YAML and JSON files directly in a folder, by name. Spring's settings are not among them. */
    static List<Path> filesIn(Path folder) {
        return ConfigFolder.documentsIn(folder).stream()
                .filter(path -> !path.getFileName().toString().matches("application(-.*)?\\.ya?ml"))
                .toList();
    }

    private ArchetypeLibrary library(Set<String> wanted, Map<String, ConfigFile> candidates) {
        Map<String, ConfigFile> needed = new LinkedHashMap<>();
        Deque<String> open = new ArrayDeque<>(wanted);
        while (!open.isEmpty()) {
            String name = open.remove();
            // A misspelt name brings in its nearest neighbour, so that the fault can suggest it.
            String meant = candidates.containsKey(name) ? name : Spelling.nearest(name, candidates.keySet());
            ConfigFile file = meant == null ? null : candidates.get(meant);
            if (file != null && needed.putIfAbsent(file.name(), file) == null) {
                open.addAll(namedBy(file));
            }
        }
        List<ConfigFile> files = List.copyOf(needed.values());
        ConfigLoader.requireAsWritten(files, limits);
        return ConfigLoader.archetypes(ArchetypeLibrary.EMPTY, files, limits);
    }

    private Map<String, ConfigFile> candidates(Path user) {
        Path folder = Objects.requireNonNullElse(user.getParent(), Path.of(""));
        List<Path> nearby = Stream.of(
                        folder,
                        folder.resolve("archetypes"),
                        folder.resolve("../archetypes").normalize())
                .flatMap(place -> filesIn(place).stream())
                .toList();
        Map<String, ConfigFile> byName = new LinkedHashMap<>();
        for (Path path : Stream.concat(given.stream(), nearby.stream()).toList()) {
            try {
                if (!isWorld(path)) {
                    ConfigFile file = ConfigFile.read(path);
                    byName.putIfAbsent(file.name(), file);
                }
            } catch (InvalidFilesException unreadable) {
                // It offers no archetype, and is reported if it was given.
            }
        }
        ConfigFolder.at(configDir).archetypes().forEach(file -> byName.putIfAbsent(file.name(), file));
        return byName;
    }

    private Set<String> namedBy(ConfigFile file) {
        Set<String> names = new LinkedHashSet<>();
        collectNames(parse(file), names);
        return names;
    }

    private static void collectNames(Value value, Set<String> names) {
        if (value instanceof Value.Entries map) {
            map.entries().forEach((key, entry) -> {
                if (entry instanceof Value.Scalar name && KEYS_THAT_NAME_AN_ARCHETYPE.contains(Spelling.keyword(key))) {
                    names.add(name.text());
                }
                collectNames(entry, names);
            });
        } else if (value instanceof Value.Items list) {
            list.items().forEach(item -> collectNames(item, names));
        }
    }

    /** A malformed file reads as nothing here; loading it reports why. */
    private Value parse(ConfigFile file) {
        try {
            return file.format().parse(file.text(), limits);
        } catch (InvalidDocumentException malformed) {
            return new Value.Blank(Place.root(1));
        }
    }

    private static long keysIn(ObjectNode schema, Value.Entries map) {
        return map.entries().keySet().stream()
                .map(Spelling::keyword)
                .filter(schema.path("properties")::has)
                .count();
    }

    private static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
