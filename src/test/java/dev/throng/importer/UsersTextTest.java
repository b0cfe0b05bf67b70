package dev.throng.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.value.Datum;
import dev.throng.importer.tiled.MapOptions;
import dev.throng.importer.tiled.TiledImporter;
import dev.throng.importer.value.Values;
import dev.throng.importer.value.YamlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Whatever a user has typed comes back from the importers' YAML as the same text. */
class UsersTextTest {
    private static final List<String> PIECES = List.of(
            "yes", "No", "true", "null", "~", "1e3", "007", "0x1F", "1_000", ".5", "+", "-", "- ", "---", "...", "<<",
            "a", "é", "😀", " ", ":", ": ", "#", " #", ",", "'", "\"", "\\", "[", "]", "{", "}", "(", ")", "&", "*",
            "!", "|", ">", "%", "@", "?", "=", "\n", "\r", "\t", "\0", "\u001B", "\u007F", "\u0085", "\u00A0", "\u2028",
            "\uFEFF", "\uFFFF", "\uD800");

    /** Each piece alone, and then seeded mixtures. */
    private static List<String> texts(int mixtures) {
        Random random = new Random(21);
        Stream<String> mixed = Stream.generate(() -> random.ints(2 + random.nextInt(4), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining()));
        return Stream.concat(PIECES.stream(), mixed.limit(mixtures)).toList();
    }

    @Test
    void textStaysTextWhereverItStands() {
        for (String text : texts(1500)) {
            YamlText yaml = new YamlText();
            yaml.comment("", text);
            yaml.entry("", "alone", Values.text(text));
            yaml.entry("", "braces", Values.map("a", Values.text(text), "b", Values.quoted(text)));
            yaml.list("list: ", Stream.of(Values.text(text), Values.text(text)));

            Object read = new Yaml().load(yaml.toString());

            assertThat(read)
                    .as(yaml.toString())
                    .isEqualTo(
                            Map.of("alone", text, "braces", Map.of("a", text, "b", text), "list", List.of(text, text)));
            assertThat(yaml.nextLine()).isEqualTo(yaml.toString().split("\\R", -1).length);
        }
    }

    @Test
    void keysAndExpressionsKeepTheirSpelling() {
        for (String text : texts(1500)) {
            YamlText yaml = new YamlText();
            yaml.block("", "block", Map.of(text, Values.plain(text)));
            yaml.entry("", "braces", Values.map(Map.of(text, Values.plain(text))));

            for (String style : List.of("block", "braces")) {
                assertThat(at(parse(yaml.toString()), style, text))
                        .as(yaml.toString())
                        .isInstanceOfSatisfying(
                                Value.Scalar.class,
                                read -> assertThat(read.text()).isEqualTo(text));
            }
        }
    }

    @Test
    void proseLosesOnlyItsControlCharacters() {
        for (String text : texts(500)) {
            String prose = text.repeat(30);
            YamlText yaml = new YamlText();
            yaml.prose("description", prose);
            yaml.line("");
            yaml.line("next: 1");

            Value read = parse(yaml.toString());

            assertThat(((Value.Scalar) at(read, "description")).text().strip())
                    .as(yaml.toString())
                    .isEqualTo(prose.replaceAll("[\r\t\0\u001B\u007F\u0085\u2028\uFEFF\uFFFF\\p{Cs}]", " ")
                            .strip());
            assertThat(at(read, "next").place().line()).isEqualTo(yaml.nextLine() - 1);
        }
    }

    @Test
    void aMapsTextPropertyStaysText(@TempDir Path folder) throws IOException {
        MapOptions options = new MapOptions(null, "map", 1, List.of(), List.of(), Map.of());
        // A world refuses half of a surrogate pair.
        for (String text :
                texts(100).stream().filter(any -> !any.contains("\uD800")).toList()) {
            String json = new Datum.Text(text).toJson().toString();
            Path map = Files.writeString(folder.resolve("map.tmj"), """
                    {"orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8,
                     "layers": [{"type": "objectgroup", "name": "things", "objects": [
                      {"type": "spawn", "name": "grunt", "x": 1, "y": 1, "point": true,
                       "properties": [{"name": "blackboard.said", "type": "string", "value": %s}]}]}]}
                    """.formatted(json));

            String world = TiledImporter.convert(map, options).yaml();

            Value spawn = ((Value.Items) at(parse(world), "spawns")).items().get(0);
            Datum said = Datum.TYPE.read(at(spawn, "blackboard", "said"), new Faults(Limits.DEFAULT));
            assertThat(said).as(world).isEqualTo(new Datum.Text(text));
        }
    }

    private static Value parse(String yaml) {
        return Format.YAML.parseAsWritten(yaml, Limits.DEFAULT);
    }

    private static Value at(Value document, String... keys) {
        Value value = document;
        for (String key : keys) {
            value = ((Value.Entries) value).entries().get(key);
        }
        return value;
    }
}
