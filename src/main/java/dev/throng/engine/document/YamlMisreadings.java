package dev.throng.engine.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Finds where valid YAML is read as something other than it seems to say. It never changes the reading, on which stored
 * documents depend.
 */
final class YamlMisreadings {
    /** It is {@code certain} if nobody can have meant what was read. */
    record Misreading(Fault fault, boolean certain) {}

    /** Of each of the two kinds, so that doubts never crowd out a certainty. */
    private static final int MOST_REPORTED = 200;

    /** How many characters are looked at where a value starts, and where it ends. */
    private static final int NEARBY = 200;

    private static final Pattern TAGGED = Pattern.compile("(&\\S++\\s++)?!");
    private static final Pattern BARE_TAG = Pattern.compile("(&\\S++\\s++)?!(\\s|$)");
    private static final Pattern NULL_WORD = Pattern.compile("~|null|Null|NULL|");
    private static final Pattern HASH_IN_VALUE = Pattern.compile(" #(\\d++|\\p{XDigit}{6})\\b");
    private static final Pattern FOLDED_ITEM = Pattern.compile("\\n *+- ");
    private static final Pattern EMPTY_BLOCK = Pattern.compile("[>|]-?\\d");
    private static final Pattern THOUSANDS = Pattern.compile("\\d,0\\d\\d");
    private static final Pattern PIECE_OF_EXPRESSION = Pattern.compile("[^(]*\\).*|\\d++", Pattern.DOTALL);

    /** The parser's marks count code points. */
    private final int[] text;

    private final List<Fault> certain = new ArrayList<>();
    private final List<Fault> doubtful = new ArrayList<>();
    private final Set<Node> anchored = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Node, Place> unusedAnchors = new LinkedHashMap<>();

    YamlMisreadings(String text) {
        this.text = text.codePoints().toArray();
    }

    /** Once the whole document has been checked. */
    List<Misreading> found() {
        unusedAnchors.forEach((node, place) -> note(
                doubtful,
                place,
                "YAML drops " + Spelling.quote("&" + node.getAnchor())
                        + " as an anchor that nothing uses; if it is part of the value, add quotes"));
        List<Misreading> found = new ArrayList<>();
        certain.stream().distinct().forEach(fault -> found.add(new Misreading(fault, true)));
        doubtful.stream().distinct().forEach(fault -> found.add(new Misreading(fault, false)));
        return found;
    }

    void checkValue(Node node, Place place) {
        if (node.getAnchor() != null && !anchored.add(node)) {
            unusedAnchors.remove(node);
        } else if (node instanceof ScalarNode scalar) {
            if (node.getAnchor() != null) {
                unusedAnchors.put(node, place);
            }
            checkTag(scalar, place);
            if (scalar.isPlain()) {
                checkEnds(scalar, place);
            } else if (scalar.getValue().isEmpty()
                    && EMPTY_BLOCK.matcher(slice(start(node), end(node))).lookingAt()) {
                note(certain, place, "YAML reads this as empty text; put quotes round a value that starts with > or |");
            }
        }
    }

    void checkKey(ScalarNode key, Node value, boolean inBraces, Place place) {
        checkTag(key, place);
        boolean alone = inBraces
                && key.isPlain()
                && start(value) >= end(key)
                && start(value) == end(value)
                && !slice(end(key), end(value)).contains(":");
        if (alone && key.getValue().contains(":")) {
            note(certain, place, "YAML reads this as a key with no value; put a space after the colon");
        } else if (alone && PIECE_OF_EXPRESSION.matcher(key.getValue()).matches()) {
            note(
                    certain,
                    place,
                    "inside {} a comma ends a value, so YAML reads this as a key; put quotes round the whole"
                            + " expression, and write numbers as 1000.5");
        }
    }

    private void checkTag(ScalarNode scalar, Place place) {
        String head = slice(start(scalar), Math.min(start(scalar) + NEARBY, end(scalar)));
        if (BARE_TAG.matcher(head).lookingAt()) {
            note(certain, place, "YAML drops a leading !; write 'not', or put quotes round the whole value");
        } else if (TAGGED.matcher(head).lookingAt() && !agreesWithTag(scalar)) {
            String tag = scalar.getTag().getValue().replace(Tag.PREFIX, "!!");
            note(
                    certain,
                    place,
                    "the YAML tag " + Spelling.quote(tag) + " is not honoured; remove it, and put quotes round text");
        }
    }

    private void checkEnds(ScalarNode plain, Place place) {
        int start = start(plain);
        int end = end(plain);
        if (HASH_IN_VALUE.matcher(slice(end, end + NEARBY)).lookingAt()) {
            note(doubtful, place, "YAML drops what follows ' #' as a comment; if it is part of the value, add quotes");
        }
        if (FOLDED_ITEM.matcher(slice(start, end)).find()) {
            note(doubtful, place, "YAML joins a line that starts with '- ' to this value; check its indentation");
        }
        if (THOUSANDS.matcher(slice(start - 2, end)).lookingAt()) {
            note(doubtful, place, "a comma starts a new item; write a thousand as 1000");
        }
    }

    private static void note(List<Fault> faults, Place place, String message) {
        if (faults.size() < MOST_REPORTED) {
            faults.add(new Fault(place, message));
        }
    }

    private String slice(int from, int to) {
        int start = Math.max(0, from);
        return new String(text, start, Math.min(to, text.length) - start);
    }

    private static int start(Node node) {
        return node.getStartMark().getIndex();
    }

    private static int end(Node node) {
        return node.getEndMark().getIndex();
    }

    /** Whether the value means without its tag what the tag says. */
    private static boolean agreesWithTag(ScalarNode scalar) {
        Tag tag = scalar.getTag();
        String value = scalar.getValue();
        boolean number = Types.parseNumber(value) != null;
        boolean truth = Types.parseBool(value) != null;
        if (tag.equals(Tag.NULL)) {
            return NULL_WORD.matcher(value).matches();
        } else if (tag.equals(Tag.STR)) {
            return !scalar.isPlain() || !(number || truth);
        } else if (tag.equals(Tag.INT) || tag.equals(Tag.FLOAT)) {
            return scalar.isPlain() && number;
        }
        return tag.equals(Tag.BOOL) && scalar.isPlain() && truth;
    }
}
