package dev.throng.importer.godot;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Utf8;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A .tres or .tscn file, parsed. Whatever is wrong with one is an {@link InvalidDocumentException}. */
public final class GodotFile {
    private static final Pattern BINARY = Pattern.compile("RS[RC]C.*", Pattern.DOTALL);

    private final String name;
    private final @Nullable Path location;
    private final List<Section> sections;
    private final Map<String, Section> referable = new HashMap<>();

    private GodotFile(String name, @Nullable Path location, byte[] bytes) {
        this.name = name;
        this.location = location;
        sections = TextParser.sections(name, text(bytes));
        if (!isScene() && !sections.get(0).tag().equals("gd_resource")) {
            throw notGodots();
        }
        for (Section section : sections) {
            if (section.tag().endsWith("_resource")) {
                referable.put(section.tag() + " " + section.attribute("id"), section);
            }
        }
    }

    /** A file that came with no folder round it. */
    public static GodotFile of(String name, byte[] bytes) {
        return new GodotFile(name, null, bytes);
    }

    public static GodotFile read(Path path) {
        return read(path.toString(), path);
    }

    static GodotFile read(String name, Path path) {
        return new GodotFile(name, path, bytesOf(name, path));
    }

    /** Reads any file of an import. A fault calls it {@code name}. */
    public static byte[] bytesOf(String name, Path path) {
        try {
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw fault(name, 0, Files.exists(path) ? "cannot be read: " + e.getMessage() : "no such file");
        }
    }

    public String name() {
        return name;
    }

    public boolean isScene() {
        return sections.get(0).tag().equals("gd_scene");
    }

    /** The class of a .tres file's resource. */
    public String type() {
        return sections.get(0).attribute("type");
    }

    /** A .tres file's own resource. Godot writes it last. */
    public Resource main() {
        return all("resource").stream()
                .findFirst()
                .orElseThrow(() -> fault(
                        name,
                        sections.get(sections.size() - 1).line(),
                        "the file is cut off: it ends before its [resource] section"));
    }

    public List<Resource> all(String tag) {
        return sections.stream()
                .filter(section -> section.tag().equals(tag))
                .map(section -> new Resource(this, section))
                .toList();
    }

    /** A fault of the file as a whole. */
    public InvalidDocumentException fault(String message) {
        return fault(name, 1, message);
    }

    public static InvalidDocumentException fault(String file, int line, String message) {
        return new InvalidDocumentException(List.of(new Fault(file, line, message)));
    }

    /** A path's last part, without its extension. */
    public static String stem(String path) {
        String last = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return last.lastIndexOf('.') > 0 ? last.substring(0, last.lastIndexOf('.')) : last;
    }

    @Nullable
    Path location() {
        return location;
    }

    @Nullable
    Section find(String tag, String id) {
        return referable.get(tag + " " + id);
    }

    private String text(byte[] bytes) {
        String other = OtherFiles.describe(name);
        if (!other.isEmpty()) {
            throw fault(other);
        } else if (BINARY.matcher(new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1))
                .matches()) {
            throw fault("this is a binary resource (.res or .scn); save it from Godot as text (.tres or .tscn)");
        }
        String text = Utf8.decode(bytes, name).replaceFirst("^\uFEFF", "").replaceAll("\r+\n|\r", "\n");
        Cursor start = new Cursor(name, text);
        if (!start.hasMore()) {
            throw fault("the file is empty");
        } else if (start.peek() != '[') {
            throw notGodots();
        }
        return text;
    }

    private InvalidDocumentException notGodots() {
        return fault("this is not a Godot text file: it does not begin with [gd_resource or [gd_scene");
    }
}
