package dev.throng.importer.limbo;

import dev.throng.engine.document.Value;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Lays an archetype out as a person would, with comments, and remembers which node each line belongs to. */
final class ArchetypeWriter {
    private static final int WIDTH = 120;
    private static final String STEP = "  ";
    private static final Pattern PLAIN =
            Pattern.compile("(?!.*[ ]$)(?!(?i:null)$)(-?[\\p{L}0-9_(])[-\\p{L}0-9_ .,()+*/%^<>=!]*");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    private final List<String> lines = new ArrayList<>();
    private final NavigableMap<Integer, ImportedNode> owners = new TreeMap<>();

    ArchetypeWriter(
            String source,
            String description,
            Map<String, Value> clips,
            Map<String, Value> blackboard,
            ImportedNode tree) {
        comments("", List.of("Imported from " + source));
        if (!description.isEmpty()) {
            DumperOptions options = new DumperOptions();
            options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
            options.setWidth(WIDTH - 20);
            options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
            String printable = UNPRINTABLE
                    .matcher(description)
                    .replaceAll(found -> found.group().equals("\n") ? "\n" : " ");
            new Yaml(options).dump(Map.of("description", printable)).lines().forEach(lines::add);
        }
        section("clips", clips);
        section("blackboard", blackboard);
        lines.add("");
        lines.add("tree:");
        node(STEP, "", tree, tree);
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    /** The outermost node of the task that a line came from; null above the tree. */
    @Nullable
    ImportedNode ownerOf(int line) {
        Map.Entry<Integer, ImportedNode> entry = owners.floorEntry(line);
        return entry == null ? null : entry.getValue();
    }

    private void section(String key, Map<String, Value> entries) {
        if (!entries.isEmpty()) {
            lines.add("");
            block("", key, entries);
        }
    }

    private void node(String indent, String bullet, ImportedNode node, ImportedNode above) {
        ImportedNode owner = node.origin == null ? above : node;
        comments(indent, node.commentsAbove);
        owners.put(lines.size() + 1, owner);
        Map<String, Value> properties = new LinkedHashMap<>();
        if (!node.name.isEmpty()) {
            properties.put("name", Values.plain(node.name));
        }
        properties.putAll(node.properties);
        String head = indent + bullet + node.type;
        String inner = indent + " ".repeat(bullet.length()) + STEP;
        if (node.children.isEmpty()) {
            leaf(head, inner, node, properties);
        } else if (properties.isEmpty()) {
            lines.add(head + ":");
            node.children.forEach(child -> node(inner, "- ", child, owner));
        } else {
            boolean hasOne = node.arity() == NodeType.Arity.ONE;
            lines.add(head + ":");
            properties.forEach((key, value) -> entry(inner, key, value));
            lines.add(inner + (hasOne ? "child:" : "children:"));
            node.children.forEach(child -> node(inner + STEP, hasOne ? "" : "- ", child, owner));
        }
        comments(indent, node.commentsBelow);
    }

    private void leaf(String head, String inner, ImportedNode node, Map<String, Value> properties) {
        String inline = head + ": " + inline(Values.map(properties), false);
        if (properties.isEmpty()) {
            lines.add(node.arity() == NodeType.Arity.MANY ? head + ": []" : head);
        } else if (properties.size() == 1 && properties.get(node.mainProperty()) instanceof Value.Scalar main) {
            lines.add(head + ": " + inline(main, false));
        } else if (inline.length() <= WIDTH) {
            lines.add(inline);
        } else {
            lines.add(head + ":");
            properties.forEach((key, value) -> entry(inner, key, value));
        }
    }

    private void entry(String indent, String key, Value value) {
        String line = indent + scalar(key, false) + ": " + inline(value, false);
        if (line.length() > WIDTH && value instanceof Value.Entries map) {
            block(indent, key, map.entries());
        } else {
            lines.add(line);
        }
    }

    private void block(String indent, String key, Map<String, Value> entries) {
        lines.add(indent + scalar(key, false) + ":");
        entries.forEach((name, value) -> entry(indent + STEP, name, value));
    }

    private void comments(String indent, List<String> comments) {
        comments.stream()
                .flatMap(String::lines)
                .forEach(line ->
                        lines.add((indent + "# " + UNPRINTABLE.matcher(line).replaceAll(" ")).stripTrailing()));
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
}
