package dev.throng.engine.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Turns JSON text into values. */
final class JsonReader {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** The ends of Jackson's messages that speak of its own sources and switches. */
    private static final Pattern PARSER_TALK = Pattern.compile(
            " \\((start marker|for \\w+ starting) at .*| \\(not recognized as one since .*|: enable `.*");

    private final JsonParser parser;
    private final Limits limits;
    private final Runnable onToken;

    private JsonReader(JsonParser parser, Limits limits, Runnable onToken) {
        this.parser = parser;
        this.limits = limits;
        this.onToken = onToken;
    }

    static @Nullable Value read(String text, Limits limits, Runnable onToken) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            return new JsonReader(parser, limits, onToken).document();
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            String cause = PARSER_TALK.matcher(e.getOriginalMessage()).replaceAll("");
            throw new InvalidDocumentException(Place.root(line), "not valid JSON: " + cause);
        }
    }

    private @Nullable Value document() {
        if (nextToken() == null) {
            return null;
        }
        Value value = value(Place.root(line()), 0);
        if (nextToken() != null) {
            throw new InvalidDocumentException(Place.root(line()), "not valid JSON: text follows the document's end");
        }
        return value;
    }

    private Value value(Place place, int depth) {
        if (depth > limits.nesting()) {
            throw new InvalidDocumentException(Place.root(place.line()), limits.tooDeep());
        }
        JsonToken token = parser.currentToken();
        return switch (token) {
            case START_OBJECT -> entries(place, depth);
            case START_ARRAY -> items(place, depth);
            case VALUE_NULL -> new Value.Blank(place);
            default -> new Value.Scalar(place, parser.getString(), token == JsonToken.VALUE_STRING);
        };
    }

    private Value entries(Place place, int depth) {
        Map<String, Value> entries = new LinkedHashMap<>();
        while (nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Place inner = place.key(key, line());
            if (entries.containsKey(key)) {
                throw new InvalidDocumentException(
                        Place.root(inner.line()), "not valid JSON: Duplicate Object property \"" + key + "\"");
            }
            nextToken();
            entries.put(key, value(inner, depth + 1));
        }
        return new Value.Entries(place, entries);
    }

    private Value items(Place place, int depth) {
        List<Value> items = new ArrayList<>();
        while (nextToken() != JsonToken.END_ARRAY) {
            items.add(value(place.item(items.size(), line()), depth + 1));
        }
        return new Value.Items(place, items);
    }

    private @Nullable JsonToken nextToken() {
        onToken.run();
        return parser.nextToken();
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
