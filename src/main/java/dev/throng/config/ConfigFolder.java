package dev.throng.config;

import dev.throng.engine.document.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** A folder with {@code archetypes} and {@code worlds} in it. If it does not exist, the packed samples stand in. */
public record ConfigFolder(Path folder) {

    public boolean isPacked() {
        return !Files.isDirectory(folder);
    }

    public List<ConfigFile> archetypes() {
        return read("archetypes");
    }

    public List<ConfigFile> worlds() {
        return read("worlds");
    }

    /** The archetype files on disk now. */
    public List<Path> archetypePaths() {
        return documentsIn(folder.resolve("archetypes"));
    }

    /** The YAML and JSON files of a folder, by name. Hidden ones are editors' and file managers' own. */
    public static List<Path> documentsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> isDocument(String.valueOf(file.getFileName())) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new InvalidFilesException(folder.toString(), "the folder cannot be read: " + e);
        }
    }

    private static boolean isDocument(String fileName) {
        return !fileName.startsWith(".") && Format.ofFile(fileName) != null;
    }

    private List<ConfigFile> read(String kind) {
        return isPacked()
                ? samples("samples/" + kind + "/")
                : InvalidFilesException.collecting(documentsIn(folder.resolve(kind)), ConfigFile::read);
    }

    private static List<ConfigFile> samples(String location) {
        List<ConfigFile> files = new ArrayList<>();
        try {
            for (Resource sample :
                    new PathMatchingResourcePatternResolver().getResources("classpath*:" + location + "*")) {
                String name = String.valueOf(sample.getFilename());
                if (isDocument(name)) {
                    files.add(ConfigFile.of(location + name, name, sample.getContentAsString(StandardCharsets.UTF_8)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        files.sort(Comparator.comparing(ConfigFile::path));
        return files;
    }
}
