package dev.throng.importer.value;

import dev.throng.engine.document.Value;
import dev.throng.engine.value.Datum;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * Writes YAML line by line, as a person would lay it out. SnakeYAML only folds prose here: its emitter breaks lines
 * inside vectors, and does not tell which line a value went to.
 */
public final class YamlText {
    public static final int WIDTH = 120;
    public static final String STEP = "  ";

    private static final Pattern PLAIN =
            Pattern.compile("(?!.*[ ]$)(?!(?i:null)$)(-?[\\p{L}_(]|[-+]?\\.?\\d)[-\\p{L}0-9_ .,()+*/%^<>=!]*");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    private final StringBuilder text = new StringBuilder();
    private final IntConsumer beforeGrowing;
    private int nextLine = 1;

    public YamlText() {
        this(characters -> {});
    }

    /** {@code beforeGrowing} is given the length of each line, and may throw to limit the text. */
    public YamlText(IntConsumer beforeGrowing) {
        this.beforeGrowing = beforeGrowing;
    }

    /** The number that a fault would give for the line that is written next. */
    public int nextLine() {
        return nextLine;
    }

    /** Adds a line as it is. Users' text in it must have been through {@link #inline}. */
    public void line(String line) {
        beforeGrowing.accept(line.length() + 1);
        text.append(line).append('\n');
        nextLine++;
    }

    public void comment(String indent, String comment) {
        comment.lines().forEach(line -> line((indent + "# " + printable(line)).stripTrailing()));
    }

    /** A top-level entry of running text, folded. Control characters become spaces. */
    public void prose(String key, String prose) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setWidth(WIDTH - 20);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        new Yaml(options).dump(Map.of(key, printable(prose))).lines().forEach(this::line);
    }

    /** On one line, unless the value is a map that is too long for that. */
    public void entry(String indent, String key, Value value) {
        String line = indent + scalar(key, false) + ": " + inline(value);
        if (line.length() > WIDTH && value instanceof Value.Entries map) {
            block(indent, key, map.entries());
        } else {
            line(line);
        }
    }

    /** A map with a line for each entry. */
    public void block(String indent, String key, Map<String, Value> entries) {
        line(indent + scalar(key, false) + ":");
        entries.forEach((name, value) -> entry(indent + STEP, name, value));
    }

    /** A list in brackets after {@code head}, wrapped under its first item. */
    public void list(String head, Stream<Value> items) {
        wrap(head + "[", items);
    }

    /** A long list in brackets, which starts on the line below its key. */
    public void listBelow(String indent, String key, Stream<Value> items) {
        line(indent + scalar(key, false) + ": [");
        wrap(indent + STEP, items);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    /** A value as it is written on one line. */
    public static String inline(Value value) {
        return inline(value, false);
    }

    private void wrap(String start, Stream<Value> items) {
        StringBuilder line = new StringBuilder(start);
        for (String item : items.map(value -> inline(value, true)).toList()) {
            if (line.length() == start.length()) {
                line.append(item);
            } else if (line.length() + item.length() + 3 > WIDTH) {
                line(line + ",");
                line = new StringBuilder(" ".repeat(start.length())).append(item);
            } else {
                line.append(", ").append(item);
            }
        }
        line(line + "]");
    }

    private static String inline(Value value, boolean inBrackets) {
        if (value instanceof Value.Items list) {
            return list.items().stream().map(item -> inline(item, true)).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Value.Entries map) {
            return map.entries().entrySet().stream()
                    .map(entry -> scalar(entry.getKey(), true) + ": " + inline(entry.getValue(), true))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Value.Scalar scalar) {
            return scalar.quoted() ? quoted(scalar.text()) : scalar(scalar.text(), inBrackets);
        }
        return "null";
    }

    private static String scalar(String text, boolean inBrackets) {
        return PLAIN.matcher(text).matches() && !(inBrackets && text.contains(",")) ? text : quoted(text);
    }

    /** JSON's strings are YAML's too, but YAML forbids a few more characters in them. */
    private static String quoted(String text) {
        return UNPRINTABLE
                .matcher(new Datum.Text(text).toJson().toString())
                .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
    }

    private static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(found -> found.group().equals("\n") ? "\n" : " ");
    }
}
