package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.TILESET;
import static dev.throng.importer.tiled.MapFolder.layer;
import static dev.throng.importer.tiled.MapFolder.map;
import static dev.throng.importer.tiled.MapFolder.objects;
import static dev.throng.importer.tiled.MapFolder.packedLayer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.importer.tiled.MapFolder.Printed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledRefusalsTest {
    private MapFolder maps;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        maps = new MapFolder(folder);
    }

    private static void refused(Path map, String... words) {
        assertThatThrownBy(() -> Printed.of(map, 1))
                .isInstanceOf(InvalidDocumentException.class)
                .hasMessageContainingAll(words);
    }

    private void refused(String body, String... words) {
        refused(maps.write("map.tmx", map(body)), words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <tileset firstgid='1' source='gone.tsx'/><objectgroup><object gid='1'/></objectgroup> | the tileset 'gone.tsx' is missing
            <tileset firstgid='1' source='notes.txt'/><objectgroup><object gid='1'/></objectgroup> | is not a .tsx
            <objectgroup><object template='gone.tx'/></objectgroup>               | the template 'gone.tx' is missing
            <objectgroup><object type='spawn'/></objectgroup>                     | needs the property 'archetype'
            <objectgroup><object type='wall' x='1,5'/></objectgroup>              | 'x' must be a number
            <layer width='2' height='1'><data encoding='csv'>0</data></layer>     | is 2 by 1 tiles, but its data ends after 1
            <layer width='1' height='1'><data encoding='csv'>x</data></layer>     | 'x' is not a tile's number
            <layer width='1' height='1'><data encoding='csv'>5</data></layer>     | tile 5 is in none of the map's tilesets
            <layer width='1' height='1'><data encoding='hex'>5</data></layer>     | unknown encoding 'hex'
            <layer width='99999999' height='99999999'><data>0</data></layer>      | the limit is 16,777,216 tiles
            <layer width='1' height='1'><data encoding='base64' compression='lz4'/></layer> | unknown compression 'lz4'
            """)
    void namesTheCauseAndThePlace(String body, String message) {
        refused(body, "line 2: ", "map.tmx", message);
    }

    @Test
    void namesWhatAFileIsInstead() {
        refused(maps.write("a.tmx", map("").replace("orthogonal", "isometric")), "orientation is 'isometric'");
        refused(maps.write("a.tmx", TILESET), "not a Tiled map: it holds a 'tileset'");
        refused(maps.write("a.tmj", "{\"type\": \"tileset\"}"), "not a Tiled map: it holds a 'tileset'");
        refused(maps.write("a.json", "{\"levels\": []}"), "not a Tiled map: it has no 'orientation'");
        refused(maps.write("a.tmx", ""), "empty");
        refused(maps.folder().resolve("gone.tmx"), "no such file");
        assertThatThrownBy(() -> maps.convert(layer("Walls", 1, 1, "0"), "wals"))
                .hasMessageContaining("did you mean 'Walls'?");
    }

    @Test
    void aFileCutOffAnywhereSaysSo() {
        for (int length = 1; length < TiledObjectsTest.XML.length(); length += 13) {
            refused(maps.write("a.tmx", TiledObjectsTest.XML.substring(0, length)), "cut off");
            refused(maps.write("a.tmj", TiledObjectsTest.JSON.substring(0, Math.min(length, 1000))), "cut off");
        }
    }

    @Test
    void noPathLeadsOutOfTheProject() throws IOException {
        Path outside = maps.write("outside.tsx", TILESET);
        maps.write("game/sets/inside.tsx", TILESET);
        Files.createSymbolicLink(maps.folder().resolve("game/sets/link.tsx"), outside);
        Function<String, Path> using = source -> maps.write(
                "game/maps/a.tmx", map("<tileset firstgid='1' source='" + source + "'/>" + layer("a", 1, 1, "2")));

        refused(using.apply("../sets/inside.tsx"), "outside the map's project", "save a Tiled project");
        maps.write("game/game.tiled-project", "{}");
        assertThat(Printed.of(using.apply("../sets/inside.tsx"), 1).rows()).containsExactly("#");
        for (String source : List.of(
                "../../outside.tsx", "..\\..\\outside.tsx", "../../gone.tsx", "../sets/link.tsx", outside.toString())) {
            refused(using.apply(source), "outside the map's project");
        }
    }

    @Test
    void noEntityIsExpandedAndNoDtdIsOpened() {
        String outside = maps.write("outside.dtd", "<!ENTITY word 'leaked'> not a DTD")
                .toUri()
                .toString();
        String map = map("<properties><property name='description'>a&word;</property></properties>");

        for (String declaration :
                List.of("word SYSTEM '" + outside + "'", "% word SYSTEM '" + outside + "'", "word 'b'")) {
            refused(
                    maps.write("game/a.tmx", "<!DOCTYPE map [<!ENTITY " + declaration + ">]>" + map),
                    "declares the entity");
        }
        assertThat(Printed.of(maps.write("game/a.tmx", "<!DOCTYPE map SYSTEM '" + outside + "'>" + map), 1)
                        .text())
                .contains("description: a\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void dataIsUnpackedOnlyAsFarAsItsLayer(String compression) throws IOException {
        refused(
                packedLayer(2, 2, compression, new byte[4 << 20]),
                compression.equals("zstd") ? "longer than its 2 by 2" : "holds more");
    }

    @Test
    void smallFilesThatWouldTakeLongAreRefused() {
        refused("<group>".repeat(200) + "</group>".repeat(200), "nested too deeply");
        String lattice = IntStream.range(0, 500)
                .mapToObj(i ->
                        "<object type='wall' x='%d' width='1' height='2000'/><object type='wall' y='%<d' width='2000' height='1'/>"
                                .formatted(3 * i))
                .collect(Collectors.joining());
        refused(objects(lattice), "100,000 crossings");
        maps.write(
                "t.tx",
                "<template><object type='wall'><polygon points='" + "0,0 ".repeat(30_000) + "'/></object></template>");
        refused(objects("<object template='t.tx'/>".repeat(10)), "200,000 corners");
    }

    @Test
    void aDamagedMapImportsOrIsRefused() throws IOException {
        byte[] cells = new byte[64];
        cells[8] = 3;
        String layers = packedLayer(4, 4, "zstd", cells) + packedLayer(4, 4, "gzip", cells) + objects("""
                <object type="wall" x="3" y="4" rotation="30"><polyline points="0,0 9,1 4,7 5,-3"/></object>
                <object type="obstacle" x="1" y="2"><polygon points="0,0 9,9 9,0 0,9 4,5"/></object>
                <object gid="3" x="5" y="9" width="7" height="9" rotation="7"/>""");
        List<String> words = List.of(
                "0",
                "-1",
                "0.001",
                "1e-300",
                "99999999",
                "4294967295",
                "1e999",
                "null",
                "[]",
                "{}",
                "",
                "wall",
                "spawn",
                "region",
                "class",
                "data",
                "tile",
                "object",
                "properties",
                "name",
                "é");
        Random random = new Random(11);
        int imported = 0;
        int rounds = Integer.getInteger("maps", 600);
        for (int round = 0; round < rounds; round++) {
            boolean isJson = round % 2 == 0;
            String text = isJson ? TiledObjectsTest.JSON : TiledObjectsTest.XML.replace("</map>", layers + "</map>");
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                Matcher token = Pattern.compile(random.nextInt(3) == 0 ? "\\w+|." : "\\b\\d+\\b")
                        .matcher(text);
                if (token.find(random.nextInt(text.length()))) {
                    boolean isOneLetter = random.nextInt(5) == 0;
                    int start = isOneLetter
                            ? token.start() + random.nextInt(token.group().length())
                            : token.start();
                    text = text.substring(0, start)
                            + (isOneLetter
                                    ? String.valueOf((char) (32 + random.nextInt(95)))
                                    : words.get(random.nextInt(random.nextBoolean() ? 5 : words.size())))
                            + text.substring(isOneLetter ? start + 1 : token.end());
                }
            }
            try {
                Printed.of(maps.write(isJson ? "a.tmj" : "a.tmx", text), 1);
                imported++;
            } catch (InvalidDocumentException refused) {
                assertThat(refused.faults().get(0).path())
                        .as(text)
                        .startsWith(maps.folder().toString());
                assertThat(refused.getMessage())
                        .as(text)
                        .doesNotContain("crosses itself", "has no area", "YAML", "Exception");
            } catch (RuntimeException crash) {
                throw new AssertionError(text, crash);
            }
        }
        assertThat(imported).isBetween(rounds / 10, rounds * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource({"gone.tsx, is missing", "../outside.tsx, outside the map's project", "cut.tsx, cut off"})
    void aTilesetThatCannotBeReadIsLeftOutUnlessATileUsesIt(String source, String cause) {
        maps.write("cut.tsx", "<tileset");
        String tilesets = TILESET + "<tileset firstgid='10' source='" + source + "'/>";

        Printed printed = maps.convert(tilesets + layer("a", 2, 1, "2,9"));

        assertThat(printed.rows()).containsExactly("#");
        assertThat(printed.warnings()).singleElement().asString().contains(source, "no tile uses it", cause);
        refused(tilesets + layer("a", 2, 1, "2,10"), cause);
    }
}
