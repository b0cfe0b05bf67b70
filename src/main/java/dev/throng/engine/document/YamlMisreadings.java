package dev.throng.engine.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Finds where valid YAML is read as something other than it seems to say. It never changes the reading, on which stored
 * documents depend.
 */
final class YamlMisreadings {
    private static final int MOST_REPORTED = 200;

    /** Enough of a value's start to hold its anchor and tag. */
    private static final int HEAD = 200;

    private static final Pattern TAGGED = Pattern.compile("(&\\S++\\s++)?!");
    private static final Pattern BARE_TAG = Pattern.compile("(&\\S++\\s++)?!\\s");
    private static final Pattern NULL_WORD = Pattern.compile("~|null|Null|NULL|");

    /** The parser's marks count code points. */
    private final int[] text;

    private final List<Fault> found = new ArrayList<>();

    YamlMisreadings(String text) {
        this.text = text.codePoints().toArray();
    }

    List<Fault> found() {
        return List.copyOf(found);
    }

    void check(Node node, Place place) {
        String message = found.size() < MOST_REPORTED ? misreading(node) : null;
        if (message != null) {
            found.add(new Fault(place, message));
        }
    }

    private @Nullable String misreading(Node node) {
        if (!(node instanceof ScalarNode scalar)) {
            return null;
        }
        int start = node.getStartMark().getIndex();
        int end = node.getEndMark().getIndex();
        String head = new String(text, start, Math.min(HEAD, end - start));
        if (BARE_TAG.matcher(head).lookingAt()) {
            return "YAML drops a leading !; write 'not', or put quotes round the whole value";
        }
        return TAGGED.matcher(head).lookingAt() && !agreesWithTag(scalar)
                ? "the YAML tag " + Spelling.quote(scalar.getTag().getValue().replace(Tag.PREFIX, "!!"))
                        + " is not honoured; remove it, and put quotes round what is meant as text"
                : null;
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
