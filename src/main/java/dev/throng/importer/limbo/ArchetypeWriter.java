package dev.throng.importer.limbo;

import static dev.throng.importer.value.YamlText.STEP;

import dev.throng.engine.document.Value;
import dev.throng.engine.tree.NodeType;
import dev.throng.importer.value.Values;
import dev.throng.importer.value.YamlText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays an archetype out as a person would, with comments, and remembers which node each line belongs to. */
final class ArchetypeWriter {
    private final YamlText yaml = new YamlText();
    private final NavigableMap<Integer, ImportedNode> owners = new TreeMap<>();

    ArchetypeWriter(
            String source,
            String description,
            Map<String, Value> clips,
            Map<String, Value> blackboard,
            ImportedNode tree) {
        yaml.comment("", "Imported from " + source);
        if (!description.isEmpty()) {
            yaml.prose("description", description);
        }
        section("clips", clips);
        section("blackboard", blackboard);
        yaml.line("");
        yaml.line("tree:");
        node(STEP, "", tree, tree);
    }

    String text() {
        return yaml.toString();
    }

    /** The outermost node of the task that a line came from; null above the tree. */
    @Nullable
    ImportedNode ownerOf(int line) {
        Map.Entry<Integer, ImportedNode> entry = owners.floorEntry(line);
        return entry == null ? null : entry.getValue();
    }

    private void section(String key, Map<String, Value> entries) {
        if (!entries.isEmpty()) {
            yaml.line("");
            yaml.block("", key, entries);
        }
    }

    private void node(String indent, String bullet, ImportedNode node, ImportedNode above) {
        ImportedNode owner = node.origin == null ? above : node;
        node.commentsAbove.forEach(comment -> yaml.comment(indent, comment));
        owners.put(yaml.nextLine(), owner);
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
            yaml.line(head + ":");
            node.children.forEach(child -> node(inner, "- ", child, owner));
        } else {
            boolean hasOne = node.arity() == NodeType.Arity.ONE;
            yaml.line(head + ":");
            properties.forEach((key, value) -> yaml.entry(inner, key, value));
            yaml.line(inner + (hasOne ? "child:" : "children:"));
            node.children.forEach(child -> node(inner + STEP, hasOne ? "" : "- ", child, owner));
        }
        node.commentsBelow.forEach(comment -> yaml.comment(indent, comment));
    }

    private void leaf(String head, String inner, ImportedNode node, Map<String, Value> properties) {
        String inline = head + ": " + YamlText.inline(Values.map(properties));
        if (properties.isEmpty()) {
            yaml.line(node.arity() == NodeType.Arity.MANY ? head + ": []" : head);
        } else if (properties.size() == 1 && properties.get(node.mainProperty()) instanceof Value.Scalar main) {
            yaml.line(head + ": " + YamlText.inline(main));
        } else if (inline.length() <= YamlText.WIDTH) {
            yaml.line(inline);
        } else {
            yaml.line(head + ":");
            properties.forEach((key, value) -> yaml.entry(inner, key, value));
        }
    }
}
