package dev.throng.importer.limbo;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.importer.value.Literals;
import dev.throng.importer.value.Values;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A node of a mapping file, written as in an archetype, with {@code $property} where a script's values go. */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\w+)");

    private final Function<String, String> values;
    private final Faults faults;

    private Template(Function<String, String> values, Faults faults) {
        this.values = values;
        this.faults = faults;
    }

    static void check(Value node, Faults faults) {
        new Template(name -> name, faults).node(node);
    }

    static Set<String> placeholders(Value node) {
        Set<String> names = new HashSet<>();
        fill(node, name -> {
            names.add(name);
            return name;
        });
        return names;
    }

    /** Fills in a template that has passed {@link #check}. */
    static ImportedNode fill(Value node, Function<String, String> values) {
        return new Template(values, new Faults(Limits.DEFAULT)).node(node);
    }

    static String fill(String text, Function<String, String> values) {
        return PLACEHOLDER.matcher(text).replaceAll(found -> {
            String value = values.apply(found.group(1));
            return Matcher.quoteReplacement(found.group().equals(text) ? value : Literals.operand(value));
        });
    }

    private ImportedNode node(Value written) {
        if (written instanceof Value.Scalar type) {
            return new ImportedNode(typeOf(type.text(), written));
        }
        if (!(written instanceof Value.Entries map) || map.entries().size() != 1) {
            faults.expected("a node: its type, or a map with its type as the only key,", written);
            return new ImportedNode("fail");
        }
        Map.Entry<String, Value> only = map.entries().entrySet().iterator().next();
        ImportedNode node = new ImportedNode(typeOf(only.getKey(), only.getValue()));
        if (only.getValue() instanceof Value.Entries properties) {
            properties.entries().forEach((key, value) -> add(node, Spelling.keyword(key), value));
        } else if (only.getValue() instanceof Value.Items children) {
            add(node, "children", children);
        } else if (only.getValue() instanceof Value.Scalar main
                && !node.mainProperty().isEmpty()) {
            add(node, node.mainProperty(), main);
        } else if (!(only.getValue() instanceof Value.Blank)) {
            faults.expected("a map of properties", only.getValue());
        }
        return node;
    }

    private void add(ImportedNode node, String key, Value value) {
        if (key.equals("children") && value instanceof Value.Items children) {
            children.items().forEach(child -> node.children.add(node(child)));
        } else if (key.equals("child")) {
            node.children.add(node(value));
        } else if (key.equals("name") && value instanceof Value.Scalar name) {
            node.name = fill(name.text(), values);
        } else {
            node.set(key, filled(value));
        }
    }

    private Value filled(Value value) {
        if (value instanceof Value.Items list) {
            return Values.list(list.items().stream().map(this::filled).toList());
        } else if (value instanceof Value.Entries map) {
            Map<String, Value> entries = new LinkedHashMap<>();
            map.entries().forEach((key, entry) -> entries.put(key, filled(entry)));
            return Values.map(entries);
        }
        return value instanceof Value.Scalar scalar ? Values.plain(fill(scalar.text(), values)) : value;
    }

    private String typeOf(String written, Value at) {
        String type = Spelling.keyword(written);
        if (ImportedNode.NODE_TYPES.containsKey(type)) {
            return type;
        }
        faults.error(at.place(), Spelling.unknown("node type", written, ImportedNode.NODE_TYPES.keySet()));
        return "fail";
    }
}
