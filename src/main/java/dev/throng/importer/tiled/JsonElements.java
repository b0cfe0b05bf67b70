package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Utf8;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Reads a .tmj, .tsj, .tj or .tiled-project file into the elements that its XML twin would have. */
final class JsonElements {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MapLimits.BYTES)
                    .maxNestingDepth(MapLimits.DEPTH)
                    .build())
            .build();

    private static final Set<String> SHAPE_FLAGS = Set.of("ellipse", "capsule", "point");

    /** The ends of Jackson's messages that speak of its own sources and switches. */
    private static final Pattern PARSER_TALK =
            Pattern.compile(" \\((start marker|for \\w+ starting|not recognized) .*|: enable `.*|, from `[^`]*`");

    private final Path file;
    private final JsonParser parser;
    private final MapLimits.Quota elements;

    private JsonElements(Path file, JsonParser parser, MapLimits.Quota elements) {
        this.file = file;
        this.parser = parser;
        this.elements = elements;
    }

    /** @param tag the root's, unless the file states another {@code type} */
    static Element read(Path file, byte[] bytes, String tag, MapLimits.Quota elements) {
        String text = Utf8.decode(bytes, file.toString()).replaceFirst("^\uFEFF", "");
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Element.fault(file, 1, "this is not a Tiled " + tag + ": it does not begin with {");
            }
            JsonElements reader = new JsonElements(file, parser, elements);
            Element root = reader.object(tag);
            if (parser.nextToken() != null) {
                throw reader.start(tag).fault("not valid JSON: text follows the document's end");
            }
            return root.has("type") && !root.keyword("type").equals(tag)
                    ? new Element(file, 1, root.text("type"))
                    : root;
        } catch (JacksonException e) {
            throw Element.fault(
                    file,
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    e instanceof UnexpectedEndOfInputException
                            ? "the file is cut off"
                            : "the file is cut off, or is not valid JSON: "
                                    + PARSER_TALK
                                            .matcher(e.getOriginalMessage())
                                            .replaceAll(""));
        }
    }

    private Element start(String tag) {
        Element element = new Element(file, parser.currentTokenLocation().getLineNr(), tag);
        elements.use(1, element);
        return element;
    }

    private Element object(String tag) {
        Element element = start(tag);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_ARRAY) {
                array(element, key);
            } else if (token == JsonToken.START_OBJECT) {
                element.add(key.equals("properties") || key.equals("value") ? members() : object(key));
            } else if (token == JsonToken.VALUE_TRUE && SHAPE_FLAGS.contains(key)) {
                element.add(start(key));
            } else if (key.equals("data")) {
                element.content().append(parser.getString());
            } else if (token != JsonToken.VALUE_NULL) {
                element.set(key, parser.getString());
            }
        }
        return element;
    }

    private void array(Element owner, String key) {
        switch (key) {
            case "data" -> {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    owner.content().append(parser.getString()).append(',');
                    parser.skipChildren();
                }
            }
            case "properties", "members" -> owner.add(items(start("properties"), "property"));
            case "polygon", "polyline" -> {
                Element shape = start(key);
                String points = items(start(key), "point").children().stream()
                        .map(point -> point.text("x") + "," + point.text("y"))
                        .collect(Collectors.joining(" "));
                owner.add(shape.set("points", points));
            }
            case "values", "useAs" -> {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    Element word = start(key);
                    word.content().append(parser.getString());
                    parser.skipChildren();
                    owner.add(word);
                }
            }
            case "propertyTypes" -> items(owner, "propertytype");
            case "layers" -> items(owner, "layer");
            case "tilesets" -> items(owner, "tileset");
            case "objects" -> items(owner, "object");
            case "tiles" -> items(owner, "tile");
            case "chunks" -> items(owner, "chunk");
            default -> parser.skipChildren();
        }
    }

    private Element items(Element owner, String tag) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                throw start(tag).fault("expected a " + tag + ", not " + Spelling.quote(parser.getString()));
            }
            owner.add(object(tag));
        }
        return owner;
    }

    /** The members of a property whose type is a class: plain keys and values. */
    private Element members() {
        Element members = start("properties");
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            Element member = start("property").set("name", parser.currentName());
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT) {
                member.set("type", "class").add(members());
            } else if (token == JsonToken.START_ARRAY) {
                member.set("type", "list");
                parser.skipChildren();
            } else if (token != JsonToken.VALUE_NULL) {
                member.set("value", parser.getString())
                        .set("type", token.isBoolean() ? "bool" : token.isNumeric() ? "float" : "string");
            }
            members.add(member);
        }
        return members;
    }
}
