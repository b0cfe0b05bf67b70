package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.TILESET;
import static dev.throng.importer.tiled.MapFolder.layer;
import static dev.throng.importer.tiled.MapFolder.map;
import static dev.throng.importer.tiled.MapFolder.objects;
import static dev.throng.importer.tiled.MapFolder.packedLayer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.importer.tiled.MapFolder.Printed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

class TiledWallsTest {
    private MapFolder maps;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        maps = new MapFolder(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void readsEachCompression(String compression) throws IOException {
        byte[] cells = {2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, (byte) 0xE0};

        assertThat(maps.convert(TILESET + packedLayer(2, 2, compression, cells)).rows())
                .containsExactly("#.", ".#");
    }

    @Test
    void readsAnElementATile() {
        String layer = "<layer width='3' height='1'><data><tile gid='2'/><tile/><tile gid='2'/></data></layer>";

        assertThat(maps.convert(TILESET + layer).rows()).containsExactly("#.#");
    }

    @Test
    void namedLayersReplaceCollisionShapes() {
        String body = TILESET + layer("ground", 3, 1, "2,2,2") + "<group name='Cellar'>" + layer("rock", 3, 1, "1,0,3")
                + "</group>";

        assertThat(maps.convert(body).rows()).containsExactly("###");
        for (String name : List.of("rock", "cellar", "Cellar/rock")) {
            Printed printed = maps.convert(body, name);
            assertThat(printed.rows()).containsExactly("#.#");
            assertThat(printed.warnings()).singleElement().asString().contains("layer 'ground': dropped");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 0 0, 8 0, 0 4, 0 0
            8 | 16 0, 8 0, 16 4, 16 0
            4 | 0 16, 8 16, 0 12, 0 16
            2 | 0 0, 0 8, 4 0, 0 0
            A | 16 0, 16 8, 12 0, 16 0
            6 | 0 16, 0 8, 4 16, 0 16
            C | 16 16, 8 16, 16 12, 16 16
            E | 16 16, 16 8, 12 16, 16 16
            """)
    void collisionShapesFlipWithTheirTile(String flips, String corners) {
        maps.convert(TILESET + layer("a", 1, 1, "" + Long.parseLong(flips + "0000003", 16)))
                .hasWalls("POLYGON ((" + corners + "))");
    }

    @Test
    void aTallTileStandsOnItsCell() {
        maps.convert("""
                <tileset firstgid="1" tilewidth="16" tileheight="48"><tileoffset x="2" y="1"/>
                 <tile id="0"><objectgroup><object y="24" width="8" height="24"/></objectgroup></tile></tileset>""" + layer("a", 1, 2, "0,1")).hasWalls("POLYGON ((2 9, 10 9, 10 33, 2 33, 2 9))");
    }

    @Test
    void offsetsAddUpThroughGroups() {
        String body = TILESET + "<group offsetx='%d'><group offsetx='10' offsety='-16'>" + layer("a", 2, 1, "2,2")
                + "</group></group>";

        maps.convert(body.formatted(1)).hasWalls("POLYGON ((11 -16, 43 -16, 43 0, 11 0, 11 -16))");
        assertThat(maps.convert(body.formatted(22)).text()).contains("origin: {x: 32, y: -16}", "- \"##\"");
    }

    @Test
    void anInfiniteMapIsBoundedByWhatIsPainted() {
        String map = map(TILESET + """
                <layer name="blank" width="20" height="20"><data encoding="csv"/></layer>
                <layer name="a"><data encoding="csv">
                 <chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="%d" y="0" width="2" height="1">2,0</chunk>
                </data></layer>""").replace("<map", "<map infinite='1'");

        Printed near = Printed.of(maps.write("near.tmx", map.formatted(0)), 0.125);
        Printed far = Printed.of(maps.write("far.tmx", map.formatted(50_000)), 0.125);

        assertThat(near.rows()).containsExactly("#.", ".#");
        assertThat(near.text())
                .contains("{min: {x: -4, y: -2}, max: {x: 2, y: 2}}", "size: 2", "origin: {x: -2, y: -2}");
        far.hasWalls("MULTIPOLYGON (((-2 -2, 0 -2, 0 0, -2 0, -2 -2)), ((1e5 0, 100002 0, 100002 2, 1e5 2, 1e5 0)))");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width='4' height='2' rotation='90'>                   | POLYGON ((10 20, 10 24, 8 24, 8 20, 10 20))
            ><polyline points='0,0 6,0'/>                         | POLYGON ((10 19, 16 19, 16 21, 10 21, 10 19))
            ><polygon points='0,0 2,2 2,0 0,2'/>                  | MULTIPOLYGON (((10 20, 11 21, 10 22, 10 20)), ((12 20, 12 22, 11 21, 12 20)))
            gid='1' width='4' height='2'>                         | POLYGON ((10 18, 14 18, 14 20, 10 20, 10 18))
            gid='3' width='32' height='16'>                       | POLYGON ((10 4, 26 4, 10 8, 10 4))
            gid='2147483651' width='32' height='16' rotation='90'> | POLYGON ((26 52, 26 36, 22 52, 26 52))
            """)
    void objectsKeepTheirShapeAndPlace(String object, String wkt) {
        maps.convert(TILESET + objects("<object type='Wall' x='10' y='20' " + object + "</object>"))
                .hasWalls(wkt);
    }

    @Test
    void anEllipseFillsItsBox() {
        Geometry wall = maps.convert(objects("<object width='40' height='20'><ellipse/></object>"), "things")
                .walls();

        assertThat((Object) wall.getEnvelopeInternal()).isEqualTo(new Envelope(0, 40, 0, 20));
        assertThat(wall.getNumPoints()).isEqualTo(17);
        assertThat(wall.getArea()).isCloseTo(Math.PI * 200, within(20.0));
    }

    @Test
    void aTemplateNumbersItsOwnTiles() {
        maps.write("sets/b.tsx", TILESET.replace("firstgid=\"1\"", "objectalignment='center'"));
        maps.write(
                "parts/t.tx",
                "<template><tileset firstgid='7' source='../sets/b.tsx'/><object gid='9' width='16' height='32'/></template>");

        maps.convert(objects("<object template='parts\\t.tx' x='100' y='100' width='32'/>"))
                .hasWalls("POLYGON ((84 84, 100 84, 84 92, 84 84))");
    }

    @Test
    void mergedWallsCoverExactlyTheirCells() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            int[] cells = random.ints(144, 0, 4).map(n -> n == 0 ? 0 : 2).toArray();
            String csv = Arrays.stream(cells).mapToObj(String::valueOf).collect(Collectors.joining(","));
            Printed printed = maps.convert(TILESET + "<group offsetx='1'>" + layer("a", 12, 12, csv) + "</group>");

            Geometry walls = printed.walls();
            long solid = Arrays.stream(cells).filter(cell -> cell != 0).count();
            assertThat(walls.getArea()).isEqualTo(256.0 * solid);
            assertThat(printed.world().path("walls").size()).isLessThan((int) solid / 3);
            for (int i = 0; i < cells.length; i++) {
                int row = i / 12;
                assertThat(walls.intersects(Outlines.rectangle(i % 12 * 16 + 5, row * 16 + 5, 0, 0)))
                        .isEqualTo(cells[i] != 0);
            }
        }
    }

    /** The importer has the world's reader check each polygon, so rounding that spoilt one would be refused. */
    @Test
    void tangledShapesGiveValidWalls() {
        Random random = new Random(2);
        for (int round = 0; round < Integer.getInteger("maps", 600) / 20; round++) {
            double size = round % 2 == 0 ? 1 : 100;
            StringBuilder shapes = new StringBuilder();
            for (int i = 0; i < 6; i++) {
                String points = Stream.generate(() -> random.nextDouble(size) + "," + random.nextDouble(size))
                        .limit(5)
                        .collect(Collectors.joining(" "));
                shapes.append("<object type='wall' rotation='%d'><%s points='%s'/></object>"
                        .formatted(random.nextInt(40), random.nextInt(6) == 0 ? "polyline" : "polygon", points));
            }

            assertThat(Printed.of(maps.write("a.tmx", map(objects(shapes.toString()))), 1.0 / 24)
                            .walls()
                            .getArea())
                    .isPositive();
        }
    }
}
