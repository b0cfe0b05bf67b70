package dev.throng.engine.document;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns YAML text into values, with aliases and merge keys expanded. */
final class YamlReader {
    /** A generous count of the values that one tree node takes to write. */
    private static final int VALUES_PER_NODE = 20;

    private final Limits limits;
    private final YamlMisreadings misreadings;
    private final Runnable onToken;
    private long valuesLeft;

    private YamlReader(Limits limits, int textLength, YamlMisreadings misreadings, Runnable onToken) {
        this.onToken = onToken;
        this.misreadings = misreadings;
        this.limits = limits;
        // Only aliases can make more values than the text has characters.
        this.valuesLeft = textLength + (long) VALUES_PER_NODE * limits.treeNodes();
    }

    static @Nullable Value read(
            String text, Limits limits, Consumer<YamlMisreadings.Misreading> misread, Runnable onToken) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setNestingDepthLimit(limits.nesting());
        ParserImpl parser = new ParserImpl(new StreamReader(new StringReader(text)), options) {
            @Override
            public Event getEvent() {
                Event event = super.getEvent();
                if (event instanceof NodeEvent) {
                    onToken.run();
                }
                return event;
            }
        };
        try {
            Node root = new Composer(parser, new Resolver(), options).getSingleNode();
            if (root == null) {
                return null;
            }
            YamlMisreadings misreadings = new YamlMisreadings(text);
            Value value =
                    new YamlReader(limits, text.length(), misreadings, onToken).value(root, Place.root(line(root)), 0);
            misreadings.found().forEach(misread);
            return value;
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark().getLine() + 1;
            throw new InvalidDocumentException(Place.root(line), explain(e) + noBreakSpaceHint(text, line));
        } catch (ReaderException e) {
            int at = Math.max(0, text.indexOf(e.getCodePoint()));
            throw new InvalidDocumentException(
                    Place.root((int) text.substring(0, at + 1).lines().count()),
                    "not valid YAML: it holds the control character U+%04X; is the file UTF-8 text?"
                            .formatted(e.getCodePoint()));
        } catch (YAMLException e) {
            String cause = String.valueOf(e.getMessage());
            throw new InvalidDocumentException(
                    Place.root(1), cause.startsWith("Nesting Depth") ? limits.tooDeep() : "not valid YAML: " + cause);
        }
    }

    private static String explain(MarkedYAMLException e) {
        String problem = e.getProblem();
        if (problem.contains("(TAB)")) {
            return "not valid YAML: a tab stands where YAML needs spaces";
        }
        if (problem.contains("another document")) {
            return "a file holds a single document; remove this '---', or move what follows to a file of its own";
        }
        String context = e.getContext() == null || e.getContextMark() == null
                ? ""
                : " (" + e.getContext() + " from line " + (e.getContextMark().getLine() + 1) + ")";
        return "not valid YAML: " + problem + context + hint(problem, String.valueOf(e.getContext()));
    }

    private static String hint(String problem, String context) {
        if (problem.startsWith("mapping values are not allowed")) {
            return "; check the indentation, and put quotes round a value that holds ': '";
        } else if (problem.matches(".*(undefined alias|Global tag).*")
                || context.matches(".*(alias|anchor|block scalar)")) {
            return "; put quotes round a value that starts with !, *, &, > or |";
        }
        return context.contains("flow")
                ? "; check the brackets, and inside {} or [] put quotes round a value that holds any of , ? : [ ] { }"
                : "";
    }

    /** Text pasted from a web page has them. The parser stumbles on that line or the next, where nothing looks wrong. */
    private static String noBreakSpaceHint(String text, int line) {
        List<String> lines = text.lines().limit(line).toList();
        return IntStream.range(Math.max(0, line - 2), lines.size())
                .filter(index -> lines.get(index).contains("\u00A0"))
                .mapToObj(index -> "; line " + (index + 1)
                        + " holds a no-break space (U+00A0), which YAML does not take for a space")
                .findFirst()
                .orElse("");
    }

    private Value value(Node node, Place place, int depth) {
        if (depth > limits.nesting()) {
            throw new InvalidDocumentException(Place.root(place.line()), limits.tooDeep());
        }
        onToken.run();
        if (--valuesLeft < 0) {
            throw new InvalidDocumentException(
                    Place.root(place.line()),
                    "too large with its aliases expanded: " + Limits.past(limits.treeNodes(), "nodes", "tree-nodes"));
        }
        if (!node.getTag().startsWith(Tag.PREFIX)) {
            // Dropping the tag would silently turn "!a and b" into "and b".
            throw new InvalidDocumentException(place, "YAML reads a leading ! as a tag; write 'not', or add quotes");
        }
        misreadings.checkValue(node, place);
        if (node instanceof ScalarNode scalar) {
            return scalar.getTag().equals(Tag.NULL)
                    ? new Value.Blank(place)
                    : new Value.Scalar(place, scalar.getValue(), !scalar.isPlain());
        }
        if (node instanceof SequenceNode sequence) {
            List<Value> items = new ArrayList<>();
            for (Node item : sequence.getValue()) {
                items.add(value(item, place.item(items.size(), line(item)), depth + 1));
            }
            return new Value.Items(place, items);
        }
        return entries((MappingNode) node, place, depth);
    }

    private Value entries(MappingNode mapping, Place place, int depth) {
        Map<String, Value> entries = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            if (!(tuple.getKeyNode() instanceof ScalarNode key)) {
                throw new InvalidDocumentException(place, "a key must be text, not a list or a map");
            }
            Node inner = tuple.getValueNode();
            if (key.getTag().equals(Tag.MERGE)) {
                merged.addAll(inner instanceof SequenceNode several ? several.getValue() : List.of(inner));
                continue;
            }
            onToken.run();
            Place at = place.key(key.getValue(), line(key));
            misreadings.checkKey(key, inner, mapping.getFlowStyle() == DumperOptions.FlowStyle.FLOW, at);
            Value earlier = entries.put(key.getValue(), value(inner, at, depth + 1));
            if (earlier != null) {
                throw new InvalidDocumentException(
                        at,
                        "duplicate key: it is already set on line "
                                + earlier.place().line());
            }
        }
        for (Node source : merged) {
            if (!(value(source, place, depth + 1) instanceof Value.Entries defaults)) {
                throw new InvalidDocumentException(place, "<< can only merge maps");
            }
            defaults.entries().forEach(entries::putIfAbsent);
        }
        return new Value.Entries(place, entries);
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
