package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens a map and the files that it refers to, and never one outside its project's folder. */
final class MapFiles {
    private static final String TILED_PROJECT = ".tiled-project";
    private static final Pattern JSON = Pattern.compile("(?is).*\\.(tmj|tsj|tj|json|tiled-project)");
    private static final Pattern REFERABLE = Pattern.compile("(?is).*\\.(tsx|tx|xml|tsj|tj|json)");

    private final Path map;
    private final Path root;
    private final @Nullable Path project;
    private final Map<Path, Element> opened = new HashMap<>();
    private final MapLimits.Quota bytes = new MapLimits.Quota(MapLimits.BYTES, "bytes in all its files");
    private final MapLimits.Quota elements = new MapLimits.Quota(MapLimits.ELEMENTS, "elements");

    /** The project is the nearest folder with a Tiled or Godot project file in it; failing that, the map's own. */
    MapFiles(Path map) {
        this.map = map;
        Path folder =
                Objects.requireNonNullElse(map.toAbsolutePath().normalize().getParent(), map);
        Path above = folder;
        Path found = null;
        while (above != null && (found = projectIn(above)) == null && !Files.exists(above.resolve("project.godot"))) {
            above = above.getParent();
        }
        root = above == null ? folder : above;
        project = found;
    }

    Element map() {
        if (!Files.isRegularFile(map)) {
            throw Element.fault(map, 0, Files.exists(map) ? "this is not a file" : "no such file");
        }
        return expect(parse(map, "map"), "map");
    }

    /** The custom types of the Tiled project, whose defaults Tiled leaves out of maps. */
    List<Element> customTypes() {
        return project == null || !isInside(project) || project.toFile().length() == 0
                ? List.of()
                : parse(project, "project").children("propertytype");
    }

    /** The root of the file that an attribute names, which must have this tag. */
    Element follow(Element from, String attribute, String tag) {
        String written = from.text(attribute);
        String subject = "the " + tag + " " + Spelling.quote(written);
        Path file;
        try {
            file = from.file().resolveSibling(written.replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw from.fault(subject + " is not a path: " + e.getReason());
        }
        Element known = opened.get(file);
        if (known != null) {
            return expect(known, tag);
        } else if (!REFERABLE.matcher(written).matches()) {
            throw from.fault(subject + " is not a .tsx, .tsj, .tx, .tj, .xml or .json file");
        } else if (!file.toAbsolutePath().normalize().startsWith(root) || (Files.exists(file) && !isInside(file))) {
            throw from.fault(subject + " is outside the map's project, " + root + "; save a Tiled project ("
                    + TILED_PROJECT + ") in a folder that holds both");
        } else if (!Files.isRegularFile(file)) {
            throw from.fault(subject + " is missing: there is no file " + file);
        }
        Element element = parse(file, tag);
        opened.put(file, element);
        return expect(element, tag);
    }

    private boolean isInside(Path file) {
        try {
            return file.toRealPath().startsWith(root.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    private Element parse(Path file, String tag) {
        Element whole = new Element(file, 0, tag);
        byte[] content;
        try (InputStream in = Files.newInputStream(file)) {
            bytes.use(Files.size(file), whole);
            content = in.readNBytes(MapLimits.BYTES);
        } catch (IOException e) {
            throw whole.fault("cannot be read: " + e);
        }
        if (content.length == 0) {
            throw whole.fault("the file is empty");
        }
        return JSON.matcher(file.toString()).matches()
                ? JsonElements.read(file, content, tag, elements)
                : XmlElements.read(file, content, elements);
    }

    private static Element expect(Element root, String tag) {
        if (!root.tag().equals(tag)) {
            throw root.fault("this is not a Tiled " + tag + ": it holds a " + Spelling.quote(root.tag()));
        }
        return root;
    }

    private static @Nullable Path projectIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(TILED_PROJECT) && Files.isRegularFile(file))
                    .min(Path::compareTo)
                    .orElse(null);
        } catch (IOException unlisted) {
            return null;
        }
    }
}
