package dev.throng.importer.tiled;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of a map, a tileset or a template. JSON files are read into the elements of their XML twins. */
final class Element {
    private final Path file;
    private final int line;
    private final String tag;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<Element> children = new ArrayList<>();
    private final Map<String, Element> firstByTag = new HashMap<>();
    private final StringBuilder content = new StringBuilder(0);

    Element(Path file, int line, String tag) {
        this.file = file;
        this.line = line;
        this.tag = tag;
    }

    Element set(String name, String value) {
        attributes.put(name, value);
        return this;
    }

    void add(Element child) {
        children.add(child);
        firstByTag.putIfAbsent(child.tag, child);
    }

    Path file() {
        return file;
    }

    int line() {
        return line;
    }

    String tag() {
        return tag;
    }

    /** The text between its tags. */
    StringBuilder content() {
        return content;
    }

    List<Element> children() {
        return children;
    }

    List<Element> children(String withTag) {
        return children.stream().filter(child -> child.tag.equals(withTag)).toList();
    }

    @Nullable
    Element child(String withTag) {
        return firstByTag.get(withTag);
    }

    boolean has(String name) {
        return attributes.containsKey(name);
    }

    /** Empty if the attribute is missing. */
    String text(String name) {
        return attributes.getOrDefault(name, "");
    }

    String keyword(String name) {
        return Spelling.keyword(text(name));
    }

    /** Tiled 1.9 calls it {@code class}; on tiles and objects, the releases before and after call it {@code type}. */
    String className() {
        return text(text("class").isEmpty() ? "type" : "class").strip();
    }

    double number(String name, double otherwise) {
        return has(name) ? number(name, text(name)) : otherwise;
    }

    double number(String name, String text) {
        Double number = Types.parseNumber(text.strip());
        if (number == null || !(Math.abs(number) <= MapLimits.PIXELS)) {
            throw fault("'" + name + "' must be a number within 100,000,000 of 0, not " + Spelling.quote(text));
        }
        return number;
    }

    /** A required whole number. */
    int whole(String name, int least) {
        if (!has(name)) {
            throw fault("the " + tag + " has no '" + name + "'");
        }
        double number = number(name, 0);
        if (number < least || number != Math.rint(number)) {
            throw fault("'" + name + "' must be a whole number from " + least + ", not " + Spelling.quote(text(name)));
        }
        return (int) number;
    }

    InvalidDocumentException fault(String message) {
        return fault(file, line, message);
    }

    static InvalidDocumentException fault(Path file, int line, String message) {
        return new InvalidDocumentException(List.of(new Fault(file.toString(), Math.max(line, 0), message)));
    }
}
